import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import semver from "semver";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import lockfile from "../../package-lock.json";
import { satisfies } from "../../scripts/install.js";

const RANGE = manifest.engines.node;
const VERSIONS = Array.from({ length: 20 * 40 }, (_, i) => `${16 + Math.floor(i / 40)}.${i % 40}.0`);

test("engines allows just the versions of Node that every dependency does", () => {
  // npm installs a binding for wasm32 on no real processor.
  const installed = Object.entries(lockfile.packages).filter(([path, { cpu }]) => path && !cpu?.includes("wasm32"));
  const ranges = [...new Set(installed.flatMap(([, { engines }]) => engines?.node ?? []))];
  const allowed = VERSIONS.filter((version) => ranges.every((range) => semver.satisfies(version, range)));
  expect(VERSIONS.filter((version) => semver.satisfies(version, RANGE))).toEqual(allowed);
  expect(VERSIONS.filter((version) => satisfies(version, RANGE))).toEqual(allowed);
});

const FILES = ["package-lock.json", "package.json", "scripts"];

function freshClone() {
  const clone = mkdtempSync(join(tmpdir(), "ouro-"));
  onTestFinished(() => rmSync(clone, { recursive: true }));
  for (const name of FILES) cpSync(name, join(clone, name), { recursive: true });
  return clone;
}

const { scripts } = manifest;
const NAMES = Object.keys(scripts).filter((name) => !(name.replace(/^pre/, "") in scripts && name.startsWith("pre")));

test.each(NAMES)("npm run %s names the range before it installs", (name) => {
  const line = scripts[`pre${name}`] ?? scripts[name];
  const clone = freshClone();
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "22.9.0" })';
  const args = ["--import", pretend, ...line.split(" ").slice(1)];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: clone, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*\n$/)]);
  expect(stderr).toContain(`Ouro needs Node ${RANGE}, and this is 22.9.0.`);
  expect(readdirSync(clone).sort()).toEqual(FILES);
});

test("an install that left out a tool's native part does not pass for whole", () => {
  const clone = freshClone();
  const packages = {
    "node_modules/tool": { version: "1.0.0", optionalDependencies: { native: "1.0.0" } },
    "node_modules/native": { version: "1.0.0", optional: true, os: [process.platform], cpu: [process.arch] },
  };
  mkdirSync(join(clone, "node_modules/tool"), { recursive: true });
  for (const name of ["package-lock.json", "node_modules/.package-lock.json"]) {
    writeFileSync(join(clone, name), JSON.stringify({ packages }));
  }
  const install = () => spawnSync(process.execPath, ["scripts/install.js"], { cwd: clone, encoding: "utf8", env: {} });
  expect(install().stderr).toContain("The dependencies are missing or out of date");
  mkdirSync(join(clone, "node_modules/native"));
  expect(install()).toMatchObject({ status: 0, stderr: "" });
});
