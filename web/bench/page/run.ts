import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import type { Measurement } from "../runner.ts";
import type { News, Order } from "./worker.ts";

export interface Run extends Order {
  readonly state: "running" | "done" | "stopped" | "failed";
  readonly measurements: readonly Measurement[];
  readonly failure?: string;
}

/** The latest run of the benchmark, which ends when the page is left. */
export function useRun(): { run: Run | undefined; start(order: Order): void; stop(): void } {
  const [run, setRun] = useState<Run>();
  const worker = useRef<Worker | undefined>(undefined);
  useEffect(() => () => worker.current?.terminate(), []);

  function end(state: Run["state"], failure?: string): void {
    worker.current?.terminate();
    setRun((old) => old && { ...old, state, failure });
  }

  function start(order: Order): void {
    let left = order.jobs.length;
    setRun({ ...order, state: "running", measurements: [] });
    worker.current = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.current.onerror = ({ message }) => end("failed", message || text.bench.status.notLoaded);
    worker.current.onmessage = ({ data }: MessageEvent<News>) => {
      if ("notLoaded" in data) return end("failed", text.bench.status.notLoaded);
      if ("failure" in data) return end("failed", data.failure);
      setRun((old) => old && { ...old, measurements: [...old.measurements, data.measurement] });
      if (--left === 0) end("done");
    };
    worker.current.postMessage(order);
  }

  return { run, start, stop: () => end("stopped") };
}
