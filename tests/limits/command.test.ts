import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { COMMAND } from "../cli/command.ts";

function ouro(line: string, input?: Buffer) {
  const args = ["--max-old-space-size=512", COMMAND, ...line.split(" ")];
  return spawnSync(process.execPath, args, { encoding: "utf8", timeout: 200_000, input });
}

function expectRefused({ status, stderr }, words: string) {
  expect(stderr).toMatch(/^ouro: .{1,401}\n$/);
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
}

test.for([
  ["run --ticks", 1e9],
  ["run --moves r", 1e9],
  ["run --game shooter --mode original --seed 1 --buttons up", 1e9],
  ["run --width 1024 --height 1024 --ticks 2 --bots easy --snakes", 50_000],
  ["run --autopilot --ticks 1 --games 2 --threads", 64],
] as const)("%s %i", ([line, most]) => {
  const withCount = (count: number) => ouro(`${line}${/--\w+$/.test(line) ? " " : ""}${count}`);
  expect(withCount(most)).toMatchObject({ status: 0, stdout: expect.stringMatching(/\d/) });
  for (const count of [most + 1, most * 10]) expectRefused(withCount(count), String(most));
});

test("--games stops at 1,000,000, which would take minutes to play", () => {
  for (const games of [1e6 + 1, 1e7]) expectRefused(ouro(`run --autopilot --games ${games}`), "from 1 to 1000000,");
});

test("--moves takes as many letters as a command line can hold on any system", () => {
  const { stdout } = ouro(`run --wrap --food 0 --json --moves ${"rd".repeat(15_000)}`);
  expect(JSON.parse(stdout)).toMatchObject({ tick: 30_000, status: "running" });
});

test.for([
  ["level", 4],
  ["verify", 32],
] as const)("%s stops reading a pipe at %i MiB", ([command, mebibytes]) => {
  expectRefused(ouro(`${command} -`, Buffer.alloc(10 * mebibytes * 2 ** 20, "#")), `at most ${mebibytes} MiB`);
});
