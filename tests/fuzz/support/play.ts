import assert from "node:assert/strict";
import { createBots, createSnake, playReplay, type SnakeOptions } from "../../../web/engine/index.ts";
import { attempt, isRefusal } from "./fuzz.ts";

/** Options that a reader let through are refused, or make a game that plays and whose replay holds. */
export function playsOrRefuses(options: SnakeOptions, ticks = 12): boolean {
  const game = attempt(() => createSnake({ ...options, seed: options.seed ?? 1, record: true }));
  if (isRefusal(game)) return false;
  const bots = createBots(game, "medium", { seed: 1 });
  for (let tick = 0; tick < ticks; tick++) game.run(bots.moves());
  const text = attempt(() => game.replay());
  if (isRefusal(text)) assert.match(text.message, /too large for a replay/);
  else {
    const again = playReplay(text);
    assert.equal(again.hash(), game.hash());
    again.dispose();
  }
  bots.dispose();
  game.dispose();
  return true;
}
