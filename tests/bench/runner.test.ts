import { describe, expect, it } from "vitest";
import { javascriptContender } from "../../web/bench/baselines/javascript.ts";
import { tutorialContender } from "../../web/bench/baselines/tutorial.ts";
import { coreBytesInUse, coreContender } from "../../web/bench/core.ts";
import { duration } from "../../web/bench/format.ts";
import { leastRoundMs, measure, ROUNDS } from "../../web/bench/measure.ts";
import { planJobs, runJob } from "../../web/bench/runner.ts";
import { lapCases } from "../../web/bench/scenarios/one-snake.ts";
import { median, spread } from "../../web/bench/statistics.ts";
import { halfFull } from "../../web/bench/workloads/snake.ts";
import { overChannel } from "./remote.ts";

/** With no least length of a round, results do not depend on how fast or steady the machine is. */
const ANY_ROUND = 0;
const ALL = [coreContender, overChannel(javascriptContender), tutorialContender];
const RACES = ["rows", "columns", "game", "food", "count", "step", "snapshot"];

/** The contender with some of its player's methods replaced. */
function altered(contender, change) {
  return {
    ...contender,
    async open(workload) {
      const player = await contender.open(workload);
      return { ...player, ...change(player) };
    },
  };
}

describe("the contenders", () => {
  it.each(RACES.flatMap((scenario) => [16, 22].map((size) => ({ scenario, size }))))(
    "end on the core's board in $scenario at $size, and leave no game behind",
    async (job) => {
      const before = coreBytesInUse();
      const { results } = await runJob(job, 10, ALL, ANY_ROUND);
      expect(results.map(({ contender }) => contender)).toEqual(["core", "javascript", "tutorial"]);
      expect(results[1].units).toBe(results[0].units);
      for (const { rounds } of results) expect(rounds).toHaveLength(ROUNDS);
      expect(coreBytesInUse()).toBe(before);
    },
  );

  it.each([
    ["rows", (player) => ({ run: (ticks) => player.run(ticks + 1) })],
    ["step", (player) => ({ step: (ticks) => player.step(ticks - 1) })],
    ["columns", (player) => ({ board: () => ({ ...player.board(), digest: 0 }) })],
    ["game", (player) => ({ replay: (times, ticks) => player.replay(times, ticks - 1) })],
    ["food", (player) => ({ replay: (times) => player.replay(times, 1000) })],
    ["count", (player) => ({ replay: (times, ticks) => player.replay(times, ticks - 1) })],
    ["snapshot", (player) => ({ replay: (_, ticks) => player.run(ticks) })],
  ])("fail %s if one is wrong, be it quick or slow", async (scenario, change) => {
    for (const contender of [javascriptContender, tutorialContender])
      await expect(runJob({ scenario, size: 16 }, 10, [coreContender, altered(contender, change)])).rejects.toThrow(
        `${scenario} at 16: ${contender.name} ended on tick`,
      );
  });

  it("fail if one takes another way for the same number of ticks", async () => {
    const astray = { name: "javascript", open: ({ side }) => javascriptContender.open(halfFull(side, true)) };
    await expect(runJob({ scenario: "rows", size: 16 }, 10, [coreContender, astray])).rejects.toThrow("ended on");
  });

  it("fail if one does nothing at all", async () => {
    const idle = { name: "tutorial", open: () => ({ perform: (units) => ({ ms: 0, units }), close() {} }) };
    await expect(measure([idle], 60_000)).rejects.toThrow("tutorial takes no time");
  });

  it("are not compared on the first board after whole laps", async () => {
    const workload = halfFull(16);
    const first = javascriptContender.open(workload).board();
    const trial = await lapCases(workload, [javascriptContender], "run")[0].open();
    await trial.perform(2 * 16 * 16);
    expect(await trial.outcome()).not.toContain(first.digest.toString(16));
  });

  it("give no results, and free what they had, when memory runs out", async () => {
    const before = coreBytesInUse();
    const greedy = overChannel({ open: () => new Uint8Array(2 ** 53) });
    const measurement = await runJob({ scenario: "rows", size: 16 }, 10, [coreContender, greedy]);
    expect(measurement).toMatchObject({ outOfMemory: true, results: [] });
    expect(coreBytesInUse()).toBe(before);
  });
});

