// The `ouro` command, straight from a clone. An npm script for a subcommand is `node scripts/ouro.js <subcommand>`.
import { join } from "node:path";
import { become, fail, root } from "./lib/processes.js";
import { build } from "./lib/targets.js";

await build(["site", "library"]).catch(fail);
await become(join(root, "dist", "lib", "cli.js"));
