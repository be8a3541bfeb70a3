import { expect, it } from "vitest";
import { judge } from "../../cli/bench/judge.ts";
import { openJavascriptBatch } from "../../web/bench/baselines/javascript-batch.ts";
import { coreBytesInUse, coreContender, openCoreBatch } from "../../web/bench/core.ts";
import { runJob } from "../../web/bench/runner.ts";
import { expectError, ouro } from "../cli/command.ts";
import { measured } from "./samples.ts";

it("JavaScript shows all that the core shows, through thousands of episodes", () => {
  const [core, script] = [openCoreBatch(70), openJavascriptBatch(70)];
  const seen = new Set();
  for (let steps = 0; steps < 100; steps++) {
    core.run(steps);
    script.run(steps);
    expect(script.describe()).toBe(core.describe());
    seen.add(core.describe());
  }
  expect(seen.size).toBe(100);
  core.close();
});

it("so it does after a long run, in which some snakes circle without eating", () => {
  const [core, script] = [openCoreBatch(1024), openJavascriptBatch(1024)];
  for (const player of [core, script]) player.run(20_000);
  expect(script.describe()).toBe(core.describe());
  core.close();
});

it("fails a contender that is a step out, and leaves no batch behind", async () => {
  const before = coreBytesInUse();
  const openBatch = (games) => {
    const player = openJavascriptBatch(games);
    player.run(1);
    return player;
  };
  const run = runJob({ scenario: "batch", size: 1024 }, 10, [coreContender, { name: "javascript", openBatch }]);
  await expect(run).rejects.toThrow("batch at 1024: javascript ended on");
  expect(coreBytesInUse()).toBe(before);
});

it("asks 1.7 times one thread's speed of two", () => {
  const verdict = (ratio, threads) => judge([measured("batch", 1024, { core: 1, threads: ratio })], threads).at(-1);
  expect(verdict(0.5, 2)).toMatchObject({ value: 2, limit: 1.7, status: "met" });
  expect(verdict(0.5, 4)).toMatchObject({ value: 2, limit: 3.4, status: "missed" });
});

it("ouro bench --threads counts every thread's steps, in batch alone", () => {
  const { status, stdout, stderr } = ouro(
    ..."bench --scenarios batch,game --sizes 16 --threads 3 --time 10 --json".split(" "),
  );
  expect(status, stderr).toBe(0);
  const [game, { results }] = JSON.parse(stdout).measurements;
  expect(game.results.map(({ contender }) => contender)).not.toContain("threads");
  expect(results.map(({ contender, units }) => [contender, units / results[0].units])).toEqual([
    ["core", 1],
    ["javascript", 1],
    ["threads", 3],
  ]);
});

it.each([
  ["--threads 0", "--threads must be a whole number from 1 to 64, not 0"],
  ["--threads 65", "not 65"],
  ["--threads 2 --scenarios rows", "--threads is for the scenario batch"],
])("ouro bench refuses %s", (line, message) => expectError(["bench", ...line.split(" ")], message));
