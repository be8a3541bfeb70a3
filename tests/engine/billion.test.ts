// The largest board, played for real. It takes a little over 3 GiB of memory.

import { afterAll, expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createAutopilot, createBots, createSnake, Move, playReplay } from "../../web/engine/index.ts";
import { Survey } from "../../web/engine/snake/map.ts";
import { nearestFood } from "../../web/engine/snake/survey.ts";
import { expectRefusal } from "../support/refusals.ts";

const SIDE = 32_768;
const LAST = SIDE - 1;
const HALF = SIDE ** 2 / 2;
const BOARD = { seed: 1, width: SIDE, height: SIDE };

const atStart = core.bytesInUse();
afterAll(() => expect(core.bytesInUse()).toBe(atStart));

/** Right along one row and left along the next, from the first column to the first column. */
const TWO_ROWS = new Uint8Array(2 * SIDE).fill(Move.right).fill(Move.left, SIDE);
TWO_ROWS[LAST] = TWO_ROWS[2 * SIDE - 1] = Move.down;

test("a snake of half the board crosses it, and what does not fit beside it is refused", () => {
  using small = createSnake({ seed: 1 });
  const snakes = [{ body: [{ x: 0, y: 0 }], direction: "right", length: HALF }];
  const options = { ...BOARD, snakes, food: [{ x: 0, y: LAST }] };
  using game = createSnake(options);
  const [snake] = game.snakes;
  for (let y = 0; y < SIDE - 2; y += 2) game.run(TWO_ROWS);
  game.run(TWO_ROWS.subarray(0, 2 * SIDE - 2));

  const tail = { x: 0, y: SIDE / 2 - 1 };
  expect([game.tick, snake.length, snake.head]).toEqual([2 * HALF - 2, HALF, { x: 1, y: LAST }]);
  expect(snake.body(HALF - 2)).toEqual([{ x: 0, y: SIDE / 2 }, tail]);
  expect([game.cell(0, tail.y), game.cell(1, tail.y), game.cell(LAST, LAST)]).toEqual(["snake", "empty", "snake"]);
  expect(nearestFood(game, { x: LAST, y: 0 })).toEqual({ x: 0, y: LAST });

  const survey = new Survey(game);
  const [dark, light] = [0, 255].map((red) => [red, 0, 0]);
  const colours = { floor: dark, wall: dark, food: dark, portal: dark, body: [light, light, light, light] };
  const pixels = survey.pixels({ left: 3, top: 0, right: 4, bottom: 4 }, 13, colours);
  expect(pixels.filter((_, i) => i % 4 === 0)).toEqual(Uint8ClampedArray.of(0, 0, 255, 255));
  survey.dispose();

  const tooMuch = [
    () => game.step("left"),
    () => game.clone(),
    () => game.snapshot(),
    () => createSnake(options),
    () => createSnake({ ...BOARD, snakes: 2 }),
  ];
  for (const call of tooMuch) expectRefusal(call, "out of memory");
  using pilot = createAutopilot(game);
  using bots = createBots(game, "hard");
  expect([pilot.next(), bots.moves()[0], game.tick]).toEqual(["left", Move.left, 2 * HALF - 2]);
  game.step("down");
  expect(game.events()).toEqual([{ type: "died", snake: 0, x: 1, y: SIDE, cause: "wall" }]);
  small.step();
  expect(small.tick).toBe(1);
});

test("a snake that covers more than half of it is refused", () => {
  const snakes = [{ body: [{ x: 0, y: 0 }], direction: "right", length: HALF + 1 }];
  expectRefusal(() => createSnake({ ...BOARD, snakes }), "out of memory");
});

test("two snakes wrap round its far corner, and know their cells", () => {
  const snakes = ["right", "down"].map((direction, i) => ({ body: [{ x: LAST - i, y: LAST }], direction, length: 2 }));
  using game = createSnake({ ...BOARD, wrap: true, snakes });
  game.step();
  expect(game.snakes.map(({ head }) => head)).toEqual([
    { x: 0, y: LAST },
    { x: LAST - 1, y: 0 },
  ]);
  expect([game.owner(LAST, LAST), game.owner(LAST - 1, LAST)]).toEqual([0, 1]);
});

test("the autopilot eats on it, and its snapshot and replay give the same game", () => {
  using game = createSnake({ ...BOARD, food: 100, record: true });
  const start = game.snapshot();
  using pilot = createAutopilot(game);
  pilot.run(30_000);
  const [hash, end, replay] = [game.hash(), game.snapshot(), game.replay()];
  expect(game.score).toBeGreaterThan(0);
  game.restore(start);
  expect(game.score).toBe(0);
  game.restore(end);
  using replayed = playReplay(replay);
  expect([game.hash(), replayed.hash()]).toEqual([hash, hash]);
});
