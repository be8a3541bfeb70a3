// Biome on everything, with the script's arguments (such as --write), and strict TypeScript on all source.
import { fail, messageOf, runNode, scriptOf } from "./lib/processes.js";
import { build } from "./lib/targets.js";

// Each has only the globals of where it runs: the engine, for one, has neither the DOM's nor Node's.
const PROJECTS = ["assembly", "engine", "online", "web", "web/install/worker", "cli", "."];

/**
 * Reports a failure and carries on, so that one run shows everything that is wrong.
 * @param {string} dependency
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function check(dependency, command, args) {
  const title = [command, ...args].join(" ");
  try {
    await runNode([scriptOf(dependency, command), ...args]);
    console.log(`ok      ${title}`);
  } catch (error) {
    console.error(`FAILED  ${title}\n${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}

await build(["core"]).catch(fail);
await check("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...process.argv.slice(2)]);
for (const project of PROJECTS) await check("typescript", "tsc", ["-p", project]);
