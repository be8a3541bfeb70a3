// The broad phase of collisions: a uniform grid of bullets or planes.
//
// An entry is one word, so that a large grid still fits the cache: a byte of x, a byte of y, and the member's index.
// The bytes wrap round, which can only make something far seem near. Entries are worked on four at a time.

import { allocate } from "../core/heap";
import { clamp } from "./geometry";
import { FIXED_SHIFT } from "./layout";
import { Pool, setWord, wordAt } from "./pool";

const INDEX_SHIFT = 16;
/** A run reaches further in x, so that counts in pairs of pixels. */
const X_SHIFT = FIXED_SHIFT + 1;
const Y_SHIFT = FIXED_SHIFT;

/** Entries for these centres, with index 0. */
export function entriesAt(x: v128, y: v128): v128 {
  const lowByte = v128.and(i32x4.shr_u(x, X_SHIFT), i32x4.splat(0xff));
  return v128.or(lowByte, v128.and(i32x4.shr_u(y, Y_SHIFT - 8), i32x4.splat(0xff00)));
}

function extent(from: v128, to: v128, shift: i32): v128 {
  return i32x4.min_u(i32x4.sub(i32x4.shr_s(to, shift), i32x4.shr_s(from, shift)), i32x4.splat(0xff));
}

/** How far each byte of an entry may be past that of a box's top left corner. Any index will do. */
export function boxSizes(left: v128, top: v128, right: v128, bottom: v128): v128 {
  const both = v128.or(extent(left, right, X_SHIFT), i32x4.shl(extent(top, bottom, Y_SHIFT), 8));
  return v128.or(both, i32x4.splat(-1 << INDEX_SHIFT));
}

/** All ones for each entry that may be in the box. Unsigned, what lies before its corner is far past it. */
export function inBox(entries: v128, corner: v128, size: v128): v128 {
  return i32x4.eq(i8x16.sub_sat_u(i8x16.sub(entries, corner), size), i32x4.splat(0));
}

/** A cell is 64×64 px, so that the reach of a cancelling bullet spans two rows at most. */
export const COLUMN_SHIFT = FIXED_SHIFT + 6;
export const ROW_SHIFT = FIXED_SHIFT + 6;
const HEADER_BYTES: usize = 64;
/** Members are worked on so many at a time, which keeps what is read for them in the nearest cache. */
export const BATCH = 512;
/** A batch's entries, before they are sorted in. */
const STAGED = memory.data(BATCH * 4, 16);

