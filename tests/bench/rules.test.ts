import { expect, it } from "vitest";
import { targetsFor } from "../../cli/bench/targets.ts";
import { javascriptContender } from "../../web/bench/baselines/javascript.ts";
import { coreBytesInUse, coreContender } from "../../web/bench/core.ts";
import { runJob, runScenario } from "../../web/bench/runner.ts";
import { SCENARIOS } from "../../web/bench/scenarios/all.ts";
import { ownRules } from "../../web/bench/scenarios/own-rules.ts";
import { openLaps } from "../../web/bench/scenarios/rules.ts";
import { halfFull } from "../../web/bench/workloads/snake.ts";
import { parseLevel } from "../../web/engine/index.ts";
import { overChannel } from "./remote.ts";

const CONTENDERS = [coreContender, overChannel(javascriptContender)];
const namesIn = ({ results }) => results.map(({ contender }) => contender);
const BATCHES = ["wrap", "sprint", "walls", "peaceful", "portals", "specials", "snakes", "rivals", "planes"].map(
  (rule) => `batch-${rule}`,
);

it.each([
  ...["specials", "sprint", "solo", "record", "step-record", "step-two", "observe", ...BATCHES].map((name) => [
    name,
    "plain",
  ]),
  ...["hash", "reset", "save"].map((name) => [name, "small"]),
  ...["reachable", "reachable-maze", "distances", "distances-maze"].map((name) => [name, "javascript"]),
])("plays %s beside %s, and leaves no game behind", async (scenario, other) => {
  const before = coreBytesInUse();
  expect(namesIn(await runJob({ scenario, size: 32 }, 10, CONTENDERS, 0))).toEqual(["core", other]);
  expect(coreBytesInUse()).toBe(before);
});

it("times the expert's moves, and leaves no game behind", async () => {
  const before = coreBytesInUse();
  const { results } = await runJob({ scenario: "expert", size: 11 }, 10, CONTENDERS, 0);
  expect([results.length, results[0].units > 0, coreBytesInUse()]).toEqual([1, true, before]);
});

it("has a target only for sizes that its scenario takes", () => {
  for (const { scenario, sizes } of targetsFor())
    expect(Math.max(...sizes), scenario).toBeLessThanOrEqual(
      SCENARIOS.find(({ name }) => name === scenario).largestSize,
    );
});

it("fails a game that ends before its ticks are played", async () => {
  const trial = openLaps(halfFull(16), { sprint: 1, tickMs: 1 }, "run");
  await expect(trial.perform(2000)).rejects.toThrow("ticks played was 873, and should have been 2000");
  trial.close();
});

it.each(["reachable", "distances"])("fails %s if the flood stops short", async (scenario) => {
  const openFlood = (setup) => {
    setup.board.grid.fill(1, 2 * setup.board.stride, 3 * setup.board.stride);
    return javascriptContender.openFlood(setup);
  };
  const walledIn = [coreContender, { name: "javascript", openFlood }];
  await expect(runJob({ scenario, size: 32 }, 10, walledIn, 0)).rejects.toThrow("the number of cells reached was");
});

it("records for longer than one replay may be", async () => {
  const trial = openLaps(halfFull(512), { record: true }, "run");
  await trial.perform(21_000_000);
  expect(trial.outcome()).toContain(`tick ${(21_000_000 % 2 ** 23) + 512 ** 2 / 2 - 1} `);
  trial.close();
});

it.each([
  ["a short sprint", { sprint: 1 }],
  ["a game without an end", { peaceful: true, wrap: true, food: 0, record: true }],
  ["an arena", { snakes: 40, width: 64, height: 64, arena: true, specials: true }],
  ["a level with no room", { level: parseLevel("#####\n#>..#\n#####") }],
  ["the last seed", { sprint: 1, obstacles: true, seed: 2 ** 32 - 1 }],
])("times the user's own rules: %s", async (_, options) => {
  const before = coreBytesInUse();
  const scenario = ownRules(options);
  expect(namesIn(await runScenario(scenario, scenario.sizes[0], 10, CONTENDERS, 0))).toEqual(["core", "plain"]);
  expect(coreBytesInUse()).toBe(before);
});

it("starts the user's game again when it ends, and counts only the ticks played", () => {
  const trial = ownRules({ sprint: 1, tickMs: 100 }).cases()[0].open();
  expect(trial.perform(2).units).toBe(2 * 256 * 10);
  trial.close();
});

it("refuses rules that make no game, before anything is measured", () => {
  expect(() => ownRules({ width: 1 })).toThrow("width must be");
});
