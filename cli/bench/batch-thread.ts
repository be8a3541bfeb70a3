// One of the threads of `--threads`, with a core and a batch of its own.

import { parentPort } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { exposeContender } from "../../web/bench/contender.ts";
import { coreContender } from "../../web/bench/core.ts";

if (parentPort) exposeContender(coreContender, nodeEndpoint(parentPort));
