// Compiles assembly/ to build/core.wasm, with the types that let TypeScript import it.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { fail } from "./lib/processes.js";

const root = new URL("../", import.meta.url);

/**
 * Leaves an unchanged file alone, so that watchers stay quiet.
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @returns {Promise<void>}
 */
async function writeIfChanged(name, contents) {
  const file = new URL(`build/${name}`, root);
  const old = await readFile(file).catch(() => undefined);
  if (!old?.equals(Buffer.from(contents))) await writeFile(file, contents);
}

/**
 * @param {"release" | "checked"} target `checked` keeps the core's assertions.
 * @returns {Promise<void>}
 */
export async function buildCore(target = "release") {
  /** @type {Map<string, string | Uint8Array>} */
  const outputs = new Map();
  const { error, stderr } = await asc.main(
    ["--baseDir", fileURLToPath(root), "--config", "asconfig.json", "--target", target, "--outFile", "core.wasm"],
    { writeFile: (name, contents) => void outputs.set(name.replace(/^.*[\\/]/, ""), contents) },
  );
  const wasm = outputs.get("core.wasm");
  if (error || !wasm) throw new Error(`The core did not compile.\n${stderr}`);
  // The compiler describes its own bindings, which we do not use. The bare module differs only in these two ways.
  const types = String(outputs.get("core.d.ts"))
    .replace("WebAssembly.Memory", "{ readonly buffer: ArrayBuffer }")
    .replaceAll(/__Internref\d+/g, "number")
    .replaceAll(/\/\*\*[^\n]*\*\/\ndeclare class [^}]*}\n/g, "");
  await mkdir(new URL("build/", root), { recursive: true });
  await writeIfChanged("core.d.wasm.ts", types);
  await writeIfChanged("core.wasm", wasm);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildCore(process.argv.includes("--checked") ? "checked" : "release").catch(fail);
}
