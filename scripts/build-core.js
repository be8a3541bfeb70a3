// Compiles assembly/ into build/, with the types that let TypeScript import it. `--checked` keeps the assertions, and
// writes to build/checked/.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { fail } from "./lib/processes.js";

const root = new URL("../", import.meta.url);
const isChecked = process.argv.includes("--checked");
const folder = new URL(isChecked ? "build/checked/" : "build/", root);

/** web/engine/memory.ts makes the core's memory, and says why it is a shared one. */
const SHARED_MEMORY = ["--importMemory", "--sharedMemory", "--initialMemory", "16", "--maximumMemory", "65536"];

/**
 * Leaves an unchanged file alone, so that watchers stay quiet.
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @returns {Promise<void>}
 */
async function writeIfChanged(name, contents) {
  const file = new URL(name, folder);
  const old = await readFile(file).catch(() => undefined);
  if (!old?.equals(Buffer.from(contents))) await writeFile(file, contents);
}

/**
 * @param {string} entry
 * @param {string[]} flags
 * @returns {Promise<{ wasm: Uint8Array, types: string }>}
 */
async function compile(entry, flags = []) {
  /** @type {Map<string, string | Uint8Array>} */
  const outputs = new Map();
  const target = ["--config", "asconfig.json", "--target", isChecked ? "checked" : "release"];
  const { error, stderr } = await asc.main(
    [entry, "--baseDir", fileURLToPath(root), ...target, ...flags, "--outFile", "out.wasm"],
    { writeFile: (name, contents) => void outputs.set(name.replace(/^.*[\\/]/, ""), contents) },
  );
  const wasm = outputs.get("out.wasm");
  if (error || !(wasm instanceof Uint8Array)) throw new Error(`The core did not compile.\n${stderr}`);
  // The compiler describes its own bindings, which we do not use. The bare module differs only in these two ways.
  const types = String(outputs.get("out.d.ts"))
    .replace("WebAssembly.Memory", "{ readonly buffer: ArrayBufferLike }")
    .replaceAll(/__Internref\d+/g, "number")
    .replaceAll(/\/\*\*[^\n]*\*\/\ndeclare class [^}]*}\n/g, "");
  return { wasm, types };
}

/** @returns {Promise<void>} */
async function main() {
  const core = await compile("assembly/index.ts", SHARED_MEMORY);
  const batch = await compile("assembly/batch.ts");
  await mkdir(folder, { recursive: true });
  await writeIfChanged("core.d.wasm.ts", core.types);
  await writeIfChanged("core.wasm", core.wasm);
  // Importing a .wasm file gives one instance. Each batch needs its own, so this module is imported as its bytes.
  await writeIfChanged("batch-exports.d.ts", batch.types);
  await writeIfChanged("batch-wasm.ts", `export default "${Buffer.from(batch.wasm).toString("base64")}" as string;\n`);
}

await main().catch(fail);
