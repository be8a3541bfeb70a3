// Where and when food falls under Battlesnake's rules.

import { Cell, Move, SEALED, SetupWord } from "../../layout";
import { putFood } from "../food";
import { drawFreeCell } from "../placement";
import { SnakeGame } from "../state";

/** Changes the cells beside the living heads from one byte to another, and counts them. No edge wraps for this. */
function swapBesideHeads(game: SnakeGame, from: u8, to: u8): u32 {
  let count: u32 = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    for (let way = Move.up; way < Move.none && snake.isAlive; way++) {
      const cell = snake.head + game.grid.step(way);
      if (load<u8>(cell) !== from) continue;
      store<u8>(cell, to);
      count++;
    }
  }
  return count;
}

/** On free cells that are beside no head, as far as there are any. Those that are beside one are sealed meanwhile. */
export function scatterFood(game: SnakeGame, count: i32): void {
  const sealed = swapBesideHeads(game, <u8>Cell.empty, <u8>SEALED);
  game.free -= sealed;
  for (let left = count; left > 0 && game.free > 0; left--) putFood(game, drawFreeCell(game, game.grid.origin));
  swapBesideHeads(game, <u8>SEALED, <u8>Cell.empty);
  game.free += sealed;
}

/** Fills up to the minimum, or else may add one. As in the official engine, a chance of 15 comes true 14 times in 100. */
export function spawnFood(game: SnakeGame): void {
  const missing = <i32>(game.option(SetupWord.foodCount) - game.foods);
  const chance = game.option(SetupWord.foodSpawnChance);
  if (missing > 0 || (chance > 0 && game.random.below(100) + 1 < chance)) scatterFood(game, max(missing, 1));
}
