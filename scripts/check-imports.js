// Fails if an import points against the layers.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { faultsIn, LAYERS } from "./lib/layers.js";
import { root } from "./lib/processes.js";

const folders = Object.keys(LAYERS).filter((layer) => !layer.includes("/") && layer !== "build");
const faults = folders
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => faultsIn(file.replaceAll(sep, "/"), readFileSync(join(root, file), "utf8")));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
