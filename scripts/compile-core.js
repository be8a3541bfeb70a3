// Compiles one of the wasm modules into build/, with the types that let TypeScript import it.
// Usage: node scripts/compile-core.js core|shooter|bots|observer|batch release|checked
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

/** web/engine/memory.ts makes the core's memory, and says why it is a shared one. */
const SHARED_MEMORY = ["--importMemory", "--sharedMemory", "--initialMemory", "16", "--maximumMemory", "65536"];
/** That memory is new, so the module need not carry the zeros of its static buffers. */
const NEW_MEMORY = "--zeroFilledMemory";
/** That memory holds nothing below the first address, then each module's static data, and the heap after the core's. */
const SHOOTER_DATA = "1024";
const BOTS_DATA = "32768";
const OBSERVER_DATA = "262144";
const CORE_DATA = "425984";

const MODULES = {
  core: ["assembly/index.ts", ...SHARED_MEMORY, NEW_MEMORY, "--memoryBase", CORE_DATA],
  shooter: ["assembly/shooter/index.ts", ...besideCore(SHOOTER_DATA, BOTS_DATA)],
  bots: ["assembly/bots.ts", ...besideCore(BOTS_DATA, OBSERVER_DATA)],
  observer: ["assembly/observer.ts", ...besideCore(OBSERVER_DATA, CORE_DATA)],
  batch: ["assembly/batch.ts"],
};
/** What the core does for every module in its memory. The `services.ts` beside each of these files declares it. */
const SERVICES = /assembly[\\/](core[\\/](heap|fault|keep)|snake[\\/](rules|run|look-ahead))\.ts$/;

/**
 * The flags of a module that shares the core's memory. The compiler refuses static data that would pass `end`.
 * @param {string} start
 * @param {string} end
 * @returns {string[]}
 */
function besideCore(start, end) {
  return [...SHARED_MEMORY, NEW_MEMORY, "--memoryBase", start, "--lowMemoryLimit", end];
}

const [name, target] = process.argv.slice(2);
const entry = MODULES[/** @type {keyof typeof MODULES} */ (name)];
const isBesideCore = entry.includes("--lowMemoryLimit");
const folder = target === "checked" ? "build/checked" : "build";

/**
 * Leaves an unchanged file alone, so that watchers stay quiet.
 * @param {string} file
 * @param {string | Uint8Array} contents
 * @returns {void}
 */
function write(file, contents) {
  const path = `${folder}/${file}`;
  const isSame = statSync(path, { throwIfNoEntry: false }) && readFileSync(path).equals(Buffer.from(contents));
  if (!isSame) writeFileSync(path, contents);
}

/**
 * @param {string} file
 * @param {string} directory
 * @returns {string | null}
 */
function readFile(file, directory) {
  const path = resolve(directory, file);
  if (isBesideCore && SERVICES.test(path)) return 'export * from "./services";';
  return existsSync(path) ? readFileSync(path, "utf8") : null;
}

/** Lets the optimiser fold offsets into loads and stores, which `--memoryBase` turns off. The first KiB is still unused. */
const foldOffsets = { afterCompile: () => binaryen.setLowMemoryUnused(true) };

/** A note in Snake's journal names a function by its index in the core, so the bots' module must take no index of its own. */
const refuseIndices = {
  /** @param {binaryen.Module} module */
  afterCompile(module) {
    const { data } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
    if (data.length > 0) throw new Error(`It would write notes for ${data.join(", ")}. See snake/services.ts.`);
  },
};
const transforms = name === "bots" ? [foldOffsets, refuseIndices] : [foldOffsets];

/** @type {Map<string, string | Uint8Array>} */
const outputs = new Map();
const { error, stderr } = await asc.main([...entry, "--target", target, "--outFile", "out.wasm"], {
  readFile,
  transforms: /** @type {import("assemblyscript/transform").Transform[]} */ (/** @type {unknown} */ (transforms)),
  writeFile: (file, contents) => void outputs.set(basename(file), contents),
});
const wasm = outputs.get("out.wasm");
if (error || !(wasm instanceof Uint8Array)) {
  console.error(`${entry[0]} did not compile.\n${stderr}`);
  process.exit(1);
}

// The compiler describes its own bindings, which we do not use. The bare module differs only in these two ways.
const types = String(outputs.get("out.d.ts"))
  .replace("WebAssembly.Memory", "{ readonly buffer: ArrayBufferLike }")
  .replaceAll(/__Internref\d+/g, "number")
  .replaceAll(/\/\*\*[^\n]*\*\/\ndeclare class [^}]*}\n/g, "");

mkdirSync(folder, { recursive: true });
if (name === "core") {
  write("core.d.wasm.ts", types);
  write("core.wasm", wasm);
} else {
  // Importing a .wasm file awaits one instance. Each batch needs its own, and the others must load without an await.
  write(`${name}-exports.d.ts`, types);
  write(`${name}-wasm.ts`, `export default "${Buffer.from(wasm).toString("base64")}" as string;\n`);
}
