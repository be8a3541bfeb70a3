// The contenders that run in worker threads.

import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { type Contender, type RemoteContender, remoteContender } from "../../web/bench/contender.ts";
import type { ContenderName } from "../../web/bench/measure.ts";
import type { CrowdPlayer } from "../../web/bench/workloads/crowds.ts";

/** What vite.config.ts builds from `thread.ts` and `batch-thread.ts`. */
const JAVASCRIPT_THREAD = "./bench-thread.js";
const BATCH_THREAD = "./batch-thread.js";

interface Thread {
  readonly contender: RemoteContender;
  stop(): Promise<unknown>;
}

export function startJavascript(): Thread {
  return startThread("javascript", JAVASCRIPT_THREAD);
}

function startThread(name: ContenderName, file: string): Thread {
  const thread = new Worker(new URL(file, import.meta.url));
  return { contender: remoteContender(name, nodeEndpoint(thread)), stop: () => thread.terminate() };
}

async function openAll(count: number, games: number): Promise<CrowdPlayer> {
  const threads = Array.from({ length: count }, () => startThread("threads", BATCH_THREAD));
  const close = async (): Promise<void> => void (await Promise.all(threads.map(({ stop }) => stop())));
  try {
    const players = await Promise.all(threads.map(({ contender }) => contender.openBatch(games)));
    return {
      // One clock for all, from the first call to the last answer: threads that took turns would each look quick.
      async run(steps) {
        const start = performance.now();
        await Promise.all(players.map(({ run }) => run(steps)));
        return performance.now() - start;
      },
      describe: async () => [...new Set(await Promise.all(players.map(({ describe }) => describe())))].join(" and "),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The core in several threads at once, each stepping a whole batch. It plays in no other scenario. */
export function threadsContender(threads: number): Contender {
  return { name: "threads", threads, openBatch: (games) => openAll(threads, games) };
}
