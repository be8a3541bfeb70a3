// The rule `trail`: the tail never leaves, and each cell that a snake enters is a point. Foods change neither a score nor
// a length, but keep their other effects.

import { endIfGoalReached } from "../ending";
import { SnakeGame } from "../state";

/** False when memory has run out. */
export function makeRoomForTrails(game: SnakeGame): bool {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (snake.isAlive && snake.length > snake.mask && !game.makeRoom(snake, snake.length + 1)) return false;
  }
  return true;
}

/** Comes after the heads have moved. */
export function scoreGround(game: SnakeGame): void {
  let bestScore: u32 = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    if (game.snake(i).hasMoved) bestScore = max(bestScore, ++game.snake(i).score);
  }
  endIfGoalReached(game, bestScore);
}