function leastLane(lanes: v128): i32 {
  const pairs = i32x4.min_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return min(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

export function startOf(starts: usize, cell: i32): i32 {
  return load<u16>(starts + ((<usize>cell) << 1));
}

function setStart(starts: usize, cell: i32, slot: i32): void {
  store<u16>(starts + ((<usize>cell) << 1), <u16>slot);
}

function stage(pool: Pool, first: i32, count: i32): void {
  for (let i = 0; i < count; i += 4) {
    const at = (<usize>(first + i)) << 2;
    const indices = i32x4.shl(i32x4.add(i32x4.splat(first + i), i32x4(0, 1, 2, 3)), INDEX_SHIFT);
    v128.store(STAGED + ((<usize>i) << 2), v128.or(entriesAt(v128.load(pool.x + at), v128.load(pool.y + at)), indices));
  }
}

/** The column or row of four positions. */
export function cellsOf(positions: v128, shift: i32, last: v128): v128 {
  return i32x4.min_s(i32x4.max_s(i32x4.shr_s(positions, shift), i32x4.splat(0)), last);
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
  /** For each cell, and one more, where its run begins, in 16 bits. */
  starts: usize;
  /** Sorted by cell. */
  entries: usize;
  /** The indices that `find` found. While filling, each member's cell. */
  found: usize;
  // The members' moves lie within these.
  leastDx: i32;
  mostDx: i32;
  leastDy: i32;
  mostDy: i32;

  /** One allocation, for `release`. It is at address 0 when memory has run out. */
  static create(width: i32, height: i32, capacity: i32): Grid {
    assert(capacity <= <i32>u16.MAX_VALUE);
    const columns = (width >> COLUMN_SHIFT) + 1;
    const rows = (height >> ROW_SHIFT) + 1;
    const arrayBytes = (<usize>(capacity + 11) & ~3) << 2;
    const address = allocate(HEADER_BYTES + 2 * arrayBytes + ((<usize>(columns * rows + 8)) << 1));
    const grid = changetype<Grid>(address);
    if (!address) return grid;
    grid.columns = columns;
    grid.rows = rows;
    grid.entries = address + HEADER_BYTES;
    grid.found = grid.entries + arrayBytes;
    grid.starts = grid.found + arrayBytes;
    return grid;
  }

  /** A counting sort. */
  fill(pool: Pool): void {
    this.measure(pool);
    const count = pool.count;
    const cells = this.found;
    const starts = this.starts;
    const startBytes = (<usize>(this.columns * this.rows + 1)) << 1;
    memory.fill(starts, 0, startBytes);
    for (let i = 0; i < count; i++) {
      const cell = wordAt(cells, i);
      setStart(starts, cell, startOf(starts, cell) + 1);
    }
    // Running totals, eight at a time. They give where each run ends, and filling it backwards leaves where it begins.
    const zero = i32x4.splat(0);
    let total = zero;
    for (let at = starts; at < starts + startBytes; at += 16) {
      let sums = v128.load(at);
      sums = i16x8.add(sums, i16x8.shuffle(zero, sums, 7, 8, 9, 10, 11, 12, 13, 14));
      sums = i16x8.add(sums, i32x4.shuffle(zero, sums, 3, 4, 5, 6));
      sums = i16x8.add(i16x8.add(sums, i32x4.shuffle(zero, sums, 2, 3, 4, 5)), total);
      v128.store(at, sums);
      total = i16x8.shuffle(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7);
    }
    const entries = this.entries;
    for (let first = 0; first < count; first += BATCH) {
      const size = min(count - first, BATCH);
      stage(pool, first, size);
      for (let i = 0; i < size; i++) {
        const cell = wordAt(cells, first + i);
        const slot = startOf(starts, cell) - 1;
        setStart(starts, cell, slot);
        setWord(entries, slot, wordAt(STAGED, i));
      }
    }
  }

  /** Finds each member's cell, and the range of their moves. */
  private measure(pool: Pool): void {
    const zero = i32x4.splat(0);
    const columns = i32x4.splat(this.columns);
    const lastColumn = i32x4.splat(this.columns - 1);
    const lastRow = i32x4.splat(this.rows - 1);
    const end = (<usize>pool.count) << 2;
    let leastDx = end === 0 ? zero : v128.load32_splat(pool.dx);
    let leastDy = end === 0 ? zero : v128.load32_splat(pool.dy);
    let mostDx = leastDx;
    let mostDy = leastDy;
    // What lies past the last member must not widen the range.
    v128.store(pool.dx + end, leastDx);
    v128.store(pool.dy + end, leastDy);
    for (let at: usize = 0; at < end; at += 16) {
      const column = cellsOf(v128.load(pool.x + at), COLUMN_SHIFT, lastColumn);
      const row = cellsOf(v128.load(pool.y + at), ROW_SHIFT, lastRow);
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
    const corner = entriesAt(i32x4.splat(left), i32x4.splat(top));
    const size = boxSizes(i32x4.splat(left), i32x4.splat(top), i32x4.splat(right), i32x4.splat(bottom));
    let count = 0;
    for (let row = clamp(top >> ROW_SHIFT, 0, this.rows - 1); row <= lastRow; row++) {
      const end = startOf(this.starts, row * columns + lastColumn + 1);
      for (let slot = startOf(this.starts, row * columns + firstColumn); slot < end; slot += 4) {
        const entries = v128.load(this.entries + ((<usize>slot) << 2));
        let inside = i32x4.bitmask(inBox(entries, corner, size)) & ((1 << min(end - slot, 4)) - 1);
        for (; inside !== 0; inside &= inside - 1) {
          setWord(this.found, count++, wordAt(this.entries, slot + ctz(inside)) >>> INDEX_SHIFT);
        }
      }
    }
    return count;
  }
}
