// The built command, in a process of its own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import manifest from "../../package.json";

export const COMMAND = fileURLToPath(new URL(`../../${manifest.bin.ouro}`, import.meta.url));

export function ouro(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8", timeout: 200_000 });
}

export function expectError(args: string[], message: string) {
  const { status, stdout, stderr } = ouro(...args);
  expect(stderr).toMatch(/^ouro: \P{Cc}{1,401}\n$/u);
  expect(stderr).toContain(message);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
}

/** Starts the command, to be stopped when the test ends. */
export function start(...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  onTestFinished(() => void child.kill());
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  return { child, ended: once(child, "close").then(([status]) => ({ status, stderr })) };
}

export async function startServer(...args: string[]) {
  const { child, ended } = start(...args);
  const output = await Promise.race([once(child.stdout, "data").then(String), ended.then(({ stderr }) => stderr)]);
  const url = output.match(/http:\S+/)?.[0];
  if (!url) throw new Error(`The server printed no address: ${output}`);
  return { child, ended, output, url: new URL(url) };
}
