// What can be built, and from what. A target is rebuilt only when the contents of its inputs or outputs have changed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { install } from "./install.js";
import { root, runNode, scriptOf } from "./processes.js";

/**
 * @typedef {object} Target
 * @property {string[]} inputs
 * @property {string[]} outputs
 * @property {() => string[]} command Node's arguments; a function, since the tools may not be installed yet.
 */

const SETTINGS = ["package.json", "package-lock.json", "tsconfig.base.json"];
const CORE = ["build/core.wasm", "build/core.d.wasm.ts", "build/batch-wasm.ts", "build/batch-exports.d.ts"];
const ENGINE = [...CORE, "assembly/layout.ts", "web/engine"];

/** @satisfies {Record<string, Target>} */
const TARGETS = {
  core: {
    inputs: ["assembly", "asconfig.json", "scripts/build-core.js"],
    outputs: CORE,
    command: () => ["scripts/build-core.js"],
  },
  site: {
    inputs: [...ENGINE, "web", "index.html", "vite.config.ts", "scripts/site"],
    outputs: ["dist/site"],
    command: () => [scriptOf("vite", "vite"), "build"],
  },
  library: {
    inputs: [...ENGINE, "web/bench", "cli", "vite.lib.config.ts"],
    outputs: ["dist/lib"],
    command: () => [scriptOf("vite", "vite"), "build", "--config", "vite.lib.config.ts"],
  },
  types: {
    inputs: [...ENGINE, "scripts/build-types.js"],
    outputs: ["dist/index.d.ts"],
    command: () => ["scripts/build-types.js"],
  },
};

export const ALL_TARGETS = Object.keys(TARGETS);

/**
 * A hash of the names and contents of these files and folders.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    const file = join(root, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(file));
    if (stats?.isDirectory()) {
      const names = readdirSync(file).sort();
      hash.update(fingerprint(names.map((name) => `${path}/${name}`)));
    }
  }
  return hash.digest("hex");
}

/**
 * @param {string} name
 * @param {Target} target
 * @returns {Promise<void>}
 */
async function refresh(name, { inputs, outputs, command }) {
  const stamp = join(root, "build", "stamps", name);
  // Taken first, so that an edit made during the build counts as a change.
  const before = fingerprint([...SETTINGS, ...inputs]);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === before + fingerprint(outputs)) return;
  // Standard output belongs to whatever runs next, such as `npm pack` or a command with --json.
  console.error(`Building the ${name}...`);
  await runNode(command(), { NODE_ENV: "production" });
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, before + fingerprint(outputs));
}

/**
 * Installs if need be, and brings the core and then the named targets up to date.
 * @param {string[]} names
 * @returns {Promise<void>}
 */
export async function build(names) {
  const unknown = names.find((name) => !ALL_TARGETS.includes(name));
  if (unknown !== undefined) throw new Error(`There is no target "${unknown}"; there are ${ALL_TARGETS.join(", ")}.`);
  await install();
  const { core, ...others } = TARGETS;
  await refresh("core", core);
  const wanted = Object.entries(others).filter(([name]) => names.includes(name));
  // All finish before a failure is reported, so that no build outlives the script.
  const results = await Promise.allSettled(wanted.map(([name, target]) => refresh(name, target)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
