// Runs the jobs off the main thread. The page stops it by ending it, which also gives back its memory.
// Every import is late: what this script held would exist twice in WebKit, which runs it again if another imports it.

import type { Progress, RunRequest } from "./jobs.ts";

function report(progress: Progress): void {
  postMessage(progress);
}

addEventListener("message", async ({ data }: MessageEvent<RunRequest>) => {
  try {
    const { loadCore } = await import("../../app/load-core.ts");
    await loadCore();
    const { runJobs } = await import("./jobs.ts");
    await runJobs(data, report);
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
});
