import { version } from "../../../package.json";
import { ROUNDS } from "../measure.ts";
import type { FrameResult } from "./frames.ts";
import type { Run } from "./run.ts";

type Field = string | number | boolean | undefined;

const FIGURES = [
  "ns",
  "spread",
  "perSecond",
  "ratio",
  "partial",
  "bytesPerCell",
  "lostBytes",
  "meanLength",
  "bytesPerSegment",
] as const;
const HEADS = [
  "scenario",
  "size",
  "unit",
  "contender",
  ...FIGURES,
  "outOfMemory",
  "tooShort",
  "view",
  "worstNs",
  "limitNs",
] as const;

/** The command's report, as far as a page can know it, and the frames. */
export function toJson(run: Run | undefined, frames: readonly FrameResult[]): string {
  const machine = { cores: navigator.hardwareConcurrency, runtime: navigator.userAgent };
  const measurements = run?.measurements ?? [];
  return JSON.stringify({ version, machine, timeMs: run?.timeMs, rounds: ROUNDS, measurements, frames }, null, 2);
}

function csvField(field: Field): string {
  const text = String(field ?? "");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(run: Run | undefined, frames: readonly FrameResult[]): string {
  const rows: Partial<Record<(typeof HEADS)[number], Field>>[] = [];
  for (const { results, ...job } of run?.measurements ?? [])
    rows.push(...(results.length === 0 ? [job] : results.map((result) => ({ ...job, ...result }))));
  for (const { view, medianMs, worstMs, limitMs } of frames)
    rows.push({
      scenario: "frames",
      unit: "frame",
      view,
      ns: medianMs * 1e6,
      worstNs: worstMs * 1e6,
      limitNs: limitMs * 1e6,
    });
  return [HEADS, ...rows.map((row) => HEADS.map((head) => csvField(row[head])))]
    .map((fields) => `${fields.join(",")}\r\n`)
    .join("");
}

export function download(name: string, type: string, contents: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(contents)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
