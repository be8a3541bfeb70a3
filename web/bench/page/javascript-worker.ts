// The JavaScript baseline's thread. It must not load the core.

import { javascriptContender } from "../baselines/javascript.ts";
import { exposeContender } from "../contender.ts";

exposeContender(javascriptContender);
