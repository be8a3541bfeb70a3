// Stored games hold this hash, so it covers what the rules can see and nothing of how memory is laid out.

import { Grid } from "../core/grid";
import { mix } from "../core/hash";
import { findMasked } from "../core/scan";
import { Cell, SetupWord } from "../layout";
import { tickMs } from "./rules";
import { Snake, SnakeGame } from "./state";

function mixCellsOfKind(start: u64, grid: Grid, kind: Cell): u64 {
  let hash = mix(start, kind);
  for (let y = 0; y < grid.height; y++) {
    const end = grid.at(grid.width, y);
    let cell = findMasked(grid.at(0, y), end, <u8>Cell.mask, <u8>kind);
    while (cell < end) {
      hash = mix(hash, grid.pointOf(cell));
      cell = findMasked(cell + 1, end, <u8>Cell.mask, <u8>kind);
    }
  }
  return hash;
}

function mixSnake(start: u64, grid: Grid, snake: Snake): u64 {
  let hash = mix(mix(mix(mix(mix(start, snake.heading), snake.coil), snake.score), snake.cause), snake.count);
  for (let i: u32 = 0; i < snake.count; i++) hash = mix(hash, grid.pointOf(snake.at(i)));
  return hash;
}

export function hash(game: SnakeGame): u64 {
  const grid = game.grid;
  let hash = mix(mix(mix(game.hashBase(), grid.width), grid.height), grid.wraps ? 1 : 0);
  hash = mix(mix(mix(hash, tickMs(game)), game.option(SetupWord.fastestTickMs)), game.option(SetupWord.foodCount));
  hash = mixCellsOfKind(mixCellsOfKind(hash, grid, Cell.wall), grid, Cell.food);
  for (let i = 0; i < game.snakeCount; i++) hash = mixSnake(hash, grid, game.snake(i));
  return hash;
}
