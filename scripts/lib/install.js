// Runs before any dependency exists, so it imports only Node's own modules.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNode } from "./processes.js";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

// Each flag undoes a setting that an outer npm or NODE_ENV may hand down. Scripts are off because ours would lead back here.
const INSTALL = ["install", "--include=dev", "--include=optional", "--global=false", "--dry-run=false"];
const QUIETLY = ["--ignore-scripts", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"];

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function packagesIn(lockfile) {
  const file = join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes its record of node_modules last, so an interrupted install does not pass.
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, { optional }]) => path && !optional);
  return (
    wanted.length > 0 &&
    wanted.every(([path, { version }]) => installed[path]?.version === version && existsSync(join(root, path)))
  );
}

/**
 * Brings node_modules in line with the lockfile, if it is not.
 * @returns {Promise<void>}
 */
export async function install() {
  if (isInstalled()) return;
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith("npm-cli.js")) throw new Error("The dependencies are missing or out of date: run `npm install`.");
  console.error("Installing the dependencies...");
  await runNode([npm, ...INSTALL, ...QUIETLY, "--prefix", root]);
}
