// A run of the benchmark in a worker.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { createReport } from "../report.ts";
import type { Measurement } from "../runner.ts";
import type { Progress, RunRequest } from "./jobs.ts";
import { keep } from "./saved.ts";

export interface Run extends RunRequest {
  readonly state: "running" | "done" | "stopped" | "failed";
  readonly measurements: readonly Measurement[];
  readonly failure?: string;
}

/** The latest run of the benchmark, which ends when the page is left. */
export function useRun(): { run: Run | undefined; start(request: RunRequest): void; stop(): void } {
  const [run, setRun] = useState<Run>();
  const worker = useRef<Worker | undefined>(undefined);
  useLayoutEffect(() => () => worker.current?.terminate(), []);

  function end(state: Run["state"], failure?: string): void {
    worker.current?.terminate();
    setRun((old) => old && { ...old, state, failure });
  }

  function start(request: RunRequest): void {
    const machine = { cores: navigator.hardwareConcurrency, runtime: navigator.userAgent };
    const planned = request.jobs.length;
    let measurements: readonly Measurement[] = [];
    setRun({ ...request, state: "running", measurements });
    worker.current = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.current.onerror = ({ message }) => end("failed", message || text.bench.status.notLoaded);
    worker.current.onmessage = ({ data }: MessageEvent<Progress>) => {
      if ("notLoaded" in data) return end("failed", text.bench.status.notLoaded);
      if ("failure" in data) return end("failed", data.failure);
      measurements = [...measurements, data.measurement];
      keep(createReport({ machine, timeMs: request.timeMs, planned, measurements }));
      setRun((old) => old && { ...old, measurements });
      if (measurements.length === planned) end("done");
    };
    worker.current.postMessage(request);
  }

  return { run, start, stop: () => end("stopped") };
}
