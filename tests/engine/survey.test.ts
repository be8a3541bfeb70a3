import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createSnake } from "../../web/engine/index.ts";
import { blocksOver, Survey } from "../../web/engine/snake/map.ts";
import { nearestFood } from "../../web/engine/snake/survey.ts";

const COLOURS = {
  floor: [1, 2, 3],
  wall: [4, 5, 6],
  food: [7, 8, 9],
  portal: [14, 15, 16],
  body: [
    [10, 0, 0],
    [11, 0, 0],
    [12, 0, 0],
    [13, 0, 0],
  ],
};
const KIND_OF_RED = { 1: "empty", 4: "wall", 7: "food", 10: "snake", 11: "snake", 12: "snake", 13: "snake" };

const games = fc
  .record({
    width: fc.integer({ min: 3, max: 150 }),
    height: fc.integer({ min: 3, max: 90 }),
    border: fc.boolean(),
    food: fc.integer({ min: 0, max: 40 }),
    seed: fc.nat(),
    moves: fc.uint8Array({ min: 0, max: 4, maxLength: 60 }),
  })
  .map(({ moves, ...options }) => {
    const game = createSnake(options);
    game.run(moves);
    return game;
  });

function strongestKind(game, blockX, blockY, level) {
  const kinds = new Set();
  for (let y = blockY << level; y < Math.min(game.height, (blockY + 1) << level); y++) {
    for (let x = blockX << level; x < Math.min(game.width, (blockX + 1) << level); x++) kinds.add(game.cell(x, y));
  }
  return ["snake", "wall", "food", "empty"].find((kind) => kinds.has(kind));
}

describe("a survey", () => {
  it("gives each block of any window, at any level, the colour of the strongest kind in it", () => {
    const property = fc.property(games, fc.integer({ min: 0, max: 7 }), fc.nat(), fc.nat(), (game, level, a, b) => {
      const survey = new Survey(game);
      const window = { left: a % game.width, top: b % game.height, right: game.width, bottom: game.height };
      const blocks = blocksOver(window, level);
      const pixels = survey.pixels(blocks, level, COLOURS);
      const expected = [];
      for (let y = blocks.top; y < blocks.bottom; y++) {
        for (let x = blocks.left; x < blocks.right; x++) expected.push(strongestKind(game, x, y, level));
      }
      expect([...pixels.filter((_, i) => i % 4 === 0)].map((red) => KIND_OF_RED[red])).toEqual(expected);
      survey.dispose();
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("colours a body by its heading, in opaque RGBA", () => {
    const game = createSnake({
      width: 2,
      height: 2,
      food: 0,
      snakes: [{ body: [{ x: 0, y: 0 }], direction: "right", length: 3 }],
    });
    game.step();
    game.step("down");
    const pixels = new Survey(game).pixels({ left: 0, top: 0, right: 2, bottom: 2 }, 0, COLOURS);
    expect([...pixels]).toEqual([11, 0, 0, 255, 11, 0, 0, 255, 1, 2, 3, 255, 12, 0, 0, 255]);
  });

  it("shows the board as it was when that part of the map was refreshed, and gives its memory back", () => {
    const game = createSnake({
      width: 32,
      height: 8,
      food: 0,
      snakes: [{ body: [{ x: 0, y: 0 }], direction: "right" }],
    });
    const before = core.bytesInUse();
    const survey = new Survey(game);
    const reds = () => [
      ...survey.pixels({ left: 0, top: 0, right: 4, bottom: 1 }, 3, COLOURS).filter((_, i) => i % 4 === 0),
    ];
    game.run(new Uint8Array(20).fill(4));
    expect(reds()).toEqual([10, 1, 1, 1]);
    survey.refresh({ left: 20, top: 0, right: 21, bottom: 1 });
    expect(reds()).toEqual([10, 1, 10, 1]);
    survey.dispose();
    expect(core.bytesInUse()).toBe(before);
  });
});

it("finds the nearest food", () => {
  const property = fc.property(games, fc.nat(), fc.nat(), (game, a, b) => {
    const from = { x: a % game.width, y: b % game.height };
    const steps = ({ x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y);
    const found = nearestFood(game, from);
    expect(found ? steps(found) : Number.POSITIVE_INFINITY).toBe(Math.min(...game.food().map(steps)));
    if (found) expect(game.cell(found.x, found.y)).toBe("food");
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
