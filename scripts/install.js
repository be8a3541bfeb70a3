// Checks Node's version, and brings node_modules in line with the lockfile. Every npm script begins here, before any
// dependency exists, so this imports only Node's own modules. Like all scripts, it runs in the project's root.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Package
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 */

// Each flag undoes a setting that an outer npm or NODE_ENV may hand down. Scripts are off because ours would lead back here.
const INSTALL = ["install", "--include=dev", "--include=optional", "--global=false", "--dry-run=false"];
const QUIETLY = ["--ignore-scripts", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"];

/**
 * Reads only the ranges that `engines` uses: `^x.y.0` and `>=x.y.0`, joined by `||`.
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

/**
 * @param {string} lockfile
 * @returns {Record<string, Package>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/**
 * `npm install` under a Node that is too old leaves out native parts, and they stay out when Node is updated.
 * @param {Package} tool
 * @param {Record<string, Package>} locked
 * @returns {boolean}
 */
function hasNativePart({ optionalDependencies = {} }, locked) {
  const parts = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter((path) => locked[path]?.os?.includes(process.platform) && locked[path].cpu?.includes(process.arch));
  // Linux has one for each C library.
  return parts.length === 0 || parts.some(existsSync);
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes its record of node_modules last, so an interrupted install does not pass.
  const installed = packagesIn("node_modules/.package-lock.json");
  const locked = packagesIn("package-lock.json");
  const wanted = Object.entries(locked).filter(([path, { optional }]) => path && !optional);
  return (
    wanted.length > 0 &&
    wanted.every(([path, { version }]) => installed[path]?.version === version && existsSync(path)) &&
    wanted.every(([, tool]) => hasNativePart(tool, locked))
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

// npm itself only warns about `engines`.
const range = JSON.parse(readFileSync("package.json", "utf8")).engines.node;
if (!satisfies(process.versions.node, range)) fail(`Ouro needs Node ${range}, and this is ${process.versions.node}.`);

if (!isInstalled()) {
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith("npm-cli.js")) fail("The dependencies are missing or out of date: run `npm install`.");
  console.error("Installing the dependencies...");
  const args = [npm, ...INSTALL, ...QUIETLY, "--prefix", process.cwd()];
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
  if (status !== 0) fail("The dependencies could not be installed.");
}
