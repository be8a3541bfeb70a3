// Biome on everything, with the script's arguments (such as --write), the direction of imports, and strict TypeScript.
import { fail, messageOf, runNode, scriptOf } from "./lib/processes.js";
import { build } from "./lib/targets.js";

// Each has only the globals of where it runs: the engine, for one, has neither the DOM's nor Node's.
const PROJECTS = ["assembly", "web/engine", "web", "web/app/install/worker", "cli", "."];

/**
 * Reports a failure and carries on, so that one run shows everything that is wrong.
 * @param {string} name
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function check(name, script, args = []) {
  const title = [name, ...args].join(" ");
  try {
    await runNode([script, ...args]);
    console.log(`ok      ${title}`);
  } catch (error) {
    console.error(`FAILED  ${title}\n${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}

await build(["core"]).catch(fail);
await check("biome", scriptOf("@biomejs/biome", "biome"), ["check", "--error-on-warnings", ...process.argv.slice(2)]);
for (const project of PROJECTS) await check("tsc", scriptOf("typescript", "tsc"), ["-p", project]);
