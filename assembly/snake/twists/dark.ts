// The rule `dark`: each snake sees only near its head, and near the foods. A meal widens its light, which then shrinks.

import { Grid, kindOf } from "../../core/grid";
import { Cell, SetupWord } from "../../layout";
import { eats, SnakeGame } from "../state";
import { CHEST, CRATE } from "./pieces";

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

/** How many cells apart two on one line are, by the shorter way if the board wraps. */
function gap(difference: i32, side: i32, wraps: bool): i32 {
  return wraps ? min(abs(difference), side - abs(difference)) : abs(difference);
}

/** Whether the light of snake `index` reaches the cell that is so far from its head. */
export function isInLight(game: SnakeGame, index: i32, dx: i32, dy: i32): bool {
  const grid = game.grid;
  const across = gap(dx, grid.width, grid.wraps);
  const down = gap(dy, grid.height, grid.wraps);
  const radius = lightOf(game, index);
  return max(across, down) <= radius && across * across + down * down <= radius * (radius + 1);
}

/** Whether a food, a chest or a crate lies on this cell or on one of the eight round it. Marks are not in the grid. */
export function isBesideGlow(grid: Grid, x: i32, y: i32): bool {
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const isOnBoard = <u32>column < <u32>grid.width && <u32>row < <u32>grid.height;
      if (!isOnBoard && !grid.wraps) continue;
      const cell = isOnBoard
        ? grid.at(column, row)
        : grid.at((column + grid.width) % grid.width, (row + grid.height) % grid.height);
      if (kindOf(cell) === Cell.food || load<u8>(cell) === CHEST || load<u8>(cell) === CRATE) return true;
    }
  }
  return false;
}
