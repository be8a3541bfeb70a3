// Builds the targets named in the arguments, or all of them.
import { fail } from "./lib/processes.js";
import { ALL_TARGETS, build } from "./lib/targets.js";

const names = process.argv.slice(2);
await build(names.length > 0 ? names : ALL_TARGETS).catch(fail);
