// npm only warns of a Node outside `engines`, and then leaves out the native parts of the build's tools.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./processes.js";

/**
 * No library is installed yet, so this reads only what `engines` uses: `^x.y.0` and `>=x.y.0`, joined by `||`.
 * @param {string} version
 * @param {string} range
 * @returns {boolean}
 */
export function satisfies(version, range) {
  const [major, minor] = version.split(".").map(Number);
  return [...range.matchAll(/(\^|>=)(\d+)\.(\d+)\.0/g)].some(([, sign, leastMajor, leastMinor]) =>
    major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === ">=" && major > Number(leastMajor),
  );
}

/** @returns {void} */
export function checkNodeVersion() {
  const range = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).engines.node;
  if (satisfies(process.versions.node, range)) return;
  throw new Error(`Ouro needs Node ${range}, and this is ${process.versions.node}.`);
}
