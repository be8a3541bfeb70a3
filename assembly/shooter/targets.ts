import { Pool, SPENT, setWord, wordAt } from "./pool";
import { Enemy, EnemyFlag, ShooterGame } from "./state";
import { entryTime } from "./sweep";

/** For each bullet, an enemy's index and when the bullet reached it. */
export const TARGET_BYTES = 8;
const NO_TARGET = -1;

/**
 * Finds the enemy that each bullet reached first in this tick, or the oldest of those that it reached at once. All are
 * judged against the same picture, so the bullets' order does not matter. The grid must hold `pool`.
 */
export function findTargets(game: ShooterGame, pool: Pool, radius: i32): void {
  const grid = game.grid;
  const targets = game.targets;
  memory.fill(targets, <u8>NO_TARGET, <usize>pool.count * TARGET_BYTES);
  for (let index = 0; index < game.enemyCount; index++) {
    const enemy = game.enemy(index);
    if (enemy.has(EnemyFlag.gone | EnemyFlag.held)) continue;
    const halfWidth = enemy.halfWidth + radius;
    const halfHeight = enemy.halfHeight + radius;
    for (let left = grid.find(enemy.x, enemy.y, enemy.dx, enemy.dy, halfWidth, halfHeight); left > 0; left--) {
      const i = wordAt(grid.found, left - 1);
      if (pool.has(i, SPENT) || wordAt(pool.owner, i) === enemy.id) continue;
      if (!pool.meets(i, enemy.x, enemy.y, enemy.dx, enemy.dy, halfWidth, halfHeight)) continue;
      const time = arrival(pool, i, enemy, halfWidth, halfHeight);
      if (<u32>time >= <u32>wordAt(targets, 2 * i + 1)) continue;
      setWord(targets, 2 * i, index);
      setWord(targets, 2 * i + 1, time);
    }
  }
}

function arrival(pool: Pool, i: i32, enemy: Enemy, halfWidth: i32, halfHeight: i32): i32 {
  const dx = wordAt(pool.dx, i) - enemy.dx;
  const dy = wordAt(pool.dy, i) - enemy.dy;
  return entryTime(wordAt(pool.x, i) - enemy.x, wordAt(pool.y, i) - enemy.y, dx, dy, halfWidth, halfHeight);
}

/** What `findTargets` found for a bullet. */
export function targetOf(game: ShooterGame, bullet: i32): Enemy | null {
  const index = wordAt(game.targets, 2 * bullet);
  return index === NO_TARGET ? null : game.enemy(index);
}
