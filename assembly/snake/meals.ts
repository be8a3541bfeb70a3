// What each food does to the snake that eats it.

import { FoodKind, GHOST_TICKS, SnakeEvent } from "../layout";
import { cover, flip, shorten } from "./body";
import { takeFood } from "./food";
import { forgetSpecial } from "./specials";
import { foodAt, SnakeGame } from "./state";

const GOLD_SCORE: u32 = 5;
const SHRINK_SEGMENTS: u32 = 3;

/** Moves the head onto the food at its target, and returns the food's kind. */
export function eat(game: SnakeGame, index: i32): FoodKind {
  const snake = game.snake(index);
  const cell = snake.target;
  const kind = foodAt(cell);
  const length = snake.length;
  if (kind !== FoodKind.apple) forgetSpecial(game, cell);
  takeFood(game, cell);
  cover(game, index, cell, snake.heading);
  game.eaten++;
  game.announce(SnakeEvent.ate, index, cell, kind);

  if (kind === FoodKind.poison) {
    snake.score >>= 1;
    shorten(game, snake, max<u32>(1, length >> 1));
    return kind;
  }
  snake.score += kind === FoodKind.gold ? GOLD_SCORE : 1;
  if (kind === FoodKind.shrink) shorten(game, snake, max(length, SHRINK_SEGMENTS + 1) - SHRINK_SEGMENTS);
  else if (kind === FoodKind.flip) flip(game, snake);
  else if (kind === FoodKind.ghost) snake.ghostLeft = GHOST_TICKS;
  return kind;
}
