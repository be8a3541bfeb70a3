// Cuts build/core.wasm into the two halves that the site loads.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { splitCore } from "./lib/split-core.js";

const folder = new URL("../build/split/", import.meta.url);
const files = splitCore(readFileSync(new URL("../core.wasm", folder)));
mkdirSync(folder, { recursive: true });
for (const [name, contents] of Object.entries(files)) writeFileSync(new URL(name, folder), contents);
