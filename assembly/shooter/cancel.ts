// Opposing bullets cancel each other. Most have nothing near them, so a filter without branches drops those first. That
// avoids mispredictions and lets cache misses overlap. The filter may keep a bullet needlessly, but never loses one.

import { meetsBox } from "./geometry";
import { BATCH, boxSizes, COLUMN_SHIFT, cellsOf, entriesAt, Grid, inBox, ROW_SHIFT, startOf } from "./grid";
import { FIXED_ONE } from "./layout";
import { Pool, SPENT, setWord, wordAt } from "./pool";

/** How many entries of each row's run are looked at. */
const WINDOW = 8;

// For each bullet of the batch: the box that `Grid.find` would search, and the runs of its first and last rows.
const CORNERS = memory.data(BATCH * 4, 16);
const SIZES = memory.data(BATCH * 4, 16);
const UPPERS = memory.data(BATCH * 4, 16);
const LOWERS = memory.data(BATCH * 4, 16);
const SPANS = memory.data(BATCH * 4, 16);
/** The indices that `filterNearby` kept. */
const KEPT = memory.data(BATCH * 4, 16);

/** False if any box reaches over more than two rows. */
function findBoxes(grid: Grid, pool: Pool, first: i32, count: i32, halfWidth: i32, halfHeight: i32): bool {
  const zero = i32x4.splat(0);
  const one = i32x4.splat(1);
  const columns = i32x4.splat(grid.columns);
  const lastColumn = i32x4.sub(columns, one);
  const lastRow = i32x4.splat(grid.rows - 1);
  const reachX = i32x4.splat(halfWidth);
  const reachY = i32x4.splat(halfHeight);
  let tooTall = zero;
  for (let at: usize = 0, from = (<usize>first) << 2; at < (<usize>count) << 2; at += 16, from += 16) {
    const x = v128.load(pool.x + from);
    const y = v128.load(pool.y + from);
    const dx = v128.load(pool.dx + from);
    const dy = v128.load(pool.dy + from);
    const left = i32x4.add(i32x4.sub(x, reachX), i32x4.min_s(zero, i32x4.sub(i32x4.splat(grid.leastDx), dx)));
    const right = i32x4.add(i32x4.add(x, reachX), i32x4.max_s(zero, i32x4.sub(i32x4.splat(grid.mostDx), dx)));
    const top = i32x4.add(i32x4.sub(y, reachY), i32x4.min_s(zero, i32x4.sub(i32x4.splat(grid.leastDy), dy)));
    const bottom = i32x4.add(i32x4.add(y, reachY), i32x4.max_s(zero, i32x4.sub(i32x4.splat(grid.mostDy), dy)));
    const column = cellsOf(left, COLUMN_SHIFT, lastColumn);
    const upperRow = cellsOf(top, ROW_SHIFT, lastRow);
    const lowerRow = cellsOf(bottom, ROW_SHIFT, lastRow);
    v128.store(CORNERS + at, entriesAt(left, top));
    v128.store(SIZES + at, boxSizes(left, top, right, bottom));
    v128.store(UPPERS + at, i32x4.add(i32x4.mul(upperRow, columns), column));
    v128.store(LOWERS + at, i32x4.add(i32x4.mul(lowerRow, columns), column));
    v128.store(SPANS + at, i32x4.add(i32x4.sub(cellsOf(right, COLUMN_SHIFT, lastColumn), column), one));
    tooTall = v128.or(tooTall, i32x4.gt_s(i32x4.sub(lowerRow, upperRow), one));
  }
  return !v128.any_true(tooTall);
}

/** Turns each bullet's cells into where their runs begin, and its span into the length of the longer run. */
function lookUpRuns(starts: usize, count: i32): void {
  for (let i = 0; i < count; i++) {
    const span = wordAt(SPANS, i);
    const upperCell = wordAt(UPPERS, i);
    const lowerCell = wordAt(LOWERS, i);
    const upper = startOf(starts, upperCell);
    const lower = startOf(starts, lowerCell);
    setWord(SPANS, i, max(startOf(starts, upperCell + span) - upper, startOf(starts, lowerCell + span) - lower));
    setWord(UPPERS, i, upper);
    setWord(LOWERS, i, lower);
  }
}

