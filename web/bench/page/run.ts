// A run of the benchmark in a worker, and its export as JSON or CSV.

import { csvFormatRow } from "d3-dsv";
import { useEffect, useRef, useState } from "preact/hooks";
import { version } from "../../../package.json";
import { text } from "../../app/language/index.ts";
import { ROUNDS } from "../measure.ts";
import type { Measurement } from "../runner.ts";
import type { FrameResult } from "./frames.ts";
import type { Progress, RunRequest } from "./worker.ts";

export interface Run extends RunRequest {
  readonly state: "running" | "done" | "stopped" | "failed";
  readonly measurements: readonly Measurement[];
  readonly failure?: string;
}

/** The latest run of the benchmark, which ends when the page is left. */
export function useRun(): { run: Run | undefined; start(request: RunRequest): void; stop(): void } {
  const [run, setRun] = useState<Run>();
  const worker = useRef<Worker | undefined>(undefined);
  useEffect(() => () => worker.current?.terminate(), []);

  function end(state: Run["state"], failure?: string): void {
    worker.current?.terminate();
    setRun((old) => old && { ...old, state, failure });
  }

  function start(request: RunRequest): void {
    let left = request.jobs.length;
    setRun({ ...request, state: "running", measurements: [] });
    worker.current = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.current.onerror = ({ message }) => end("failed", message || text.bench.status.notLoaded);
    worker.current.onmessage = ({ data }: MessageEvent<Progress>) => {
      if ("notLoaded" in data) return end("failed", text.bench.status.notLoaded);
      if ("failure" in data) return end("failed", data.failure);
      setRun((old) => old && { ...old, measurements: [...old.measurements, data.measurement] });
      if (--left === 0) end("done");
    };
    worker.current.postMessage(request);
  }

  return { run, start, stop: () => end("stopped") };
}

type Field = string | number | boolean | undefined;

const JOB_HEADS = ["scenario", "size", "unit", "contender"] as const;
const TIME_HEADS = ["ns", "spread", "perSecond", "ratio", "partial"] as const;
const MEMORY_HEADS = ["bytesPerCell", "lostBytes", "meanLength", "bytesPerSegment"] as const;
const FRAME_HEADS = ["view", "worstNs", "limitNs"] as const;
const HEADS = [...JOB_HEADS, ...TIME_HEADS, ...MEMORY_HEADS, "outOfMemory", "tooShort", ...FRAME_HEADS] as const;

/** The command's report, as far as a page can know it, and the frames. */
export function toJson(run: Run | undefined, frames: readonly FrameResult[]): string {
  const machine = { cores: navigator.hardwareConcurrency, runtime: navigator.userAgent };
  const measurements = run?.measurements ?? [];
  return JSON.stringify({ version, machine, timeMs: run?.timeMs, rounds: ROUNDS, measurements, frames }, null, 2);
}

export function toCsv(run: Run | undefined, frames: readonly FrameResult[]): string {
  const rows: Partial<Record<(typeof HEADS)[number], Field>>[] = [];
  for (const { results, ...job } of run?.measurements ?? [])
    rows.push(...(results.length === 0 ? [job] : results.map((result) => ({ ...job, ...result }))));
  for (const { view, medianMs, worstMs, limitMs } of frames) {
    const [ns, worstNs, limitNs] = [medianMs, worstMs, limitMs].map((ms) => ms * 1e6);
    rows.push({ scenario: "frames", unit: "frame", view, ns, worstNs, limitNs });
  }
  // Line by line, since d3 would end them with LF, and RFC 4180 asks for CRLF.
  const lines = [[...HEADS], ...rows.map((row) => HEADS.map((head) => String(row[head] ?? "")))];
  return lines.map((fields) => `${csvFormatRow(fields)}\r\n`).join("");
}

export function download(name: string, type: string, contents: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(contents)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
