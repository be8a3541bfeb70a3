// Compiles one of the two wasm modules into build/, with the types that let TypeScript import it.
// Usage: node scripts/compile-core.js core|batch release|checked
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import asc from "assemblyscript/asc";

/** web/engine/memory.ts makes the core's memory, and says why it is a shared one. */
const SHARED_MEMORY = ["--importMemory", "--sharedMemory", "--initialMemory", "16", "--maximumMemory", "65536"];
/** That memory is new, so the module need not carry the zeros of its static buffers. */
const NEW_MEMORY = "--zeroFilledMemory";

const [name, target] = process.argv.slice(2);
const entry = name === "core" ? ["assembly/index.ts", ...SHARED_MEMORY, NEW_MEMORY] : ["assembly/batch.ts"];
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

/** @type {Map<string, string | Uint8Array>} */
const outputs = new Map();
const { error, stderr } = await asc.main([...entry, "--target", target, "--outFile", "out.wasm"], {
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
  // Importing a .wasm file gives one instance. Each batch needs its own, so this module is imported as its bytes.
  write("batch-exports.d.ts", types);
  write("batch-wasm.ts", `export default "${Buffer.from(wasm).toString("base64")}" as string;\n`);
}
