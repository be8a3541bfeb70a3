// The rule `dark`: each snake sees only near its head, and near the foods. A meal widens its light, which then shrinks.

import { SetupWord } from "../../layout";
import { eats, SnakeGame } from "../state";

// In cells from the head.
const WIDEST_LIGHT: u16 = 5;
const NARROWEST_LIGHT: u16 = 2;
const WIDENING: u16 = 2;

const TICKS_PER_CELL: u16 = 6;
export const DEEPEST_GLOOM: u16 = (WIDEST_LIGHT - NARROWEST_LIGHT) * TICKS_PER_CELL;

/** Comes after the heads have moved. */
export function changeLights(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (snake.hasMoved && eats(snake)) snake.gloom -= min<u16>(snake.gloom, WIDENING * TICKS_PER_CELL);
    else if (snake.isAlive && snake.gloom < DEEPEST_GLOOM) snake.gloom++;
  }
}

/** The radius of a snake's light, or 0 without the rule. A cell is lit if its middle is less than half a cell beyond. */
export function lightOf(game: SnakeGame, index: i32): i32 {
  return game.has(SetupWord.dark) ? WIDEST_LIGHT - game.snake(index).gloom / TICKS_PER_CELL : 0;
}