/** Lists in `KEPT` those of the `BATCH` bullets from `first` on for which `grid.find` may find anything. */
function filterNearby(grid: Grid, pool: Pool, first: i32, halfWidth: i32, halfHeight: i32): i32 {
  const count = min(pool.count - first, BATCH);
  if (!findBoxes(grid, pool, first, count, halfWidth, halfHeight)) {
    for (let i = 0; i < count; i++) setWord(KEPT, i, first + i);
    return count;
  }
  lookUpRuns(grid.starts, count);
  const entries = grid.entries;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const corner = v128.load32_splat(CORNERS + ((<usize>i) << 2));
    const size = v128.load32_splat(SIZES + ((<usize>i) << 2));
    const upper = entries + ((<usize>wordAt(UPPERS, i)) << 2);
    const lower = entries + ((<usize>wordAt(LOWERS, i)) << 2);
    const inUpper = v128.or(inBox(v128.load(upper), corner, size), inBox(v128.load(upper, 16), corner, size));
    const inLower = v128.or(inBox(v128.load(lower), corner, size), inBox(v128.load(lower, 16), corner, size));
    setWord(KEPT, kept, first + i);
    kept += i32(v128.any_true(v128.or(inUpper, inLower))) | i32(wordAt(SPANS, i) > WINDOW);
  }
  return kept;
}

const REACH_X = 8 * FIXED_ONE;
const REACH_Y = 20 * FIXED_ONE;

/** Two opposing bullets that may have met, and the shot as seen from the hostile one. */
@unmanaged
class Pair {
  shot: i32;
  hostile: i32;
  x: i32;
  y: i32;
  dx: i32;
  dy: i32;
}

const MOST_PAIRS = 128;
const PAIRS = memory.data(MOST_PAIRS * <i32>offsetof<Pair>(), 16);

function pairAt(index: i32): Pair {
  return changetype<Pair>(PAIRS + <usize>index * offsetof<Pair>());
}

/** All are read before any is judged, so that their cache misses overlap. */
function judgePairs(shots: Pool, hostile: Pool, count: i32): void {
  for (let i = 0; i < count; i++) {
    const pair = pairAt(i);
    const shot = pair.shot;
    pair.x = wordAt(shots.x, shot) - pair.x;
    pair.y = wordAt(shots.y, shot) - pair.y;
    pair.dx = wordAt(shots.dx, shot) - pair.dx;
    pair.dy = wordAt(shots.dy, shot) - pair.dy;
  }
  for (let i = 0; i < count; i++) {
    const pair = pairAt(i);
    if (!meetsBox(pair.x, pair.y, pair.dx, pair.dy, REACH_X, REACH_Y)) continue;
    shots.set(pair.shot, SPENT);
    hostile.set(pair.hostile, SPENT);
  }
}

/** Spends every bullet that came within reach of an opposing one in this tick. It leaves `shots` in the grid. */
export function cancel(shots: Pool, hostile: Pool, grid: Grid): void {
  grid.fill(shots);
  let pairs = 0;
  for (let first = 0; first < hostile.count; first += BATCH) {
    for (let i = 0, kept = filterNearby(grid, hostile, first, REACH_X, REACH_Y); i < kept; i++) {
      const index = wordAt(KEPT, i);
      const x = wordAt(hostile.x, index);
      const y = wordAt(hostile.y, index);
      const dx = wordAt(hostile.dx, index);
      const dy = wordAt(hostile.dy, index);
      for (let left = grid.find(x, y, dx, dy, REACH_X, REACH_Y); left > 0; left--) {
        const pair = pairAt(pairs++);
        pair.shot = wordAt(grid.found, left - 1);
        pair.hostile = index;
        pair.x = x;
        pair.y = y;
        pair.dx = dx;
        pair.dy = dy;
        if (pairs < MOST_PAIRS) continue;
        judgePairs(shots, hostile, pairs);
        pairs = 0;
      }
    }
  }
  judgePairs(shots, hostile, pairs);
}
