// Snake's part in core/journal.ts. The numbers of the game and its snakes are the frame, so a new field is put back with
// no more code. The grid, the rings and the lists are too large for that: each change to one calls `game.note`.

import { NOTE_BYTES, reserve } from "../core/journal";
import { Cursor } from "../core/snapshot";
import { Cause, Cell, SetupWord } from "../layout";
import { eats } from "./collisions";
import { GAME_NUMBER_BYTES, LOOKING_AHEAD, SNAKE_NUMBER_BYTES, Snake, SnakeGame } from "./state";

/** Its move, its meal, and the walls, food and return that may follow from them. */
const NOTES_PER_SNAKE: u64 = 16;
/** Leaving the cell, and the apple that may fall on it. */
const NOTES_PER_SEGMENT: u64 = 2;
/** Leaving the list and the grid, and the apple that may take its place. */
const NOTES_PER_SPECIAL: u64 = 3;

export function transferFrame(game: SnakeGame, cursor: Cursor): void {
  game.rules = game.depth > 0 ? game.rules | LOOKING_AHEAD : game.rules & ~LOOKING_AHEAD;
  game.transferBase(cursor);
  cursor.transferFields(game.numbers, GAME_NUMBER_BYTES);
  for (let i = 0; i < game.snakeCount; i++) cursor.transferFields(game.snake(i).numbers, SNAKE_NUMBER_BYTES);
}

function mayLoseBody(game: SnakeGame, snake: Snake): bool {
  if (!snake.isAlive) return false;
  if (snake.fate === Cause.none) return eats(snake) && load<u8>(snake.target) !== Cell.food;
  return !game.has(SetupWord.peaceful) && (game.snakeCount > 1 || game.has(SetupWord.arena));
}

/** Makes room for all the notes of a tick whose fates are decided. False when memory has run out. */
export function reserveNotes(game: SnakeGame): bool {
  let notes = NOTES_PER_SNAKE * <u64>game.snakeCount + NOTES_PER_SPECIAL * <u64>game.specialCount;
  for (let i = 0; i < game.snakeCount; i++) {
    if (mayLoseBody(game, game.snake(i))) notes += NOTES_PER_SEGMENT * <u64>game.snake(i).count;
  }
  return reserve(game, notes * NOTE_BYTES);
}
