// Runs the jobs off the main thread. The page stops it by ending it, which also gives back its memory.

import { messageOf } from "../../engine/error.ts";
import { type Contender, remoteContender } from "../contender.ts";
import type { Job, Measurement } from "../runner.ts";

export interface RunRequest {
  readonly jobs: readonly Job[];
  readonly timeMs: number;
}

export type Progress =
  { readonly measurement: Measurement } | { readonly failure: string } | { readonly notLoaded: true };

function report(progress: Progress): void {
  postMessage(progress);
}

function startJavascript(): Contender {
  const thread = new Worker(new URL("./javascript-worker.ts", import.meta.url), { type: "module" });
  thread.onerror = () => report({ notLoaded: true });
  return remoteContender("javascript", thread);
}

addEventListener("message", async ({ data: { jobs, timeMs } }: MessageEvent<RunRequest>) => {
  try {
    // Imported late: the core is awaited as it loads, and a request that came meanwhile would be lost.
    // One at a time, since WebKit runs a module too early when two imports wait for the same core.
    const { coreContender } = await import("../core.ts");
    const { runJob } = await import("../runner.ts");
    const { tutorialContender } = await import("../baselines/tutorial.ts");
    const contenders = [coreContender, startJavascript(), tutorialContender];
    for (const job of jobs) report({ measurement: await runJob(job, timeMs, contenders) });
  } catch (error) {
    report({ failure: messageOf(error) });
  }
});
