import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { remoteContender } from "../../web/bench/remote.ts";
import type { Contender } from "../../web/bench/snake/player.ts";

/** What vite.lib.config.ts builds from `thread.ts`. */
const THREAD = "./bench-thread.js";

export function startJavascript(): { contender: Contender; stop(): Promise<unknown> } {
  const thread = new Worker(new URL(THREAD, import.meta.url));
  return {
    contender: remoteContender("javascript", async (request) => {
      thread.postMessage(request);
      const [reply] = await once(thread, "message");
      return reply;
    }),
    stop: () => thread.terminate(),
  };
}
