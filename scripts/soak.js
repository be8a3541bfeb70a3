// The page's soak test at full length: ten minutes of play, and 200 changes of screen.
import { argv, env } from "node:process";

env.OURO_SOAK = "long";
argv.splice(2, 0, "tests/browser/soak.test.ts");
await import("./test.js");
