import { execFileSync } from "node:child_process";

/** Builds the core with its assertions into build/checked. */
export function setup() {
  execFileSync(process.execPath, ["scripts/build.js", "checked"], { stdio: "inherit" });
}
