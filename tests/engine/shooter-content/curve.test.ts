// With SEEDS=50 this also prints the tables in docs/shooter.md.

import { beforeAll, describe, expect, test } from "vitest";
import { FIELDS } from "../../../web/engine/shooter/names.ts";
import { attempt, IDLE, mean, seeds } from "./flights.ts";

const DIFFICULTIES = ["easy", "normal", "hard"];
const SEEDS = Number(process.env.SEEDS ?? 4);
const livesLost = (some) => mean(some.map((one) => one.livesLost));

function row(where, stage) {
  const cells = DIFFICULTIES.map((difficulty) => {
    const some = where((one) => one.stage === stage && one.difficulty === difficulty);
    return `${Math.round(100 * mean(some.map((one) => Number(one.cleared))))}%, ${livesLost(some).toFixed(1)}`;
  });
  const seconds = mean(where((one) => one.stage === stage && one.cleared).map((one) => one.seconds));
  return `| ${stage} | ${cells.join(" | ")} | ${Math.round(seconds)} s |`;
}

describe.each(FIELDS)("the %s field", (field) => {
  let attempts = [];
  const where = (wanted) => attempts.filter(wanted);

  beforeAll(() => {
    const games = DIFFICULTIES.flatMap((difficulty) =>
      seeds(5).flatMap((stage) => seeds(SEEDS).map((seed) => ({ field, difficulty, stage, seed }))),
    );
    attempts = games.map((options) => ({ ...options, ...attempt(options) }));
    if (process.env.SEEDS)
      console.log(
        seeds(5)
          .map((stage) => row(where, stage))
          .join("\n"),
      );
  }, SEEDS * 15_000);

  test("the pilot clears stage 1 on easy nearly always", () => {
    const cleared = seeds(30).filter((seed) => attempt({ field, difficulty: "easy", seed }).cleared);
    expect(cleared.length).toBeGreaterThanOrEqual(29);
  });

  test("an idle ship never does", () => {
    expect(seeds(60).filter((seed) => attempt({ field, difficulty: "easy", seed }, IDLE).cleared)).toEqual([]);
  });

  test("each difficulty costs more lives than the one before", () => {
    const [easy, normal, hard] = DIFFICULTIES.map((name) => livesLost(where((one) => one.difficulty === name)));
    expect(normal).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(normal);
  });

  test("the middle stage costs more lives than the first, and the last more again", () => {
    const [first, middle, last] = [1, 3, 5].map((stage) => livesLost(where((one) => one.stage === stage)));
    expect(middle).toBeGreaterThan(first);
    expect(last).toBeGreaterThan(middle);
  });

  test.each(seeds(5))("stage %i takes about two minutes", (stage) => {
    const seconds = where((one) => one.stage === stage && one.cleared).map((one) => one.seconds);
    expect(seconds).not.toEqual([]);
    expect(seconds.filter((length) => length < 95 || length > 160)).toEqual([]);
  });
});
