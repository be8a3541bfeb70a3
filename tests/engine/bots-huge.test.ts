// On a huge board the bots find food by the bits of assembly/snake/food-index.ts.

import { expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createBots, createSnake } from "../../web/engine/index.ts";

const HUGE = { width: 803, height: 701, seed: 1 };

test("bots play the same whether or not a restore has made every stretch suspect", () => {
  const before = core.bytesInUse();
  const [kept, restored] = [0, 1].map(() => createSnake({ ...HUGE, snakes: 400, food: 2000, arena: true }));
  const teams = [kept, restored].map((game) => createBots(game, "medium", { seed: 1 }));
  for (let tick = 0; tick < 150; tick++) {
    restored.restore(restored.snapshot());
    kept.run(teams[0].moves());
    restored.run(teams[1].moves());
  }
  expect(kept.snakes.reduce((sum, { score }) => sum + score, 0)).toBeGreaterThan(1000);
  expect(kept.hash()).toBe(restored.hash());
  for (const each of [...teams, kept, restored]) each.dispose();
  expect(core.bytesInUse()).toBe(before);
});

test.each([
  [400, 300, 415, 308],
  [400, 300, 385, 292],
  [400, 64, 400, 41],
  [400, 300, 340, 328],
  [400, 300, 470, 280],
  [3, 9, 0, 0],
  [790, 690, 802, 700],
])("a bot on (%i, %i) goes straight to (%i, %i), though nearer rows have distant food", (x, y, foodX, foodY) => {
  const decoys = Array.from({ length: 13 }, (_, i) => ({ x: (x + 400) % HUGE.width, y: y - 6 + i }));
  const original = createSnake({
    ...HUGE,
    food: [{ x: foodX, y: foodY }, ...decoys],
    snakes: [
      { body: [{ x, y }], direction: foodY > y ? "down" : "up" },
      { body: [{ x: 100, y: 500 }], direction: "right" },
    ],
  });
  for (const game of [original.clone(), original]) {
    const bots = createBots(game, ["medium", undefined], { seed: 1 });
    for (let left = Math.abs(foodX - x) + Math.abs(foodY - y); left > 0; left--) game.run(bots.moves());
    expect(game.snakes[0].head).toEqual({ x: foodX, y: foodY });
    bots.dispose();
    game.dispose();
  }
});
