// The board packed into bits, for floods. A tile of 16 by 8 cells is one vector, with a lane for each row. A flood keeps
// a list of the tiles that it has just reached and visits only those, so a winding corridor costs no more than its length.

import { Cell, Move, POINT_MASK, POINT_SHIFT } from "../../layout";
import { landing } from "../movement";
import { portalPoint } from "../portals";
import { SnakeGame } from "../state";

export const TILE_WIDTH = 16;
const TILE_HEIGHT = 8;
export const TILE_BYTES: usize = 16;
/** An entry in a list of tiles. */
export const ENTRY_BYTES: usize = 4;

/** With an empty tile between one row of tiles and the next, so that a tile's neighbours need no bounds check. */
function rowBytesOf(game: SnakeGame): usize {
  return <usize>((game.grid.width + TILE_WIDTH - 1) / TILE_WIDTH + 1) * TILE_BYTES;
}

/** With a row of empty tiles above and below. */
export function planeBytesOf(game: SnakeGame): usize {
  return rowBytesOf(game) * <usize>((game.grid.height + TILE_HEIGHT - 1) / TILE_HEIGHT + 2);
}

function hasDoors(game: SnakeGame): bool {
  return game.grid.wraps || game.portalPairs > 0;
}

function anyOfFourRows(cell: usize, stride: usize): v128 {
  const upper = v128.or(v128.load(cell), v128.load(cell + stride));
  return v128.or(upper, v128.or(v128.load(cell + 2 * stride), v128.load(cell + 3 * stride)));
}

function isEmptyTile(corner: usize, stride: usize): bool {
  const upper = inline.always(anyOfFourRows(corner, stride));
  return !v128.any_true(v128.or(upper, inline.always(anyOfFourRows(corner + 4 * stride, stride))));
}

const HEADER_BYTES: usize = (offsetof<Tiles>() + 15) & ~15;

/** The memory that `Tiles.pack` needs. */
export function tilesBytes(game: SnakeGame, fronts: u32): usize {
  const plane = planeBytesOf(game);
  return HEADER_BYTES + plane * (1 + usize(hasDoors(game)) + fronts) + (plane / TILE_BYTES) * ENTRY_BYTES * fronts;
}

/**
 * A tile is the address of its bits in the first plane, which has the free cells that are not reached yet. Any other plane
 * is an offset from there. A front is a plane of cells that are reached but not yet spread from, with a list of their tiles.
 */
@unmanaged
export class Tiles {
  game: SnakeGame;
  /** The tile that holds (0, 0). */
  origin: usize;
  rowBytes: usize;
  planeBytes: usize;
  /** The plane of the cells from which a move may jump, round an edge or through a portal; or 0 if there are none. */
  doors: usize;
  private lists: usize;

  static pack(game: SnakeGame, space: usize, fronts: u32): Tiles {
    const tiles = changetype<Tiles>(space);
    const plane = planeBytesOf(game);
    const planes = plane * (1 + usize(hasDoors(game)) + fronts);
    tiles.game = game;
    tiles.rowBytes = rowBytesOf(game);
    tiles.planeBytes = plane;
    tiles.origin = space + HEADER_BYTES + tiles.rowBytes;
    tiles.doors = hasDoors(game) ? planes - plane : 0;
    tiles.lists = space + HEADER_BYTES + planes;
    memory.fill(space + HEADER_BYTES, 0, planes);
    tiles.packFreeCells();
    if (tiles.doors) tiles.markDoors();
    return tiles;
  }

  @inline front(index: u32): usize {
    return this.planeBytes * (1 + index);
  }

  @inline list(index: u32): usize {
    return this.lists + (this.planeBytes / TILE_BYTES) * ENTRY_BYTES * index;
  }

  @inline tileAt(x: u32, y: u32): usize {
    return this.origin + (y / TILE_HEIGHT) * this.rowBytes + (x / TILE_WIDTH) * TILE_BYTES;
  }

  /** The 16 bits of a tile's row that hold the cell. */
  @inline laneAt(x: u32, y: u32): usize {
    return this.tileAt(x, y) + (y % TILE_HEIGHT) * 2;
  }

  private firstCellOf(tile: usize): usize {
    const offset = <u32>(tile - this.origin);
    const row = offset / <u32>this.rowBytes;
    return this.game.grid.at(((offset - row * <u32>this.rowBytes) / <u32>TILE_BYTES) * TILE_WIDTH, row * TILE_HEIGHT);
  }

  private packFreeCells(): void {
    const grid = this.game.grid;
    const width = grid.width;
    const stride = <usize>grid.stride;
    const kinds = i8x16.splat(<i8>Cell.mask);
    const isFree = i64x2.splat(((<i64>0xff) << (8 * Cell.empty)) | ((<i64>0xff) << (8 * Cell.food)));
    for (let y = 0; y < grid.height; y += TILE_HEIGHT) {
      const rows = min(grid.height - y, TILE_HEIGHT);
      let corner = grid.at(0, y);
      let tile = this.tileAt(0, y);
      for (let left = width; left > 0; left -= TILE_WIDTH, corner += TILE_WIDTH, tile += TILE_BYTES) {
        // A tile that sticks out to the right has some of the frame in it, so it is never empty.
        if (rows === TILE_HEIGHT && inline.always(isEmptyTile(corner, stride))) {
          v128.store(tile, i16x8.splat(-1));
          continue;
        }
        const onBoard = (1 << min(left, TILE_WIDTH)) - 1;
        for (let row = 0, cell = corner; row < rows; row++, cell += stride) {
          store<u16>(tile + 2 * row, i8x16.bitmask(i8x16.swizzle(isFree, v128.and(v128.load(cell), kinds))) & onBoard);
        }
      }
    }
  }

