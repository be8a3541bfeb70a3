import { describe, expect, it } from "vitest";
import { createBots, createSnake } from "../../web/engine/index.ts";
import { MODE_NAMES } from "../../web/engine/snake/presets.ts";

const DUELS = 500;
const FIRST_SEED = 1_000_000;
/** A game that is still running by now counts as not won. */
const LAST_TICK = 3000;

function finish(options, strengths, seed, read) {
  const game = createSnake({ ...options, seed });
  const bots = createBots(game, strengths, { seed });
  while (game.status === "running" && game.tick < LAST_TICK) game.run(bots.moves());
  const result = read(game);
  bots.dispose();
  game.dispose();
  return result;
}

describe.each([
  ["the default board", {}],
  ["a match's board", { width: 21, height: 17, food: 2, sprint: 120 }],
])("on %s", (_, board) => {
  it.each([
    ["medium", "easy"],
    ["hard", "medium"],
  ])("%s beats %s in seven duels out of ten", { timeout: 300_000 }, async (stronger, weaker) => {
    let wins = 0;
    for (let duel = 0; duel < DUELS; duel++) {
      const seat = duel % 2;
      const seats = seat === 0 ? [stronger, weaker] : [weaker, stronger];
      if (finish({ ...board, snakes: 2 }, seats, FIRST_SEED + duel, ({ winner }) => winner === seat)) wins++;
      // Lets the test runner hear from its worker.
      if (duel % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    expect(wins).toBeGreaterThanOrEqual(0.7 * DUELS);
  });
});

it.each([
  ["the plain rules", { width: 11, height: 11 }],
  ["Battlesnake's rules", { preset: "battlesnake" }],
])("expert beats hard in four duels out of five on 11×11, under %s", (_, rules) => {
  const duels = DUELS / 5;
  let wins = 0;
  for (let duel = 0; duel < duels; duel++) {
    const seat = duel % 2;
    const seats = seat === 0 ? ["expert", "hard"] : ["hard", "expert"];
    if (finish({ ...rules, snakes: 2 }, seats, FIRST_SEED + duel, ({ winner }) => winner === seat)) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(0.8 * duels);
});

it.each([undefined, ...MODE_NAMES])("alone in the mode %s, none dies early, and easy scores least", (mode) => {
  const [easy, medium, hard] = ["easy", "medium", "hard"].map((strength) =>
    Array.from({ length: 21 }, (_, i) => finish({ mode }, strength, FIRST_SEED + i, ({ score }) => score)).sort(
      (a, b) => a - b,
    ),
  );
  expect(easy[10]).toBeGreaterThanOrEqual(15);
  for (const scores of [medium, hard]) {
    expect(scores[0]).toBeGreaterThanOrEqual(10);
    expect(scores[10]).toBeGreaterThanOrEqual(1.5 * easy[10]);
  }
});
