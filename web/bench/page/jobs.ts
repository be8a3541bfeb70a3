// What the worker does once it has the core.

import { tutorialContender } from "../baselines/tutorial.ts";
import { remoteContender } from "../contender.ts";
import { coreContender } from "../core.ts";
import { type Job, type Measurement, runJob } from "../runner.ts";

export interface RunRequest {
  readonly jobs: readonly Job[];
  readonly timeMs: number;
}

export type Progress =
  { readonly measurement: Measurement } | { readonly failure: string } | { readonly notLoaded: true };

export async function runJobs({ jobs, timeMs }: RunRequest, report: (progress: Progress) => void): Promise<void> {
  const thread = new Worker(new URL("./javascript-worker.ts", import.meta.url), { type: "module" });
  thread.onerror = () => report({ notLoaded: true });
  const contenders = [coreContender, remoteContender("javascript", thread), tutorialContender];
  for (const job of jobs) report({ measurement: await runJob(job, timeMs, contenders) });
}
