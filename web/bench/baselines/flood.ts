// `reachable` and `distances` in tuned JavaScript, by the core's method: the board is packed into tiles of bits, and a
// list holds the tiles that the flood has just reached. A tile is the widest word that the language has, here 8 by 4
// cells in 32 bits. It knows neither portals nor wrapping, which the benchmark's boards do not have.

import type { Point } from "../../engine/point.ts";
import { specialise } from "./specialise.ts";

export interface Flood {
  reachable(from: Point): number;
  distances(from: Point): Int32Array;
}

/** The cells of a game, as `grid` has them. */
export interface FloodBoard {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly grid: Uint8Array;
}

/**
 * The walls of a maze with corridors one cell wide and one way between any two cells, dug depth first. Every cell whose
 * x and y are both even is floor.
 */
export function mazeWalls(side: number, seed: number): Point[] {
  const isFloor = new Uint8Array(side * side);
  const path = [0];
  const ways = [0, 0, 0, 0];
  let state = seed;
  isFloor[0] = 1;
  while (path.length > 0) {
    const cell = path[path.length - 1];
    const x = cell % side;
    let count = 0;
    if (cell >= 2 * side && !isFloor[cell - 2 * side]) ways[count++] = -side;
    if (x + 2 < side && !isFloor[cell + 2]) ways[count++] = 1;
    if (cell + 2 * side < side * side && !isFloor[cell + 2 * side]) ways[count++] = side;
    if (x >= 2 && !isFloor[cell - 2]) ways[count++] = -1;
    if (count === 0) {
      path.pop();
      continue;
    }
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const step = ways[(state >>> 16) % count];
    isFloor[cell + step] = isFloor[cell + 2 * step] = 1;
    path.push(cell + 2 * step);
  }
  const walls: Point[] = [];
  for (let i = 0; i < isFloor.length; i++) if (!isFloor[i]) walls.push({ x: i % side, y: Math.floor(i / side) });
  return walls;
}

