// The JavaScript baseline's thread. It must not load the core.

import { parentPort } from "node:worker_threads";
import { answering } from "../../web/bench/remote.ts";
import { javascriptContender } from "../../web/bench/snake/javascript.ts";

const answer = answering(javascriptContender);
parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
