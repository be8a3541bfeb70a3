import { describe, expect, it } from "vitest";
import { compare } from "../../web/bench/compare.ts";
import { ROUNDS } from "../../web/bench/measure.ts";
import { medianOf, pairedRatio, verdictOf } from "../../web/bench/statistics.ts";
import { MACHINE, measured, runOf, seeded } from "./samples.ts";

const TRIALS = 2000;

const bell = (random) => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

/** The factor by which one round is off. */
const NOISES = {
  calm: (random) => Math.exp(0.03 * bell(random)),
  wild: (random) => Math.exp(0.7 * bell(random)),
  stalling: (random) => Math.exp(0.03 * bell(random)) * (random() < 0.2 ? 1 + 20 * random() : 1),
  "of two speeds": (random) => Math.exp(0.01 * bell(random)) * (random() < 0.5 ? 2 : 1),
};

/** Rounds for each true time, on a machine whose speed wanders from round to round. */
function roundsOf(times, noise, random) {
  let speed = 1;
  const drift = Array.from({ length: ROUNDS }, () => (speed *= Math.exp(0.1 * bell(random))));
  return times.map((time) => drift.map((factor) => time * factor * noise(random)));
}

function shareOf(happens) {
  const random = seeded(1);
  return Array.from({ length: TRIALS }, () => happens(random)).filter(Boolean).length / TRIALS;
}

it.each([
  [6, 1, 6],
  [9, 2, 8],
  [15, 4, 12],
  [100, 40, 61],
])("puts the median of %i values between those ranked %i and %i, as the sign test's tables do", (count, low, high) => {
  expect(medianOf(Array.from({ length: count }, (_, i) => count - i))).toEqual({ value: (count + 1) / 2, low, high });
});

describe.each(Object.entries(NOISES))("on a machine that is %s", (_, noise) => {
  it("calls equal things different at most one time in twenty", () => {
    const called = (random) => verdictOf(pairedRatio(...roundsOf([1, 1], noise, random))) !== "inconclusive";
    expect(shareOf(called)).toBeLessThan(0.05);
  });

  it("has the true ratio in the interval 19 times in 20, and the ratio of the medians always", () => {
    const holds = (random) => {
      const { value, low, high } = pairedRatio(...roundsOf([1.4, 1], noise, random));
      if (value < low || value > high) throw new Error(`${value} is outside its interval`);
      return low <= 1.4 && 1.4 <= high;
    };
    expect(shareOf(holds)).toBeGreaterThan(0.95);
  });

  it.each([["core"], ["core", "javascript"]])("seldom sees a change between like runs, of %s %s", (...names) => {
    const run = (random) => {
      const speed = 1 + random() / 2;
      const rounds = roundsOf([speed, 1.4 * speed * Math.exp(0.03 * bell(random))], noise, random);
      return runOf([measured("rows", 64, Object.fromEntries(names.map((name, i) => [name, rounds[i]])))]);
    };
    const called = (random) => compare(run(random), run(random)).changes[0].verdict !== "inconclusive";
    expect(shareOf(called)).toBeLessThan(0.01);
  });
});

it.each([
  ["calm", 0.99],
  ["stalling", 0.7],
])("finds a lead of 1.4 on a machine that is %s", (name, least) => {
  const found = (random) => verdictOf(pairedRatio(...roundsOf([1.4, 1], NOISES[name], random))) === "faster";
  expect(shareOf(found)).toBeGreaterThan(least);
});

describe("two runs", () => {
  const changeOf = (before, after) =>
    compare(runOf([measured("rows", 64, before)]), runOf([measured("rows", 64, after)])).changes[0];
  const BEFORE = { core: 2, native: 1, javascript: 4 };

  it.each([
    ["the machine slows down", { core: 6, native: 3, javascript: 12 }, 1, "inconclusive"],
    ["the core slows down", { core: 3, native: 1, javascript: 4 }, 2 / 3, "slower"],
    ["the core gains while the machine slows down", { core: 3, native: 3, javascript: 12 }, 2, "faster"],
    ["one baseline changes", { core: 2, native: 2, javascript: 4 }, 2, "inconclusive"],
    ["the compiler is gone", { core: 1, javascript: 4 }, 2, "faster"],
  ])("are told apart rightly when %s", (_, after, value, verdict) => {
    expect(changeOf(BEFORE, after)).toMatchObject({ value: expect.closeTo(value), verdict });
  });

  it("of the core alone differ only by more than a machine drifts", () => {
    const verdicts = [1.9, 2.1, 0.4].map((core) => changeOf({ core: 1 }, { core }).verdict);
    expect(verdicts).toEqual(["inconclusive", "slower", "faster"]);
  });

  it("are paired by scenario, size and rules, and say where the machines differ", () => {
    const own = (rules) => measured("own", 20, { core: 1 }, { rules });
    const first = runOf([own("wrap"), measured("rows", 64, BEFORE), measured("step", 64, {})]);
    const second = runOf([own("walls"), measured("step", 64, BEFORE)], { machine: { ...MACHINE, cores: 8 } });
    expect(compare(first, second)).toMatchObject({
      changes: [],
      onlyBefore: [{ scenario: "own" }, { scenario: "rows" }],
      onlyAfter: [{ scenario: "own" }, { scenario: "step" }],
      differences: [{ part: "cores", before: "2", after: "8" }],
    });
  });
});
