// Every change to a body. Each keeps the ring, the grid, the owners and the count of free cells in step.
// The undoing goes by a ring's ends and never by its slots, so a ring that grows in a look-ahead may stay grown.

import { opposite } from "../core/grid";
import { Move, SEALED, SetupWord } from "../layout";
import { bodyByte, FLIP_WORK, headingAt, restoreCell, Snake, SnakeGame } from "./state";

/** Only a level has sealed floor. Elsewhere the cell is not read, which on a huge board would wait for memory. */
function floorUnder(game: SnakeGame, cell: usize): u8 {
  return game.has(SetupWord.isLevel) ? load<u8>(cell) & <u8>SEALED : 0;
}

/** Puts a new head on a cell of empty floor. */
export function cover(game: SnakeGame, index: i32, cell: usize, heading: Move): void {
  if (!ASC_NO_ASSERT) assert((load<u8>(cell) & ~SEALED) === 0);
  game.note(uncover, cell, index);
  const floor = floorUnder(game, cell);
  store<u8>(cell, floor | bodyByte(heading));
  game.setOwner(cell, index);
  game.snake(index).push(cell);
  if (!floor) game.free--;
}

export function uncover(game: SnakeGame, cell: usize, index: u32): void {
  store<u8>(cell, load<u8>(cell) & SEALED);
  game.snake(index).pop();
}

/** Frees the tail's cell, whatever is coiled on it. */
export function vacateTail(game: SnakeGame, snake: Snake): void {
  if (game.isNoting) game.note(regainTail, snake.tail, (game.ownerOf(snake.tail) << 8) | load<u8>(snake.tail));
  const cell = snake.shift();
  const floor = floorUnder(game, cell);
  store<u8>(cell, floor);
  if (!floor) game.free++;
}

export function regainTail(game: SnakeGame, cell: usize, indexAndByte: u32): void {
  const index = <i32>(indexAndByte >> 8);
  store<u8>(cell, indexAndByte);
  game.setOwner(cell, index);
  game.snake(index).unshift(cell);
}

/** One segment fewer: out of the coil, as long as there is one. */
export function dropSegment(game: SnakeGame, snake: Snake): void {
  if (snake.coil > 0) snake.coil--;
  else inline.always(vacateTail(game, snake));
}

export function shorten(game: SnakeGame, snake: Snake, length: u32): void {
  snake.coil -= min(snake.coil, snake.length - length);
  while (snake.count > length) vacateTail(game, snake);
}

/** Swaps head and tail. The headings in the cells lead back through portals and walls too. A coil goes to the new tail. */
export function flip(game: SnakeGame, snake: Snake): void {
  // A second flip brings back all but the heading with which the tail's cell was entered.
  game.note(restoreCell, snake.tail, load<u8>(snake.tail));
  game.note(flipBack, changetype<usize>(snake));
  game.work += FLIP_WORK * <u64>snake.count;
  for (let i: u32 = 0; i < snake.count; i++) {
    const cell = snake.at(i);
    const wayOut = headingAt(snake.at(min(i + 1, snake.count - 1)));
    store<u8>(cell, (load<u8>(cell) & SEALED) | bodyByte(opposite(wayOut)));
  }
  snake.reverse();
  snake.heading = headingAt(snake.head);
}

function flipBack(game: SnakeGame, snake: usize, _value: u32): void {
  flip(game, changetype<Snake>(snake));
}

/** Snapshots and clones leave the owners out, since the rings tell them. */
export function markOwners(game: SnakeGame): void {
  if (!game.owners) return;
  for (let index = 0; index < game.snakeCount; index++) {
    const snake = game.snake(index);
    for (let i: u32 = 0; i < snake.count; i++) game.setOwner(snake.at(i), index);
  }
}

/** The point of one segment, counted from the head. Coiled segments lie on the tail's cell. */
export function segment(game: SnakeGame, index: i32, fromHead: u32): u32 {
  const snake = game.snake(index);
  if (snake.count === 0) return snake.diedAt;
  return game.grid.pointOf(snake.at(fromHead < snake.count ? snake.count - 1 - fromHead : 0));
}

export function listSegments(game: SnakeGame, index: i32, start: u32, count: u32, points: usize): void {
  for (let i: u32 = 0; i < count; i++) store<u32>(points + ((<usize>i) << 2), segment(game, index, start + i));
}
