// One of the threads of `--threads`, with a core and a batch of its own.

import { parentPort } from "node:worker_threads";
import { openCoreBatch } from "../../web/bench/batch/core.ts";
import { answering } from "../../web/bench/remote.ts";
import { coreContender } from "../../web/bench/snake/core.ts";

const answer = answering({ ...coreContender, openBatch: openCoreBatch });
parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
