// The bots' breadth-first search, and its main use: finding out whether a move leads into a trap. The queue and the set
// of visited cells have a fixed size, and nothing in them outlives the choice of one move, so all bots share them.

import { kindOf } from "../../core/grid";
import { Cell, Move } from "../../layout";
import { reachable, reachableBytes } from "../flood/index";
import { landing } from "../movement";
import { Snake, SnakeGame } from "../state";

export const LONGEST_SEARCH: u32 = 8000;
/** The last cell to be searched from may add this many past the limit. */
const SPARE: u32 = 4;

const queue = memory.data((LONGEST_SEARCH + SPARE) * 8, 8);
const SEEN_BYTES = 4 << 14;
/** A hash table, at most half full. */
const seen = memory.data(SEEN_BYTES, 16);
let slotShift: u32 = 0;
let count: u32 = 0;

export function beginSearch(limit: u32): void {
  assert(limit <= LONGEST_SEARCH);
  slotShift = max<u32>(clz<u32>(limit + SPARE) - 2, 32 - 14);
  memory.fill(seen, 0, (<usize>4) << (32 - slotShift));
  count = 0;
}

function slotOf(cell: usize): usize {
  let slot = (<u32>cell * 0x9e3779b9) >> slotShift;
  let found = load<usize>(seen + (slot << 2));
  while (found !== 0 && found !== cell) {
    slot = (slot + 1) & (u32.MAX_VALUE >> slotShift);
    found = load<usize>(seen + (slot << 2));
  }
  return seen + (slot << 2);
}

function wasQueued(cell: usize): bool {
  return load<usize>(slotOf(cell)) !== 0;
}

/** Does nothing for a cell that has been queued. The note is the caller's own. */
export function enqueue(cell: usize, note: u32): void {
  const slot = inline.always(slotOf(cell));
  if (load<usize>(slot)) return;
  store<usize>(slot, cell);
  store<usize>(queue + (count << 3), cell);
  store<u32>(queue + (count << 3), note, 4);
  count++;
}

export function queued(): u32 {
  return count;
}

export function cellAt(index: u32): usize {
  return load<usize>(queue + (index << 3));
}

export function noteAt(index: u32): u32 {
  return load<u32>(queue + (index << 3), 4);
}

/** Whether a head could lie here. */
export function isFloor(cell: usize): bool {
  return (((1 << Cell.empty) | (1 << Cell.food)) & (1 << kindOf(cell))) !== 0;
}

/** Queues the floor round entry `index`, each cell with `note`. Searches ignore a ghost's power, which wears off. */
export function spread(game: SnakeGame, index: u32, note: u32): void {
  const cell = cellAt(index);
  for (let move = Move.up; move < Move.none; move++) {
    const next = inline.always(landing(game, cell, move, false));
    if (inline.always(isFloor(next))) inline.always(enqueue(next, note));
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
