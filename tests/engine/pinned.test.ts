import { expect, test } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { DIRECTIONS } from "../support/model/rules.ts";
import { PINNED } from "../support/pinned.ts";

test.each(PINNED)("$name gives its pinned hash, by run and by step", ({ options, moves, hash }) => {
  const [ran, stepped] = [createSnake(options), createSnake(options)];
  ran.run(Uint8Array.from(moves));
  const directions = moves.map((move) => DIRECTIONS[move]);
  const count = stepped.snakes.length;
  for (let at = 0; at < moves.length; at += count) stepped.step(directions.slice(at, at + count));
  expect([ran.hash(), stepped.hash()]).toEqual([hash, hash]);
});

test("the pinned games eat, and end in every way", () => {
  const games = PINNED.map(({ options }) => createSnake(options));
  for (const [index, game] of games.entries()) game.run(Uint8Array.from(PINNED[index].moves));
  expect(new Set(games.map(({ status }) => status))).toEqual(new Set(["running", "over", "won"]));
  expect(
    PINNED.filter((_, index) => games[index].snakes.every(({ score }) => score === 0)).map(({ name }) => name),
  ).toEqual(["a death"]);
});
