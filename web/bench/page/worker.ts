// Runs the jobs off the main thread. The page stops it by ending it, which also gives back its memory.

import { type Reply, remoteContender } from "../remote.ts";
import type { Job, Measurement } from "../runner.ts";
import type { Contender } from "../snake/player.ts";

export interface Order {
  readonly jobs: readonly Job[];
  readonly timeMs: number;
}

export type News = { readonly measurement: Measurement } | { readonly failure: string } | { readonly notLoaded: true };

function tell(news: News): void {
  postMessage(news);
}

function startJavascript(): Contender {
  const thread = new Worker(new URL("./javascript-worker.ts", import.meta.url), { type: "module" });
  thread.onerror = () => tell({ notLoaded: true });
  return remoteContender(
    "javascript",
    (request) =>
      new Promise<Reply>((resolve) => {
        thread.onmessage = ({ data }) => resolve(data);
        thread.postMessage(request);
      }),
  );
}

addEventListener("message", async ({ data: { jobs, timeMs } }: MessageEvent<Order>) => {
  try {
    // Imported late: the core is awaited as it loads, and an order that came meanwhile would be lost.
    const [{ runJob }, { coreContender }, { tutorialContender }] = await Promise.all([
      import("../runner.ts"),
      import("../snake/core.ts"),
      import("../snake/tutorial.ts"),
    ]);
    const contenders = [coreContender, startJavascript(), tutorialContender];
    for (const job of jobs) tell({ measurement: await runJob(job, timeMs, contenders) });
  } catch (error) {
    tell({ failure: error instanceof Error ? error.message : String(error) });
  }
});
