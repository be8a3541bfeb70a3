// A run for a spreadsheet: a row for each contender of each measurement.

import { csvFormatRow } from "d3-dsv";
import type { Report } from "./report.ts";

const JOB_HEADS = ["scenario", "size", "unit", "contender"] as const;
const TIME_HEADS = ["ns", "spread", "perSecond", "ratio", "partial"] as const;
const MEMORY_HEADS = ["bytesPerCell", "lostBytes", "meanLength", "bytesPerSegment"] as const;
const FRAME_HEADS = ["view", "worstNs", "limitNs"] as const;
const HEADS = [
  ...JOB_HEADS,
  ...TIME_HEADS,
  ...MEMORY_HEADS,
  "outOfMemory",
  "tooShort",
  ...FRAME_HEADS,
  "low",
  "high",
  "rules",
  "partialRun",
] as const;

type Row = Partial<Record<(typeof HEADS)[number], string | number | boolean>>;

/** The cost of a frame, which only a page measures. */
interface Frame {
  readonly view: string;
  readonly medianMs: number;
  readonly worstMs: number;
  readonly limitMs: number;
}

export function toCsv(report: Report | undefined, frames: readonly Frame[] = []): string {
  const rows: Row[] = [];
  for (const { results, ...measured } of report?.measurements ?? []) {
    const job = { ...measured, partialRun: report?.partial };
    rows.push(...(results.length === 0 ? [job] : results.map((result) => ({ ...job, ...result }))));
  }
  for (const { view, medianMs, worstMs, limitMs } of frames) {
    const [ns, worstNs, limitNs] = [medianMs, worstMs, limitMs].map((ms) => ms * 1e6);
    rows.push({ scenario: "frames", unit: "frame", view, ns, worstNs, limitNs });
  }
  // Line by line, since d3 would end them with LF, and RFC 4180 asks for CRLF.
  const lines = [[...HEADS], ...rows.map((row) => HEADS.map((head) => String(row[head] ?? "")))];
  return lines.map((fields) => `${csvFormatRow(fields)}\r\n`).join("");
}
