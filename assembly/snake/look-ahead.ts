// Snake's part in core/journal.ts. The numbers of the game and its snakes are the frame, so a new field is put back with
// no more code. The grid, the rings and the lists are too large for that: each change to one calls `game.note`.

import { FRAME, NOTE_BYTES, popFrame, pushFrame, reserve, topNote, trimJournal } from "../core/journal";
import { Cursor, copyFields, Pass } from "../core/snapshot";
import { Cause, Cell, Fault, SetupWord } from "../layout";
import { regainTail, uncover } from "./body";
import { mostExpiring } from "./specials";
import { eats, GAME_NUMBER_BYTES, LOOKING_AHEAD, SNAKE_NUMBER_BYTES, Snake, SnakeGame } from "./state";
import { mostTwistNotes } from "./twists/phases";

/** Its move, its meal, and the walls, food and return that may follow from them. */
const NOTES_PER_SNAKE: u64 = 16;
/** Leaving the cell, and the apple that may fall on it. */
const NOTES_PER_SEGMENT: u64 = 2;
/** Leaving the list and the grid, and the apple that may take its place. */
const NOTES_PER_SPECIAL: u64 = 3;

function transferFrame(game: SnakeGame, cursor: Cursor): void {
  inline.always(game.transferBase(cursor));
  cursor.transferFields(game.numbers, GAME_NUMBER_BYTES);
  // The cursor lies in memory, so it steps over all the snakes at once.
  const isSaving = cursor.pass === Pass.save;
  const bytes = <usize>game.snakeCount * SNAKE_NUMBER_BYTES;
  let numbers = game.snake(0).numbers;
  for (let stored = cursor.take(bytes), end = stored + bytes; stored < end; stored += SNAKE_NUMBER_BYTES) {
    const source = select<usize>(numbers, stored, isSaving);
    const target = select<usize>(stored, numbers, isSaving);
    inline.always(copyFields(target, source, SNAKE_NUMBER_BYTES));
    numbers += offsetof<Snake>();
  }
}

export function mark(game: SnakeGame): Fault {
  const cursor = pushFrame(
    game,
    <u32>(game.baseBytes + GAME_NUMBER_BYTES + <usize>game.snakeCount * SNAKE_NUMBER_BYTES),
  );
  if (!cursor) return Fault.outOfMemory;
  transferFrame(game, cursor);
  assert(cursor.at === <u64>changetype<usize>(topNote(game)));
  game.rules |= LOOKING_AHEAD;
  return Fault.none;
}

/** Undoes the notes of the innermost look-ahead, latest first. */
function undoNotes(game: SnakeGame): void {
  // Undoing calls the rules' own functions.
  game.isNoting = false;
  for (let note = topNote(game); note.undo !== FRAME; note = topNote(game)) {
    const at = note.at;
    const value = note.value;
    // Nearly all notes are these two, and a call by index costs more than either.
    if (note.undo === uncover.index) inline.always(uncover(game, at, value));
    else if (note.undo === regainTail.index) inline.always(regainTail(game, at, value));
    else call_indirect<void>(note.undo, game, at, value);
    game.journalUsed -= NOTE_BYTES;
  }
}

/** Ends look-aheads until `depth` are left, and puts the game back as it was when the last of them began. */
export function rewind(game: SnakeGame, depth: u32): void {
  while (game.depth > depth) {
    undoNotes(game);
    transferFrame(game, popFrame(game));
  }
  if (depth === 0) game.rules &= ~LOOKING_AHEAD;
  trimJournal(game);
}

function mayLoseBody(game: SnakeGame, snake: Snake): bool {
  if (!snake.isAlive) return false;
  if (snake.fate === Cause.none) return eats(snake) && load<u8>(snake.target) !== Cell.food;
  return !game.has(SetupWord.peaceful) && (game.snakeCount > 1 || game.has(SetupWord.arena));
}

/** Makes room for all the notes of a tick whose fates are decided. False when memory has run out. */
export function reserveNotes(game: SnakeGame): bool {
  let notes = NOTES_PER_SNAKE * <u64>game.snakeCount + NOTES_PER_SPECIAL * <u64>mostExpiring(game);
  notes += inline.always(mostTwistNotes(game));
  for (let i = 0; i < game.snakeCount; i++) {
    if (mayLoseBody(game, game.snake(i))) notes += NOTES_PER_SEGMENT * <u64>game.snake(i).count;
  }
  return inline.always(reserve(game, notes * NOTE_BYTES));
}
