// Vitest, once everything that the tests try has been built.
import { become, fail, scriptOf } from "./lib/processes.js";
import { ALL_TARGETS, build } from "./lib/targets.js";

await build(ALL_TARGETS).catch(fail);
process.env.NODE_ENV = "test";
// Vitest would otherwise write colour codes into logs.
if (!process.stdout.isTTY && !process.env.FORCE_COLOR) process.env.NO_COLOR = "1";
await become(scriptOf("vitest", "vitest"), ["run"]);
