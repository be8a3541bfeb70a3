// The core with its assertions, for the fuzzing. It lies beside the release core, which the other tests need.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNode } from "./processes.js";

export const CHECKED_CORE = join(root, "build", "checked");

/**
 * Both cores have the same sources, so this one is stale when the release core's stamp has changed.
 * @returns {Promise<void>}
 */
export async function setup() {
  const wanted = readFileSync(join(root, "build", "stamps", "core"), "utf8");
  const stamp = join(root, "build", "stamps", "checked");
  if (existsSync(CHECKED_CORE) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error("Building the checked core...");
  await runNode(["scripts/build-core.js", "--checked"]);
  writeFileSync(stamp, wanted);
}
