// The benchmark's bullet storm: the game's pools, grid and cancelling, on a field of any size.

import { refuse } from "../core/fault";
import { HASH_START, mixWords } from "../core/hash";
import { allocateZeroed, release } from "../core/heap";
import { Random } from "../core/random";
import { Fault } from "../layout";
import { cancel } from "./cancel";
import { perSecond, px } from "./geometry";
import { Grid } from "./grid";
import { BulletKind } from "./layout";
import { BULLET_SPEED } from "./original";
import { Pool, SPENT, setWord } from "./pool";

@unmanaged
export class Storm extends Random {
  /** In pixels. */
  width: i32;
  height: i32;
  shots: Pool;
  hostile: Pool;
  grid: Grid;
}

/** Puts each spent bullet somewhere new. */
function replaceSpent(storm: Storm, pool: Pool): void {
  for (let first = 0, count = pool.count; first < count; first += 16) {
    let spent = i8x16.bitmask(v128.load(pool.mark + first)) & ((1 << min(count - first, 16)) - 1);
    v128.store(pool.mark + first, i8x16.splat(0));
    for (; spent !== 0; spent &= spent - 1) {
      // Sixteen bits are a fixed-point share of the field.
      const draw = storm.next();
      setWord(pool.x, first + ctz(spent), <i32>(draw >> 16) * storm.width);
      setWord(pool.y, first + ctz(spent), <i32>(draw & 0xffff) * storm.height);
    }
  }
}

function scatter(storm: Storm, pool: Pool, kind: BulletKind, dy: i32): void {
  while (pool.add(kind, 0, 0, 0, dy)) pool.set(pool.count - 1, SPENT);
  replaceSpent(storm, pool);
}

/** The new storm's handle, or 0 with the reason in `lastFault`. */
export function create(bullets: i32, width: i32, height: i32, seed: u32): usize {
  const storm = changetype<Storm | null>(allocateZeroed(offsetof<Storm>()));
  if (storm) {
    storm.width = width;
    storm.height = height;
    storm.shots = Pool.create(bullets - (bullets >> 1));
    storm.hostile = Pool.create(bullets >> 1);
    storm.grid = Grid.create(px(width), px(height), bullets - (bullets >> 1));
    if (changetype<usize>(storm.shots) && changetype<usize>(storm.hostile) && changetype<usize>(storm.grid)) {
      storm.seed(seed);
      scatter(storm, storm.shots, BulletKind.shot, -perSecond(BULLET_SPEED));
      scatter(storm, storm.hostile, BulletKind.pellet, perSecond(BULLET_SPEED));
      return changetype<usize>(storm);
    }
    destroy(storm);
  }
  refuse(Fault.outOfMemory);
  return 0;
}

export function run(storm: Storm, ticks: i32): void {
  for (let tick = 0; tick < ticks; tick++) {
    storm.shots.move();
    storm.hostile.move();
    cancel(storm.shots, storm.hostile, storm.grid);
    storm.shots.spendOutside(px(storm.width), px(storm.height), 0);
    storm.hostile.spendOutside(px(storm.width), px(storm.height), 0);
    replaceSpent(storm, storm.shots);
    replaceSpent(storm, storm.hostile);
  }
}

export function hash(storm: Storm): u64 {
  return storm.hostile.hash(storm.shots.hash(mixWords(HASH_START, changetype<usize>(storm), 4)));
}

export function destroy(storm: Storm): void {
  release(changetype<usize>(storm.grid));
  release(changetype<usize>(storm.hostile));
  release(changetype<usize>(storm.shots));
  release(changetype<usize>(storm));
}
