// Finds out whether a move leads into a trap.

import { kindOf } from "../../core/grid";
import { Cell, Move } from "../../layout";
import { reachable, reachableBytes } from "../flood/index";
import { landing } from "../movement";
import { beginSearch, cellAt, enqueue, queued, SEEN_BYTES, seen, wasQueued } from "../search";
import { Snake, SnakeGame } from "../state";
import { isHidden } from "./sight";

/** Whether a head could lie here. */
export function isFloor(cell: usize): bool {
  return (((1 << Cell.empty) | (1 << Cell.food)) & (1 << kindOf(cell))) !== 0;
}

/** Queues the floor round entry `index`, each cell with `note`. Searches ignore a ghost's power, which wears off. */
export function spread(game: SnakeGame, index: u32, note: u32): void {
  const cell = cellAt(index);
  for (let move = Move.up; move < Move.none; move++) {
    const next = inline.always(landing(game, cell, move, false));
    if (inline.always(isFloor(next)) || inline.always(isHidden(game, next))) inline.always(enqueue(next, note));
  }
}

/** Whether the snake's own tail will open the room that was just searched, within `ticks`. */
function opensWithin(game: SnakeGame, snake: Snake, ticks: u32): bool {
  for (let i: u32 = 0; i + snake.coil < ticks && i + 1 < snake.count; i++) {
    for (let move = Move.up; move < Move.none; move++) {
      if (wasQueued(landing(game, snake.at(i), move, false))) return true;
    }
  }
  return false;
}

/** How many cells of its row are known to be joined to this one, itself included. */
function runThrough(cell: usize): u32 {
  const zero = i8x16.splat(0);
  const before = <u32>i8x16.bitmask(i8x16.eq(v128.load(cell - 16), zero));
  const after = <u32>i8x16.bitmask(i8x16.eq(v128.load(cell + 1), zero));
  return clz<u32>(~(before << 16)) + 1 + ctz<u32>(~after);
}

/** Whether the empty runs that cross the column of `from` make `wanted` cells. In the open, that spares a search. */
function isPlainlyRoomy(from: usize, stride: usize, wanted: u32): bool {
  let room = runThrough(from);
  for (let cell = from - stride; room < wanted && load<u8>(cell) === Cell.empty; cell -= stride)
    room += runThrough(cell);
  for (let cell = from + stride; room < wanted && load<u8>(cell) === Cell.empty; cell += stride)
    room += runThrough(cell);
  return room >= wanted;
}

/** A flood packs the whole board first. That beats a search while it takes at most so many bytes for each cell wanted. */
const FLOOD_BYTES_PER_CELL: u32 = 48;

/** Whether a flood is worth trying, and finds `wanted` cells. It borrows the table of visited cells. */
function floodsRoom(game: SnakeGame, from: usize, wanted: u32): bool {
  if (reachableBytes(game) > min<usize>(wanted * FLOOD_BYTES_PER_CELL, SEEN_BYTES)) return false;
  return reachable(game, game.grid.xOf(from), game.grid.yOf(from), seen, wanted) >= wanted;
}

/** By how many cells the room beyond `from` is smaller than `wanted`; at most 1 if the tail will open it in time. */
export function lackOfRoom(game: SnakeGame, snake: Snake, from: usize, wanted: u32): u32 {
  if (isPlainlyRoomy(from, game.grid.stride, wanted) || floodsRoom(game, from, wanted)) return 0;
  beginSearch(wanted);
  enqueue(from, 0);
  for (let i: u32 = 0; i < queued() && queued() < wanted; i++) spread(game, i, 0);
  const room = queued();
  if (room >= wanted) return 0;
  // Not every cell of a room can be used to pass the time.
  return from === snake.tail || opensWithin(game, snake, room - (room >> 2)) ? 1 : wanted - room + 1;
}

/** Whether the cells that the head can reach may lie in different rooms. If not, no search is needed to choose. */
export function isAtFork(game: SnakeGame, head: usize, heading: Move): bool {
  const front = inline.always(landing(game, head, heading, false));
  const isFrontOpen = isFloor(front);
  let sides = 0;
  for (let turn = 1; turn < 4; turn += 2) {
    const side = (heading + turn) & 3;
    if (!isFloor(inline.always(landing(game, head, side, false)))) continue;
    if (isFrontOpen && !isFloor(inline.always(landing(game, front, side, false)))) return true;
    sides++;
  }
  return !isFrontOpen && sides === 2;
}
