// The JavaScript baseline's thread. It must not load the core.

import { parentPort } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { javascriptContender } from "../../web/bench/baselines/javascript.ts";
import { exposeContender } from "../../web/bench/contender.ts";

if (parentPort) exposeContender(javascriptContender, nodeEndpoint(parentPort));