function makeFlood(width: number, height: number, stride: number, cells: DataView): Flood {
  const NOT_LEFT = 0xfefefefe | 0;
  const NOT_RIGHT = 0x7f7f7f7f;
  const columns = ((width + 7) >> 3) + 1;
  const count = columns * (((height + 3) >> 2) + 2);
  const open = new Int32Array(count);
  // Two fronts, one after the other, and a list for each.
  const fronts = new Int32Array(2 * count);
  const lists = new Int32Array(2 * count);
  /** The steps, in the order of the tiles. */
  let byTile: Int32Array | undefined;

  /** A bit for each of four bytes whose kind is 0, empty, or 3, food. */
  const freeBits = (four: number): number =>
    Math.imul(~((four ^ (four >>> 1)) | (four >>> 2)) & 0x01010101, 0x10204080) >>> 28;

  const anyOfEight = (at: number): number => cells.getInt32(at, true) | cells.getInt32(at + 4, true);
  const isEmpty = (at: number): boolean =>
    (anyOfEight(at) | anyOfEight(at + stride) | anyOfEight(at + 2 * stride) | anyOfEight(at + 3 * stride)) === 0;

  function pack(): void {
    for (let y = 0; y < height; y += 4) {
      const rows = Math.min(height - y, 4);
      let tile = ((y >> 2) + 1) * columns;
      for (let left = width, corner = y * stride; left > 0; left -= 8, corner += 8, tile++) {
        if (rows === 4 && left >= 8 && isEmpty(corner)) {
          open[tile] = -1;
          continue;
        }
        const onBoard = (1 << Math.min(left, 8)) - 1;
        let bits = 0;
        for (let row = 0, at = corner; row < rows; row++, at += stride) {
          bits |=
            ((freeBits(cells.getInt32(at, true)) | (freeBits(cells.getInt32(at + 4, true)) << 4)) & onBoard) <<
            (8 * row);
        }
        open[tile] = bits;
      }
    }
  }

  const beside = (bits: number): number =>
    ((bits << 1) & NOT_LEFT) | ((bits >>> 1) & NOT_RIGHT) | (bits << 8) | (bits >>> 8);

  function reach(tile: number, bits: number, front: number, end: number): number {
    const fresh = bits & open[tile];
    if (fresh === 0) return end;
    const waiting = fronts[front + tile];
    open[tile] ^= fresh;
    fronts[front + tile] = waiting | fresh;
    lists[end] = tile;
    return waiting === 0 ? end + 1 : end;
  }

  /** Packs the board and makes the start the only cell of the first front. Tells whether it is free. */
  function begin({ x, y }: Point): boolean {
    pack();
    const tile = ((y >> 2) + 1) * columns + (x >> 3);
    const bit = 1 << ((y & 3) * 8 + (x & 7));
    const isFree = (open[tile] & bit) !== 0;
    open[tile] &= ~bit;
    fronts[tile] = bit;
    lists[0] = tile;
    return isFree;
  }

  function reachable(from: Point): number {
    let total = begin(from) ? 0 : -1;
    for (let end = 1; end > 0; ) {
      const tile = lists[--end];
      let bits = fronts[tile];
      const room = open[tile] | bits;
      if (room === -1) bits = -1;
      else {
        for (let before = 0; before !== bits; ) {
          before = bits | (beside(bits) & room);
          bits = before | (beside(before) & room);
        }
      }
      open[tile] = room ^ bits;
      fronts[tile] = 0;
      const pairs = bits - ((bits >>> 1) & 0x55555555);
      const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
      total += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
      end = reach(tile - columns, bits << 24, 0, end);
      end = reach(tile + columns, bits >>> 24, 0, end);
      end = reach(tile - 1, (bits & ~NOT_LEFT) << 7, 0, end);
      end = reach(tile + 1, (bits & ~NOT_RIGHT) >>> 7, 0, end);
    }
    return total;
  }

  function inReadingOrder(written: Int32Array): Int32Array {
    const result = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      let from = ((y >> 2) + 1) * columns * 32 + (y & 3) * 8;
      let to = y * width;
      const end = to + width;
      for (; to + 8 <= end; to += 8, from += 32) {
        result[to] = written[from];
        result[to + 1] = written[from + 1];
        result[to + 2] = written[from + 2];
        result[to + 3] = written[from + 3];
        result[to + 4] = written[from + 4];
        result[to + 5] = written[from + 5];
        result[to + 6] = written[from + 6];
        result[to + 7] = written[from + 7];
      }
      while (to < end) result[to++] = written[from++];
    }
    return result;
  }

  function distances(from: Point): Int32Array {
    byTile ??= new Int32Array(32 * count);
    const written = byTile.fill(-1);
    begin(from);
    for (let steps = 0, front = 0, end = 1; end > front; steps++, front = count - front) {
      const next = count - front;
      const last = end;
      end = next;
      for (let entry = front; entry < last; entry++) {
        const tile = lists[entry];
        let bits = fronts[front + tile];
        fronts[front + tile] = 0;
        end = reach(tile, beside(bits), next, end);
        end = reach(tile - columns, bits << 24, next, end);
        end = reach(tile + columns, bits >>> 24, next, end);
        end = reach(tile - 1, (bits & ~NOT_LEFT) << 7, next, end);
        end = reach(tile + 1, (bits & ~NOT_RIGHT) >>> 7, next, end);
        while (bits !== 0) {
          const bit = 31 - Math.clz32(bits);
          written[32 * tile + bit] = steps;
          bits ^= 1 << bit;
        }
      }
    }
    return inReadingOrder(written);
  }

  return { reachable, distances };
}

/** Copies the cells once, as its own board. Each call packs them afresh, as the core does. */
export function openJavascriptFlood({ width, height, stride, grid }: FloodBoard): Flood {
  // Packing reads eight cells at a time, also at the end of the last row.
  const cells = new Uint8Array(grid.length + 8);
  cells.set(grid);
  return specialise(makeFlood)(width, height, stride, new DataView(cells.buffer));
}
