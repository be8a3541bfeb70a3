// Runs before any dependency exists, so it imports only Node's own modules.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkNodeVersion } from "./node-version.js";
import { root, runNode } from "./processes.js";

/**
 * @typedef {object} Package
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 */

/** @typedef {Record<string, Package>} Packages */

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

/**
 * `npm install` under a Node that is too old leaves out native parts, and they stay out when Node is updated.
 * @param {Package} tool
 * @param {Packages} locked
 * @returns {boolean}
 */
function hasNativePart({ optionalDependencies = {} }, locked) {
  const parts = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter((path) => locked[path]?.os?.includes(process.platform) && locked[path].cpu?.includes(process.arch));
  // Linux has one for each C library.
  return parts.length === 0 || parts.some((path) => existsSync(join(root, path)));
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes its record of node_modules last, so an interrupted install does not pass.
  const installed = packagesIn("node_modules/.package-lock.json");
  const locked = packagesIn("package-lock.json");
  const wanted = Object.entries(locked).filter(([path, { optional }]) => path && !optional);
  return (
    wanted.length > 0 &&
    wanted.every(([path, { version }]) => installed[path]?.version === version && existsSync(join(root, path))) &&
    wanted.every(([, tool]) => hasNativePart(tool, locked))
  );
}

/**
 * Brings node_modules in line with the lockfile, if it is not. Every npm script begins here.
 * @returns {Promise<void>}
 */
export async function install() {
  checkNodeVersion();
  if (isInstalled()) return;
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith("npm-cli.js")) throw new Error("The dependencies are missing or out of date: run `npm install`.");
  console.error("Installing the dependencies...");
  await runNode([npm, ...INSTALL, ...QUIETLY, "--prefix", root]);
}
