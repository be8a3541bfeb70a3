import { BATCH, Grid } from "./grid";
import { FIXED_ONE } from "./layout";
import { Pool, SPENT, wordAt } from "./pool";
import { KEPT, sift } from "./sift";
import { meetsBox } from "./sweep";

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
function judge(shots: Pool, hostile: Pool, count: i32): void {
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
    for (let i = 0, kept = sift(grid, hostile, first, REACH_X, REACH_Y); i < kept; i++) {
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
        judge(shots, hostile, pairs);
        pairs = 0;
      }
    }
  }
  judge(shots, hostile, pairs);
}
