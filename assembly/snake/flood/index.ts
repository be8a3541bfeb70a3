// The free cells that can be reached from a cell, and how far each is. A cell is free if it is empty or holds food.
// The caller lends the memory, and the game is only read.

import { SnakeGame } from "../state";
import { beside, ENTRY_BYTES, lowestCell, reach, reachNeighbours, TILE_HEIGHT, Tiles, tilesBytes } from "./tiles";

export function reachableBytes(game: SnakeGame): usize {
  return tilesBytes(game, 1);
}

/** A wave fills one front while it empties the other. */
export function distancesBytes(game: SnakeGame): usize {
  return tilesBytes(game, 2);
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

function writeSteps(corner: usize, bits: u64, width: u32, steps: i32): void {
  for (; bits; bits &= bits - 1) store<i32>(corner + (inline.always(lowestCell(bits, width)) << 2), steps);
}

/** Writes 32 bits for each cell to `result`, in reading order: the fewest steps from (x, y), or −1. */
export function distances(game: SnakeGame, x: i32, y: i32, space: usize, result: usize): void {
  const tiles = Tiles.pack(game, space, 2);
  const rowBytes = tiles.rowBytes;
  const hasDoors = tiles.doors !== 0;
  const width = <u32>game.grid.width;
  memory.fill(result, 0xff, (width * game.grid.height) << 2);
  store<i32>(result + ((y * width + x) << 2), 0);
  tiles.takeStart(x, y);
  let end = tiles.reachAround(game.grid.at(x, y), false, tiles.front(1), tiles.list(1));
  for (let steps = 1; end > tiles.list(steps & 1); steps++) {
    const front = tiles.front(steps & 1);
    const next = tiles.front(~steps & 1);
    const last = end;
    end = tiles.list(~steps & 1);
    for (let entry = tiles.list(steps & 1); entry < last; entry += ENTRY_BYTES) {
      const tile = <usize>load<u32>(entry);
      const cells = v128.load(tile + front);
      v128.store(tile + front, i16x8.splat(0));
      end = inline.always(reach(tile, inline.always(beside(cells)), next, end));
      end = inline.always(reachNeighbours(tile, cells, rowBytes, next, end));
      if (hasDoors) end = tiles.reachThroughDoors(tile, cells, next, end);
      const corner = result + (tiles.cornerOf(tile, width) << 2);
      inline.always(writeSteps(corner, i64x2.extract_lane(cells, 0), width, steps));
      inline.always(
        writeSteps(corner + (((TILE_HEIGHT / 2) * width) << 2), i64x2.extract_lane(cells, 1), width, steps),
      );
    }
  }
}
