// The JavaScript baseline's thread. It must not load the core.

import { answering } from "../remote.ts";
import { javascriptContender } from "../snake/javascript.ts";

const answer = answering(javascriptContender);
addEventListener("message", async ({ data }) => postMessage(await answer(data)));
