import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

// Not `import.meta.dirname`: a Node that is too old must get as far as being told so.
export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * The script behind a dependency's command. Node runs it directly, since `node_modules/.bin` needs a shell on Windows.
 * @param {string} dependency
 * @param {string} command
 * @returns {string}
 */
export function scriptOf(dependency, command) {
  const folder = join(root, "node_modules", dependency);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}

/**
 * Runs Node to its end. It is silent unless it fails; then the error's message is all that it printed.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<void>}
 */
export function runNode(args, env = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, args, {
      cwd: root,
      env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
      });
    }
    child.on("error", reject).on("close", (code, signal) => {
      if (code === 0) resolve();
      else reject(new Error(output.trim() || `${args[0]} ended with ${signal ?? code}`));
    });
  });
}

/**
 * Carries on as another script, with `args` before the user's own. Staying one process keeps Ctrl-C and exit codes right.
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function become(script, args = []) {
  process.argv.splice(1, 1, script, ...args);
  await import(pathToFileURL(script).href);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Ends the process with the cause, and without a stack trace of these scripts.
 * @param {unknown} error
 * @returns {never}
 */
export function fail(error) {
  console.error(messageOf(error));
  process.exit(1);
}
