// Builds the targets named in the arguments, by default all that the package ships. A target is rebuilt only when the
// contents of its inputs or outputs have changed.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import "./install.js";

/** @typedef {{ inputs: string[], outputs: string[], commands: string[][] }} Target Its commands run at once, in Node. */

const VITE = "node_modules/vite/bin/vite.js";
const COMPILE = "scripts/compile-core.js";
const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json"];
const CORE_SOURCES = ["assembly", "asconfig.json", COMPILE];
const MODULES = ["core", "shooter", "bots", "observer", "batch"];
const CORE = [
  ...["build/core.wasm", "build/core.d.wasm.ts"],
  ...MODULES.slice(1).flatMap((module) => [`build/${module}-wasm.ts`, `build/${module}-exports.d.ts`]),
];
const ENGINE = [...CORE, "assembly", "web/engine"];
const PLAYER = ["web/player", "web/paint"];

/** @type {Record<string, Target>} */
const TARGETS = {
  core: {
    inputs: CORE_SOURCES,
    outputs: CORE,
    commands: MODULES.map((module) => [COMPILE, module, "release"]),
  },
  // The core with its assertions, for the fuzz tests.
  checked: {
    inputs: CORE_SOURCES,
    outputs: ["build/checked"],
    commands: MODULES.map((module) => [COMPILE, module, "checked"]),
  },
  site: {
    inputs: [...ENGINE, "web", "index.html", "vite.config.ts", "scripts/vite-core.ts", "scripts/vite-site.ts"],
    outputs: ["dist/site"],
    commands: [[VITE, "build"]],
  },
  library: {
    inputs: [...ENGINE, ...PLAYER, "web/bench", "cli", "vite.config.ts", "scripts/vite-core.ts"],
    outputs: ["dist/lib", "dist/cjs"],
    commands: ["library", "commonjs"].map((mode) => [VITE, "build", "--mode", mode]),
  },
  types: {
    inputs: [...ENGINE, ...PLAYER, "scripts/bundle-types.js"],
    outputs: ["dist/types"],
    commands: [["scripts/bundle-types.js"]],
  },
};

/**
 * A hash of the names and contents of these files and folders.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(path));
    if (stats?.isDirectory()) {
      const names = readdirSync(path).sort();
      hash.update(fingerprint(names.map((name) => `${path}/${name}`)));
    }
  }
  return hash.digest("hex");
}

/**
 * Prints nothing unless the command fails.
 * @param {string[]} command
 * @returns {Promise<boolean>} Whether it succeeded.
 */
function run(command) {
  const env = { ...process.env, NODE_ENV: "production", NO_COLOR: "1", FORCE_COLOR: undefined };
  return promisify(execFile)(process.execPath, command, { env }).then(
    () => true,
    ({ stdout = "", stderr = "", message }) => {
      console.error(`${stdout}${stderr}`.trim() || message);
      process.exitCode = 1;
      return false;
    },
  );
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function build(name) {
  const { inputs, outputs, commands } = TARGETS[name];
  const stamp = `build/stamps/${name}`;
  // Taken first, so that an edit made during the build counts as a change.
  const before = fingerprint([...SETTINGS, ...inputs]);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === before + fingerprint(outputs)) return;
  // Standard output belongs to whatever runs next, such as `npm pack` or a command with --json.
  console.error(`Building ${name}...`);
  if ((await Promise.all(commands.map(run))).includes(false)) return;
  mkdirSync("build/stamps", { recursive: true });
  writeFileSync(stamp, before + fingerprint(outputs));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : ["site", "library", "types"];
const unknown = names.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown !== undefined) {
  console.error(`There is no target "${unknown}"; there are ${Object.keys(TARGETS).join(", ")}.`);
  process.exit(1);
}
await build("core");
if (!process.exitCode) await Promise.all([...new Set(names)].map(build));
