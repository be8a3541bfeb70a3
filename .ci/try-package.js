// Tries the package as its users get it, each way in an empty folder: packed, from a git URL, and as a fresh clone.
// The last two see what is committed, not the working tree.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "..");
const SERVER_TIMEOUT_MS = 300_000;

// Both JavaScript and TypeScript. The errors that it expects prove that the types are real, and that internals are hidden.
const CONSUMER = `
import * as ouro from "ouro-arcade";
const game = ouro.createSnake({ seed: 7 });
game.step("up");
game.run(Uint8Array.of(ouro.Move.right, ouro.Move.none));
ouro.createShooter({ mode: "original", seed: 1 }).step(ouro.Button.left | ouro.Button.fire);
// @ts-expect-error
export const misspelt = () => ouro.createSnake({ preset: "clasic" });
// @ts-expect-error
export const internal = [game.handle, ouro.DIRECTIONS];
export const hash = game.hash();
`;

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @returns {string} What it printed.
 */
function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/**
 * @param {URL} url
 * @param {RegExp} type
 * @returns {Promise<Response>}
 */
async function get(url, type) {
  const response = await fetch(url);
  assert.equal(response.status, 200, url.href);
  assert.match(response.headers.get("content-type") ?? "", type);
  return response;
}

/**
 * Starts a server, and fetches the page and the core from the address that it prints.
 * @param {string} cwd
 * @param {string} site The folder that it should be serving.
 * @param {string[]} command
 * @returns {Promise<void>}
 */
async function tryServer(cwd, site, [program, ...args]) {
  const env = { ...process.env, NODE_ENV: "production" };
  // In a process group of its own, so that it can be stopped the way Ctrl-C stops it.
  const server = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    let url;
    for await (const line of createInterface({
      input: server.stdout,
      signal: AbortSignal.timeout(SERVER_TIMEOUT_MS),
    })) {
      url = line.match(/http:\S+/)?.[0];
      if (url) break;
    }
    assert.ok(url, `${program} printed no address`);
    const page = await (await get(new URL(url), /^text\/html/)).text();
    const script = page.match(/<script[^>]* src="(\.\/[^"]+)"/)?.[1];
    assert.ok(script, "the page loads no script by a relative address");
    await (await get(new URL(script, url), /javascript/)).text();
    const core = readdirSync(join(site, "assets")).find((name) => name.endsWith(".wasm"));
    const served = await (await get(new URL(`assets/${core}`, url), /^application\/wasm$/)).arrayBuffer();
    assert.equal(Buffer.from(served).toString("latin1", 0, 4), "\0asm");
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid, "SIGINT");
    server.stdout.resume();
    await closed;
  }
}

/**
 * @param {string} folder
 * @param {string} source What to hand to `npm install`.
 * @returns {Promise<void>}
 */
async function tryInstall(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);

  for (const name of ["consumer.js", "consumer.ts"]) writeFileSync(join(folder, name), CONSUMER);
  const { hash } = await import(pathToFileURL(join(folder, "consumer.js")).href);
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "consumer.ts", "--noEmit", "--strict", "--lib", "es2022"];
  for (const [module, resolution] of Object.entries({ nodenext: "nodenext", esnext: "bundler" })) {
    execFileSync("node", [...tsc, "--module", module, "--moduleResolution", resolution], {
      cwd: folder,
      stdio: "inherit",
    });
  }

  const ouro = join(folder, "node_modules/.bin/ouro");
  const result = JSON.parse(run(folder, ouro, "run", "--seed", "7", "--moves", "ur.", "--json"));
  assert.deepEqual([result.tick, result.hash], [3, hash]);
  await tryServer(folder, join(folder, "node_modules/ouro-arcade/dist/site"), [ouro, "--port", "0"]);
  console.log(`ok      npm install ${source}`);
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function tryClone(folder) {
  run(root, "git", "clone", "--quiet", root, folder);
  await tryServer(folder, join(folder, "dist/site"), ["npm", "start", "--", "--port", "0"]);
  assert.equal(run(folder, "git", "status", "--porcelain"), "", "npm start changed the clone");
  console.log("ok      npm start in a fresh clone");
}

const scratch = mkdtempSync(join(tmpdir(), "ouro-package-"));
try {
  const tarball = run(root, "npm", "pack", "--silent", "--pack-destination", scratch).trim();
  await tryInstall(join(scratch, "packed"), join(scratch, tarball));
  await tryInstall(join(scratch, "git"), `git+${pathToFileURL(root).href}`);
  await tryClone(join(scratch, "clone"));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
