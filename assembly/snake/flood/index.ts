// The free cells that can be reached from a cell, and how far each is. A cell is free if it is empty or holds food.
// The caller lends the memory, and the game is only read.

import { SnakeGame } from "../state";
import {
  beside,
  ENTRY_BYTES,
  planeBytesOf,
  reach,
  reachNeighbours,
  TILE_BYTES,
  TILE_WIDTH,
  Tiles,
  tilesBytes,
} from "./tiles";

export function reachableBytes(game: SnakeGame): usize {
  return tilesBytes(game, 1);
}

/** Each bit of a tile has 32 bits for its steps. */
const STEP_BYTES: usize = 4;
const STEPS_SCALE: usize = 8 * STEP_BYTES;

/** The steps, in the order of the tiles; then the tiles, with one front to fill while the wave empties the other. */
export function distancesBytes(game: SnakeGame): usize {
  return planeBytesOf(game) * STEPS_SCALE + tilesBytes(game, 2);
}

/** Spreads `cells` as far as they go within `room`, which includes them. */
function fillTile(cells: v128, room: v128): v128 {
  if (!v128.any_true(v128.not(room))) return room;
  let before: v128;
  do {
    // Adding sends a carry along each run of room, which fills the run to its right end.
    before = v128.or(cells, v128.andnot(room, i16x8.add(room, cells)));
    before = v128.or(before, v128.and(inline.always(beside(before)), room));
    before = v128.or(before, v128.and(inline.always(beside(before)), room));
    cells = v128.or(before, v128.and(inline.always(beside(before)), room));
  } while (v128.any_true(v128.xor(cells, before)));
  return cells;
}

/** How many free cells can be reached, (x, y) included if it is free. It may stop counting at `enough`. */
export function reachable(game: SnakeGame, x: i32, y: i32, space: usize, enough: u32): u32 {
  const tiles = Tiles.pack(game, space, 1);
  const rowBytes = tiles.rowBytes;
  const hasDoors = tiles.doors !== 0;
  const front = tiles.front(0);
  const list = tiles.list(0);
  let count = u32(tiles.takeStart(x, y));
  let end = tiles.reachAround(game.grid.at(x, y), false, front, list);
  while (end > list && count < enough) {
    end -= ENTRY_BYTES;
    const tile = <usize>load<u32>(end);
    const seeds = v128.load(tile + front);
    const room = v128.or(v128.load(tile), seeds);
    const cells = inline.always(fillTile(seeds, room));
    v128.store(tile, v128.xor(room, cells));
    v128.store(tile + front, i16x8.splat(0));
    count += <u32>(popcnt<i64>(i64x2.extract_lane(cells, 0)) + popcnt<i64>(i64x2.extract_lane(cells, 1)));
    end = inline.always(reachNeighbours(tile, cells, rowBytes, front, end));
    if (hasDoors) end = tiles.reachThroughDoors(tile, cells, front, end);
  }
  return count;
}

function writeHalf(first: usize, bits: u64, steps: i32): void {
  for (; bits; bits &= bits - 1) store<i32>(first + <usize>ctz<u64>(bits) * STEP_BYTES, steps);
}

/** In a corridor the wave has one cell in a tile, and a branch on which half holds it is often mispredicted. */
function writeSteps(first: usize, cells: v128, steps: i32): void {
  const upper = <u64>i64x2.extract_lane(cells, 0);
  const lower = <u64>i64x2.extract_lane(cells, 1);
  if (popcnt<u64>(upper) + popcnt<u64>(lower) === 1) {
    store<i32>(first + <usize>(ctz<u64>(upper | lower) + 64 * u64(upper === 0)) * STEP_BYTES, steps);
  } else {
    inline.always(writeHalf(first, upper, steps));
    inline.always(writeHalf(first + 64 * STEP_BYTES, lower, steps));
  }
}

/** The rows are written a row of tiles or more before the place where they are read, so none is overwritten too soon. */
function putInReadingOrder(tiles: Tiles, byTile: usize, result: usize): void {
  const grid = tiles.game.grid;
  for (let y = 0; y < grid.height; y++) {
    let from = byTile + (tiles.laneAt(0, y) - tiles.origin) * STEPS_SCALE;
    let to = result + <usize>(y * grid.width) * STEP_BYTES;
    for (const end = to + <usize>grid.width * STEP_BYTES; to < end; to += TILE_WIDTH * STEP_BYTES) {
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
      v128.store(to, v128.load(from, 32), 32);
      v128.store(to, v128.load(from, 48), 48);
      from += TILE_BYTES * STEPS_SCALE;
    }
  }
}

/**
 * Leaves 32 bits for each cell at the start of `space`, in reading order: the fewest steps from (x, y), or −1. The wave
 * writes them tile by tile, since on a wide board each row of a tile would lie in a page of its own.
 */
export function distances(game: SnakeGame, x: i32, y: i32, space: usize): void {
  const stepsBytes = planeBytesOf(game) * STEPS_SCALE;
  const tiles = Tiles.pack(game, space + stepsBytes, 2);
  const origin = tiles.origin;
  const rowBytes = tiles.rowBytes;
  const hasDoors = tiles.doors !== 0;
  const byTile = space + rowBytes * STEPS_SCALE;
  memory.fill(byTile, 0xff, stepsBytes - 2 * rowBytes * STEPS_SCALE);
  store<i32>(byTile + (tiles.laneAt(x, y) - origin) * STEPS_SCALE + <usize>(x % TILE_WIDTH) * STEP_BYTES, 0);
  tiles.takeStart(x, y);
  const bothFronts = tiles.front(0) + tiles.front(1);
  const bothLists = tiles.list(0) + tiles.list(1);
  let front = tiles.front(0);
  let list = tiles.list(0);
  let end = tiles.reachAround(game.grid.at(x, y), false, front, list);
  for (let steps = 1; end > list; steps++) {
    const next = bothFronts - front;
    const last = end;
    end = bothLists - list;
    for (let entry = list; entry < last; entry += ENTRY_BYTES) {
      const tile = <usize>load<u32>(entry);
      const cells = v128.load(tile + front);
      v128.store(tile + front, i16x8.splat(0));
      end = inline.always(reach(tile, inline.always(beside(cells)), next, end));
      end = inline.always(reachNeighbours(tile, cells, rowBytes, next, end));
      if (hasDoors) end = tiles.reachThroughDoors(tile, cells, next, end);
      inline.always(writeSteps(byTile + (tile - origin) * STEPS_SCALE, cells, steps));
    }
    front = next;
    list = bothLists - list;
  }
  putInReadingOrder(tiles, byTile, space);
}
