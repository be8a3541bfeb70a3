// Which snake is moving onto a cell in this tick: a hash table of snakes by their targets, at most a quarter full.
// Heads that meet find each other here, so no snake is ever compared with all the others.

import { NOBODY, SnakeGame } from "./state";

const SLOT_BYTES: u32 = 4;

function slotBits(game: SnakeGame): u32 {
  return 34 - clz<u32>(game.snakeCount - 1);
}

export function claimBytes(game: SnakeGame): u32 {
  return SLOT_BYTES << slotBits(game);
}

export function forgetClaims(game: SnakeGame): void {
  memory.fill(game.claims, <u8>NOBODY, claimBytes(game));
}

/** The address of the index of the snake that claims `cell`. It holds `NOBODY` until one is stored there. */
export function claimOn(game: SnakeGame, cell: usize): usize {
  const bits = slotBits(game);
  let slot = (<u32>cell * 0x9e3779b9) >> (32 - bits);
  let index = load<i32>(game.claims + slot * SLOT_BYTES);
  while (index !== NOBODY && game.snake(index).target !== cell) {
    slot = (slot + 1) & ((1 << bits) - 1);
    index = load<i32>(game.claims + slot * SLOT_BYTES);
  }
  return game.claims + slot * SLOT_BYTES;
}
