import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type RemoteContender, remoteContender } from "../../web/bench/remote.ts";
import type { ContenderName } from "../../web/bench/scenario.ts";

/** What vite.config.ts builds from `thread.ts`. */
const THREAD = "./bench-thread.js";

interface Thread {
  readonly contender: RemoteContender;
  stop(): Promise<unknown>;
}

export function startJavascript(): Thread {
  return startThread("javascript", THREAD);
}

export function startThread(name: ContenderName, file: string): Thread {
  const thread = new Worker(new URL(file, import.meta.url));
  return {
    contender: remoteContender(name, async (request) => {
      thread.postMessage(request);
      const [reply] = await once(thread, "message");
      return reply;
    }),
    stop: () => thread.terminate(),
  };
}
