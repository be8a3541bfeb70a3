import { allocate } from "../core/heap";
import { clamp } from "./fixed";
import { FIXED_SHIFT } from "./layout";
import { Pool, setWord, wordAt } from "./pool";

/** A cell is 32×64 px, so that the reach of a cancelling bullet spans two rows at most. */
const COLUMN_SHIFT = FIXED_SHIFT + 5;
const ROW_SHIFT = FIXED_SHIFT + 6;
const HEADER_BYTES: usize = 64;

function leastLane(lanes: v128): i32 {
  const pairs = i32x4.min_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return min(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

/**
 * Finds the members of a pool near a moving box. It holds their centres sorted by cell, so that the cells of a row are
 * one run, which is tested four at a time. What is off the field counts to the nearest cell. It is filled anew for
 * each use, and is no part of a game's state.
 */
@unmanaged
export class Grid {
  columns: i32;
  rows: i32;
  /** For each cell, and one more, where its run begins. */
  starts: usize;
  x: usize;
  y: usize;
  /** Each sorted centre's index in the pool. */
  members: usize;
  /** The indices that `find` found. While filling, each member's cell. */
  found: usize;
  // The members' moves lie within these.
  leastDx: i32;
  mostDx: i32;
  leastDy: i32;
  mostDy: i32;

  /** One allocation, for `release`. It is at address 0 when memory has run out. */
  static create(width: i32, height: i32, capacity: i32): Grid {
    const columns = (width >> COLUMN_SHIFT) + 1;
    const rows = (height >> ROW_SHIFT) + 1;
    const arrayBytes = (<usize>(capacity + 7) & ~3) << 2;
    const address = allocate(HEADER_BYTES + 4 * arrayBytes + ((<usize>(columns * rows + 4)) << 2));
    const grid = changetype<Grid>(address);
    if (!address) return grid;
    grid.columns = columns;
    grid.rows = rows;
    grid.x = address + HEADER_BYTES;
    grid.y = grid.x + arrayBytes;
    grid.members = grid.y + arrayBytes;
    grid.found = grid.members + arrayBytes;
    grid.starts = grid.found + arrayBytes;
    return grid;
  }

  /** A counting sort. */
  fill(pool: Pool): void {
    this.measure(pool);
    const count = pool.count;
    const cells = this.found;
    const starts = this.starts;
    const startBytes = (<usize>(this.columns * this.rows + 1)) << 2;
    memory.fill(starts, 0, startBytes);
    for (let i = 0; i < count; i++) {
      const cell = wordAt(cells, i);
      setWord(starts, cell, wordAt(starts, cell) + 1);
    }
    // Running totals, four at a time. They give where each run ends, and filling it backwards leaves where it begins.
    const zero = i32x4.splat(0);
    let total = zero;
    for (let at = starts; at < starts + startBytes; at += 16) {
      let sums = v128.load(at);
      sums = i32x4.add(sums, i32x4.shuffle(zero, sums, 3, 4, 5, 6));
      sums = i32x4.add(i32x4.add(sums, i32x4.shuffle(zero, sums, 2, 3, 4, 5)), total);
      v128.store(at, sums);
      total = i32x4.shuffle(sums, sums, 3, 3, 3, 3);
    }
    const fromX = pool.x;
    const fromY = pool.y;
    const x = this.x;
    const y = this.y;
    const members = this.members;
    for (let i = 0; i < count; i++) {
      const cell = wordAt(cells, i);
      const slot = wordAt(starts, cell) - 1;
      setWord(starts, cell, slot);
      setWord(x, slot, wordAt(fromX, i));
      setWord(y, slot, wordAt(fromY, i));
      setWord(members, slot, i);
    }
  }

  /** Finds each member's cell, and the range of their moves. */
  private measure(pool: Pool): void {
    const zero = i32x4.splat(0);
    const columns = i32x4.splat(this.columns);
    const lastColumn = i32x4.splat(this.columns - 1);
    const lastRow = i32x4.splat(this.rows - 1);
    const end = (<usize>pool.count) << 2;
    // What lies past the last member must not widen the range.
    v128.store(pool.dx + end, zero);
    v128.store(pool.dy + end, zero);
    let leastDx = zero;
    let mostDx = zero;
    let leastDy = zero;
    let mostDy = zero;
    for (let at: usize = 0; at < end; at += 16) {
      const column = i32x4.min_s(i32x4.max_s(i32x4.shr_s(v128.load(pool.x + at), COLUMN_SHIFT), zero), lastColumn);
      const row = i32x4.min_s(i32x4.max_s(i32x4.shr_s(v128.load(pool.y + at), ROW_SHIFT), zero), lastRow);
      v128.store(this.found + at, i32x4.add(i32x4.mul(row, columns), column));
      const dx = v128.load(pool.dx + at);
      const dy = v128.load(pool.dy + at);
      leastDx = i32x4.min_s(leastDx, dx);
      mostDx = i32x4.max_s(mostDx, dx);
      leastDy = i32x4.min_s(leastDy, dy);
      mostDy = i32x4.max_s(mostDy, dy);
    }
    this.leastDx = leastLane(leastDx);
    this.mostDx = -leastLane(i32x4.neg(mostDx));
    this.leastDy = leastLane(leastDy);
    this.mostDy = -leastLane(i32x4.neg(mostDy));
  }

  /**
   * Lists in `found` every member that may have been in a box during the tick, and returns how many. The box ended
   * the tick round (x, y), after a move of (dx, dy). The exact test is the caller's.
   */
  find(x: i32, y: i32, dx: i32, dy: i32, halfWidth: i32, halfHeight: i32): i32 {
    const left = x - halfWidth + min(0, this.leastDx - dx);
    const right = x + halfWidth + max(0, this.mostDx - dx);
    const top = y - halfHeight + min(0, this.leastDy - dy);
    const bottom = y + halfHeight + max(0, this.mostDy - dy);
    const columns = this.columns;
    const firstColumn = clamp(left >> COLUMN_SHIFT, 0, columns - 1);
    const lastColumn = clamp(right >> COLUMN_SHIFT, 0, columns - 1);
    const lastRow = clamp(bottom >> ROW_SHIFT, 0, this.rows - 1);
    let count = 0;
    for (let row = clamp(top >> ROW_SHIFT, 0, this.rows - 1); row <= lastRow; row++) {
      const end = wordAt(this.starts, row * columns + lastColumn + 1);
      for (let slot = wordAt(this.starts, row * columns + firstColumn); slot < end; slot += 4) {
        const xs = v128.load(this.x + ((<usize>slot) << 2));
        const ys = v128.load(this.y + ((<usize>slot) << 2));
        const inX = v128.and(i32x4.gt_s(xs, i32x4.splat(left)), i32x4.lt_s(xs, i32x4.splat(right)));
        const inY = v128.and(i32x4.gt_s(ys, i32x4.splat(top)), i32x4.lt_s(ys, i32x4.splat(bottom)));
        let inside = i32x4.bitmask(v128.and(inX, inY)) & ((1 << min(end - slot, 4)) - 1);
        for (; inside !== 0; inside &= inside - 1) {
          setWord(this.found, count++, wordAt(this.members, slot + ctz(inside)));
        }
      }
    }
    return count;
  }
}
