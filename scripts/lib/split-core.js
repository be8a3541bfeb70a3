// The site's core comes in two files, so that the first game of Snake waits for only what it needs. Both are cut from
// build/core.wasm, and the second runs on the memory and globals of the first. The engine sees one core either way.
import binaryen from "assemblyscript/binaryen";

/** The functions that wait until a script that calls them is loaded. */
const LATE = /^(shooter|storm|bots|pilot)[A-Z]/;
const { Features } = binaryen;
const FEATURES =
  Features.Atomics |
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.MutableGlobals |
  Features.SignExt |
  Features.NontrappingFPToInt;

const EXPORT = /^ \(export "(\w+)" \((func|global|memory) (\S+)\)\)\n/gm;
const CONSTANT = /^ \(global (\S+) i32 \(i32\.const (-?\d+)\)\)$/gm;
const VARIABLE = /^ \(global (\S+) (\(mut \w+\)) .*\n/gm;
const SETUP = /^ \((data|start) .*\n/gm;

/**
 * @typedef {object} Split
 * @property {Uint8Array} first
 * @property {Uint8Array} late Imports `first`'s exports under the name "first".
 * @property {[string, number][]} constants The exported offsets, which are smaller as script.
 * @property {string[]} firstNames
 * @property {string[]} lateNames
 */

/**
 * Drops all that the exports do not reach.
 * @param {string} source
 * @returns {Uint8Array}
 */
function assemble(source) {
  const module = binaryen.parseText(source);
  module.setFeatures(FEATURES);
  module.runPasses(["remove-unused-module-elements", "reorder-functions"]);
  if (!module.validate()) throw new Error("A half of the core is not valid.");
  const binary = module.emitBinary();
  module.dispose();
  return binary;
}

/**
 * @param {Uint8Array} whole
 * @returns {Split}
 */
function split(whole) {
  const module = binaryen.readBinary(whole);
  const source = module.emitText();
  module.dispose();
  const values = new Map([...source.matchAll(CONSTANT)].map(([, id, value]) => [id, Number(value)]));
  const exports = [...source.matchAll(EXPORT)].map(([line, name, , id]) => ({ line, name, value: values.get(id) }));
  const inFirst = exports.filter(({ name, value }) => value === undefined && !LATE.test(name));
  const inLate = exports.filter(({ name }) => LATE.test(name));
  const variables = [...source.matchAll(VARIABLE)];
  const bare = source.replace(EXPORT, "");
  /** @type {(body: string, lines: string[]) => Uint8Array} */
  const headed = (body, lines) => assemble(body.replace("(module\n", () => `(module\n${lines.join("\n")}\n`));
  return {
    first: headed(bare, [
      ...inFirst.map(({ line }) => line),
      ...variables.map(([, id], index) => `(export "g${index}" (global ${id}))`),
    ]),
    late: headed(bare.replace(VARIABLE, "").replace(SETUP, ""), [
      ...variables.map(([, id, type], index) => `(import "first" "g${index}" (global ${id} ${type}))`),
      ...inLate.map(({ line }) => line),
    ]),
    constants: exports.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value]])),
    firstNames: inFirst.map(({ name }) => name),
    lateNames: inLate.map(({ name }) => name),
  };
}

/**
 * The script that loads one half and exports its names.
 * @param {"first" | "late"} half
 * @param {string[]} names
 * @returns {string}
 */
function loaderOf(half, names) {
  return [
    'import { instantiate } from "../../web/instantiate.ts";',
    'import * as env from "env";',
    half === "late"
      ? 'import { first } from "./first.js";\nconst imports = { env, first };'
      : "const imports = { env };",
    `export const ${half} = await instantiate(new URL("./core-${half}.wasm", import.meta.url), imports);`,
    ...names.map((name) => `export const ${name} = /* @__PURE__ */ (() => ${half}.${name})();`),
  ].join("\n");
}

/**
 * The files of build/split. Its index.js stands in for the whole core, and the bundler follows each name to its half.
 * @param {Uint8Array} whole
 * @returns {Record<string, string | Uint8Array>}
 */
export function splitCore(whole) {
  const { first, late, constants, firstNames, lateNames } = split(whole);
  return {
    "core-first.wasm": first,
    "core-late.wasm": late,
    "first.js": loaderOf("first", firstNames),
    "late.js": loaderOf("late", lateNames),
    "index.js": [
      `export { ${firstNames} } from "./first.js";`,
      `export { ${lateNames} } from "./late.js";`,
      ...constants.map(([name, value]) => `export const ${name} = { value: ${value} };`),
    ].join("\n"),
  };
}
