import { expect, it } from "vitest";
import { judge } from "../../cli/bench/judge.ts";
import { coreBytesInUse, coreContender } from "../../web/bench/core.ts";
import { planJobs, runJob } from "../../web/bench/runner.ts";
import { arena } from "../../web/bench/scenarios/crowds.ts";
import { around } from "./samples.ts";

it("is measured with long snakes, whose memory follows their lengths, and leaves none taken", async () => {
  const before = coreBytesInUse();
  const { results } = await runJob({ scenario: "arena", size: 1000 }, 10, [coreContender], 0);
  expect(results.map(({ contender }) => contender)).toEqual(["core", "plain"]);
  expect(results[0].meanLength).toBeGreaterThanOrEqual(50);
  expect(results[0].bytesPerSegment).toBeGreaterThan(4);
  expect(results[0].bytesPerSegment).toBeLessThan(16);
  expect(coreBytesInUse()).toBe(before);
});

it("keeps the mean length up however long it is measured", () => {
  const trial = arena.cases(1000, [])[0].open();
  expect(trial.perform(1200).units).toBe(1200);
  expect(trial.memory().meanLength).toBeGreaterThanOrEqual(50);
  trial.close();
});

it("keeps to its own sizes, and is judged on time, growth and length", () => {
  expect(planJobs(["arena"], [64]).map(({ size }) => size)).toEqual([1000, 10_000]);
  const at = (size, ns, meanLength) => ({
    scenario: "arena",
    size,
    results: [{ contender: "core", rounds: around(ns), meanLength }],
  });
  expect(judge([at(1000, 2e5, 49), at(10_000, 3e6, 60)]).filter(({ value }) => value !== null)).toMatchObject([
    { value: 49, status: "missed" },
    { value: 60, status: "met" },
    { value: 3, status: "met" },
    { value: 15, status: "missed" },
  ]);
});
