// A driver for the menus' pictures. It only has to look as if it meant it.

import type { Direction, SnakeGame } from "../../../engine/index.ts";
import { VECTORS } from "../../../paint/snake/directions.ts";

export function towardsFood(game: SnakeGame): Direction | undefined {
  const { head, direction } = game.snakes[0];
  const [food = head] = game.food();
  const cost = (move: Direction): number =>
    Math.abs(head.x + VECTORS[move].x - food.x) +
    Math.abs(head.y + VECTORS[move].y - food.y) -
    Number(move === direction) / 2;
  return game.safeMoves().sort((a, b) => cost(a) - cost(b))[0];
}

/** Plays on until the score is reached and the next food has had time to appear, with further seeds if need be. */
export function playUpTo(game: SnakeGame, score: number): void {
  const lastTick = game.width * game.height * score;
  for (let attempts = 20; attempts > 0; attempts--) {
    while (game.status === "running" && game.score < score && game.tick < lastTick) game.step(towardsFood(game));
    game.step(towardsFood(game));
    if (game.status === "running") return;
    game.reset((game.seed + 1) % 2 ** 32);
  }
}
