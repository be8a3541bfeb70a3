import type { BatchPlayer } from "../../web/bench/batch/player.ts";
import type { Contender } from "../../web/bench/snake/player.ts";
import { startThread } from "./javascript.ts";

/** What vite.config.ts builds from `batch-thread.ts`. */
const THREAD = "./batch-thread.js";

async function openAll(count: number, games: number): Promise<BatchPlayer> {
  const threads = Array.from({ length: count }, () => startThread("threads", THREAD));
  const close = async (): Promise<void> => void (await Promise.all(threads.map(({ stop }) => stop())));
  try {
    const players = await Promise.all(threads.map(({ contender }) => contender.openBatch(games)));
    return {
      // One clock for all, from the first order to the last answer: threads that took turns would each look quick.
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
  return {
    name: "threads",
    threads,
    open: () => Promise.reject(new Error("threads play only batches")),
    openBatch: (games) => openAll(threads, games),
  };
}
