import fc from "fast-check";
import { expect, it } from "vitest";
import { judge } from "../../cli/bench/judge.ts";
import { javascriptContender } from "../../web/bench/baselines/javascript.ts";
import { openJavascriptStorm } from "../../web/bench/baselines/javascript-storm.ts";
import { coreBytesInUse, coreContender, openCoreStorm } from "../../web/bench/core.ts";
import { planJobs, runJob } from "../../web/bench/runner.ts";
import { bulletViews } from "../../web/engine/shooter/read.ts";
import { LARGEST_STORM, Storm, stormField } from "../../web/engine/shooter/storm.ts";
import { expectRefusal } from "../support/refusals.ts";
import { overChannel } from "./remote.ts";
import { measured } from "./samples.ts";

function ending(player, ticks) {
  player.run(ticks);
  const words = player.describe();
  player.close();
  return words;
}

const skyOf = (bullets, seed) => ({ bullets, seed, ...stormField(bullets) });

it("ends the same through the core's grid, JavaScript's, and every pair", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 1500 }), fc.nat(), fc.nat(20), (bullets, seed, ticks) => {
      const setup = skyOf(bullets, seed);
      const expected = ending(openJavascriptStorm(setup, "pairs"), ticks);
      expect(ending(openCoreStorm(setup), ticks)).toBe(expected);
      expect(ending(openJavascriptStorm(setup, "grid"), ticks)).toBe(expected);
    }),
    { numRuns: 30 },
  );
});

it("ends the same at its largest", () => {
  const setup = skyOf(LARGEST_STORM, 3);
  expect(ending(openCoreStorm(setup), 10)).toBe(ending(openJavascriptStorm(setup, "grid"), 10));
});

it("has 1,000 px² for each bullet, half of them hostile, and replaces those that go", () => {
  const storm = new Storm(10_000, 1);
  storm.run(50);
  const [hash, before] = [storm.hash(), bulletViews(storm)[1].x.slice()];
  storm.run(1);
  expect((storm.width * storm.height) / 10_000).toBeCloseTo(1000, 0);
  expect(bulletViews(storm)).toMatchObject([false, true].map((hostile) => ({ count: 5000, hostile })));
  expect(bulletViews(storm)[1].x.filter((x, i) => x !== before[i]).length).toBeGreaterThan(200);
  expect(storm.hash()).not.toBe(hash);
  storm.dispose();
  expectRefusal(() => storm.run(1), "after dispose()");
  expectRefusal(() => new Storm(LARGEST_STORM + 1, 1), "bullets must be");
});

it("is measured beside both baselines, and fails if one is wrong", async () => {
  const job = { scenario: "storm", size: 1000 };
  const before = coreBytesInUse();
  const { results } = await runJob(job, 10, [coreContender, overChannel(javascriptContender)], 0);
  expect(results.map(({ contender }) => contender)).toEqual(["core", "javascript", "pairs"]);
  const astray = { name: "javascript", openStorm: (setup) => openJavascriptStorm({ ...setup, seed: 2 }, "grid") };
  await expect(runJob(job, 10, [coreContender, astray])).rejects.toThrow("javascript ended on 500 bullets");
  expect(coreBytesInUse()).toBe(before);
});

it("keeps to its own sizes, and is judged on how its time grows", () => {
  expect(planJobs(["storm"], [64]).map(({ size }) => size)).toEqual([1000, 10_000, 100_000]);
  const at = (size, ns) => measured("storm", size, { core: ns });
  expect(judge([at(1000, 2), at(10_000, 26)]).filter(({ value }) => value !== null)).toMatchObject([
    { size: 10_000, value: 13, status: "missed" },
  ]);
});

it("keeps every bullet on a field that it is given", () => {
  const storm = new Storm(5000, 1, { width: 640, height: 480 });
  storm.run(100);
  const onField = bulletViews(storm).map(
    ({ x, y }) => x.filter((at, i) => at >= 0 && at <= 640 << 16 && y[i] >= 0 && y[i] <= 480 << 16).length,
  );
  storm.dispose();
  expect(onField).toEqual([2500, 2500]);
});