it("interleaves the rounds, so that a drift leaves the ratio alone", async () => {
  const calls = [];
  const benchCase = (name, factor) => {
    let count = 0;
    const perform = (units) => {
      calls.push(name);
      return { ms: ++count * factor * units, units };
    };
    return { name, open: () => ({ perform, outcome: () => "", memory: () => ({}), close() {} }) };
  };
  const [core, other] = await measure([benchCase("core", 1), benchCase("native", 3)], 0.0001);
  expect(calls.slice(-2 * ROUNDS).slice(0, 4)).toEqual(["core", "native", "native", "core"]);
  expect(core.ratio).toBe(1);
  expect(other.ratio).toBeCloseTo(3);
});

describe("a round's length", () => {
  const benchCase = (perform) => ({
    name: "core",
    open: () => ({ perform, outcome: () => "", memory: () => ({}), close() {} }),
  });

  it("follows the time reported, however long the answer takes to come", async () => {
    const late = (units) => new Promise((answer) => setTimeout(answer, 3, { ms: units / 1e5, units }));
    const [{ units }] = await measure([benchCase(late)], 18, 0.005);
    expect(units / ROUNDS).toBe(1e5);
  });

  it.each([0.1, 1])("is many steps of a clock that moves by %f ms", async (step) => {
    let reads = 0;
    const leastMs = leastRoundMs(() => Math.floor(reads++ / 7) * step);
    expect(leastMs).toBeCloseTo(25 * step);
    const coarse = (units) => ({ ms: Math.floor(units / 1e5 / step) * step, units });
    const [{ ns }] = await measure([benchCase(coarse)], 10, leastMs);
    expect(Math.abs(ns / 10 - 1)).toBeLessThan(0.04);
  });

  it("is not drawn out by the slow first readings of a fine clock", () => {
    let [reads, time] = [0, 0];
    expect(leastRoundMs(() => (time += reads++ < 10 ? 0.05 : 0.001))).toBeCloseTo(0.025, 4);
  });

  it("is found again when the work becomes quicker after warming up", async () => {
    let calls = 0;
    const [{ ns, units }] = await measure(
      [benchCase((units) => ({ ms: ++calls > 4 ? units / 100 : units, units }))],
      12,
      1,
    );
    expect([ns, units / ROUNDS]).toEqual([1e4, 200]);
  });

  it("is found when the warm-up is stalled", async () => {
    let calls = 0;
    const stalled = (units) => ({ ms: units / 10 + (++calls % 17 < 5 ? 30 : 0), units });
    const [{ ns }] = await measure([benchCase(stalled)], 100, 2.5);
    expect(ns).toBeCloseTo(1e5);
  });

  it("gives no figure if it cannot be made long enough", async () => {
    expect(
      await measure([benchCase((units) => ({ ms: units / 100, untimedMs: units * 60, units }))], 1000, 2.5),
    ).toEqual([]);
  });
});

it("plans each scenario's own sizes, or those of the given ones that it takes", () => {
  expect(planJobs(["game"]).map(({ size }) => size)).toEqual([16, 32, 64]);
  expect(planJobs(["game", "rows"], [512, 16, 16])).toEqual([
    { scenario: "rows", size: 16 },
    { scenario: "rows", size: 512 },
    { scenario: "game", size: 16 },
  ]);
  const onBoards = planJobs().filter(({ scenario }) => scenario !== "storm" && scenario !== "arena");
  expect(onBoards.filter(({ scenario, size }) => scenario === "leak" || size > 4096)).toEqual([]);
});

it("sums up and words the figures", () => {
  expect([median([9, 1, 4]), median([1, 2, 4, 9]), spread([100, 2, 4, 5, 1])]).toEqual([4, 3, 0.75]);
  expect([0.5, 2.345, 999.7, 2.5e6, 4e12].map(duration)).toEqual(["0.5 ns", "2.35 ns", "1 µs", "2.5 ms", "4,000 s"]);
});

it("holds JavaScript to the core's board through a count of many stretches", async () => {
  const { results } = await runJob({ scenario: "count", size: 1000 }, 10, ALL, ANY_ROUND);
  expect(results.map(({ contender }) => contender)).toEqual(["core", "javascript"]);
});
