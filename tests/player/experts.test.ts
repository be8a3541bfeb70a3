import { expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { roundOf } from "../../web/engine/snake/rounds.ts";
import { SnakeDriverWithBots } from "../../web/player/snake/with-bots.ts";

const watcher = { beforeTick() {}, afterTick() {}, jump() {} };

function playedAt(frameMs: number) {
  const game = createSnake({ ...roundOf(8, 0, {}), seed: 3 });
  const driver = new SnakeDriverWithBots(game, { strengthOf: () => "expert" });
  const hashes = [];
  while (hashes.length < 30) driver.advance(frameMs, { ...watcher, afterTick: () => hashes.push(game.hash()) });
  const living = game.snakes.filter(({ alive }) => alive).length;
  driver.dispose();
  return { hashes: hashes.slice(0, 30), living };
}

it("has experts play the same game however many frames they have to think in", () => {
  const smooth = playedAt(8);
  expect(smooth.living).toBeGreaterThan(3);
  expect(playedAt(70).hashes).toEqual(smooth.hashes);
});
