import { Grid } from "./grid";
import { FIXED_ONE } from "./layout";
import { Pool, SPENT, wordAt } from "./pool";

const REACH_X = 8 * FIXED_ONE;
const REACH_Y = 20 * FIXED_ONE;

/** Spends every bullet that came within reach of an opposing one in this tick. It leaves `shots` in the grid. */
export function cancel(shots: Pool, hostile: Pool, grid: Grid): void {
  grid.fill(shots);
  for (let i = 0; i < hostile.count; i++) {
    const x = wordAt(hostile.x, i);
    const y = wordAt(hostile.y, i);
    const dx = wordAt(hostile.dx, i);
    const dy = wordAt(hostile.dy, i);
    for (let left = grid.find(x, y, dx, dy, REACH_X, REACH_Y); left > 0; left--) {
      const shot = wordAt(grid.found, left - 1);
      if (!shots.meets(shot, x, y, dx, dy, REACH_X, REACH_Y)) continue;
      shots.set(shot, SPENT);
      hostile.set(i, SPENT);
    }
  }
}