  private markDoor(x: u32, y: u32): void {
    if (x >= <u32>this.game.grid.width || y >= <u32>this.game.grid.height) return;
    const lane = this.laneAt(x, y) + this.doors;
    store<u16>(lane, <u32>load<u16>(lane) | (1 << (x % TILE_WIDTH)));
  }

  private markDoors(): void {
    const grid = this.game.grid;
    for (let i: u32 = 0; i < 2 * this.game.portalPairs; i++) {
      const point = portalPoint(this.game, i);
      const x = point & POINT_MASK;
      const y = point >> POINT_SHIFT;
      for (let side = -1; side <= 1; side += 2) {
        this.markDoor(x + side, y);
        this.markDoor(x, y + side);
      }
    }
    if (!grid.wraps) return;
    for (let x = 0; x < grid.width; x += TILE_WIDTH) {
      store<i16>(this.laneAt(x, 0) + this.doors, -1);
      store<i16>(this.laneAt(x, grid.height - 1) + this.doors, -1);
    }
    for (let y = 0; y < grid.height; y++) {
      this.markDoor(0, y);
      this.markDoor(grid.width - 1, y);
    }
  }

  /** Takes the cell at which a flood starts out of the free ones, and tells whether it was among them. */
  takeStart(x: u32, y: u32): bool {
    const lane = this.laneAt(x, y);
    const row = <u32>load<u16>(lane);
    const bit = (<u32>1) << (x % TILE_WIDTH);
    store<u16>(lane, row & ~bit);
    return (row & bit) !== 0;
  }

  // The methods that follow add cells to `front`, whose list ends at `end`. They return the list's new end.

  /** Adds the cells on which the four moves from `cell` land, or only those of the moves that jump. */
  reachAround(cell: usize, onlyJumps: bool, front: usize, end: usize): usize {
    const game = this.game;
    const grid = game.grid;
    for (let move = Move.up; move < Move.none; move++) {
      const next = inline.always(landing(game, cell, move, false));
      if (onlyJumps && next === cell + grid.step(move)) continue;
      const y = <u32>grid.yOf(next);
      const x = <u32>(next - grid.at(0, y));
      if (x >= <u32>grid.width || y >= <u32>grid.height) continue;
      const lanes = i16x8.eq(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(y % TILE_HEIGHT)));
      end = reach(this.tileAt(x, y), v128.and(lanes, i16x8.shl(i16x8.splat(1), x % TILE_WIDTH)), front, end);
    }
    return end;
  }

  /** Adds the cells to which a move jumps from `cells` of a tile. Only for a board with doors. */
  reachThroughDoors(tile: usize, cells: v128, front: usize, end: usize): usize {
    const doors = v128.and(cells, v128.load(tile + this.doors));
    if (!v128.any_true(doors)) return end;
    const stride = <u32>this.game.grid.stride;
    let corner = this.firstCellOf(tile);
    for (let half = 0; half < 2; half++, corner += (TILE_HEIGHT / 2) * stride) {
      let bits = half ? i64x2.extract_lane(doors, 1) : i64x2.extract_lane(doors, 0);
      for (; bits; bits &= bits - 1) end = this.reachAround(corner + lowestCell(bits, stride), true, front, end);
    }
    return end;
  }
}

/** Where the lowest bit of half a tile lies from that half's corner, in an array with rows of `stride`. */
function lowestCell(bits: u64, stride: u32): u32 {
  const bit = <u32>ctz<u64>(bits);
  return (bit / TILE_WIDTH) * stride + (bit % TILE_WIDTH);
}

/** Moves those of `cells` that are free and not reached yet to a front, and returns the new end of its list. */
export function reach(tile: usize, cells: v128, front: usize, end: usize): usize {
  const open = v128.load(tile);
  const fresh = v128.and(cells, open);
  if (!v128.any_true(fresh)) return end;
  const waiting = v128.load(tile + front);
  v128.store(tile, v128.xor(open, fresh));
  v128.store(tile + front, v128.or(waiting, fresh));
  store<u32>(end, tile);
  return end + usize(!v128.any_true(waiting)) * ENTRY_BYTES;
}

/** The rows of `upper` and then `lower`, from the second on: each has moved up by one. */
function rowsUp(upper: v128, lower: v128): v128 {
  return i16x8.shuffle(upper, lower, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** The rows of `lower`, moved down by one under the last row of `upper`. */
function rowsDown(upper: v128, lower: v128): v128 {
  return i16x8.shuffle(upper, lower, 7, 8, 9, 10, 11, 12, 13, 14);
}

/** The cells of the same tile that are a step from `cells`. */
export function beside(cells: v128): v128 {
  const none = i16x8.splat(0);
  const across = v128.or(i16x8.shl(cells, 1), i16x8.shr_u(cells, 1));
  return v128.or(across, v128.or(inline.always(rowsUp(cells, none)), inline.always(rowsDown(none, cells))));
}

/** Calls `reach` for the cells of the four tiles round this one that are a step from `cells`. */
export function reachNeighbours(tile: usize, cells: v128, rowBytes: usize, front: usize, end: usize): usize {
  const none = i16x8.splat(0);
  end = inline.always(reach(tile - rowBytes, inline.always(rowsUp(none, cells)), front, end));
  end = inline.always(reach(tile + rowBytes, inline.always(rowsDown(cells, none)), front, end));
  end = inline.always(reach(tile - TILE_BYTES, i16x8.shl(cells, TILE_WIDTH - 1), front, end));
  return inline.always(reach(tile + TILE_BYTES, i16x8.shr_u(cells, TILE_WIDTH - 1), front, end));
}
