// An enemy's life, from its first move until it is freed, and which enemy each bullet hits.

import { addScore, dropPickup, extendChain, NEVER_HIT, sustainChain } from "./actions";
import { endPhase, flyBoss, isValidBoss } from "./content/bosses";
import { Flight, fly, isValidFlight } from "./content/flights";
import { clamp, entryTime } from "./geometry";
import { EnemyKind, FIXED_ONE, ShooterEvent } from "./layout";
import { Pool, SPENT, setWord, wordAt } from "./pool";
import { ENEMY_BYTES, Enemy, EnemyFlag, LONGEST_HOLD, ShooterGame } from "./state";

/** An enemy that has entered is freed this far off the field, so that a path may swing out and back. */
const MARGIN = 48 * FIXED_ONE;
/** No enemy gets further from the origin, which keeps the sums in geometry.ts within 32 bits. */
export const FURTHEST = 4096 * FIXED_ONE;

/** Moves an enemy, by changing `x` and `y`, and lets it fire. */
function behave(game: ShooterGame, enemy: Enemy): void {
  if (enemy.kind === EnemyKind.boss) flyBoss(game, enemy);
  else fly(game, enemy);
}

/** Whether an enemy from a snapshot is one that `behave` and `enemyDefeated` can take. */
export function hasValidNotes(game: ShooterGame, enemy: Enemy): bool {
  return enemy.kind === EnemyKind.boss ? isValidBoss(game, enemy) : isValidFlight(enemy);
}

/**
 * An enemy has no health left. True downs it: it is scored and announced. False lets it live on, with the
 * health that this gives it; for a boss, that ends a phase.
 */
function enemyDefeated(game: ShooterGame, enemy: Enemy): bool {
  if (enemy.kind === EnemyKind.boss) return endPhase(game, enemy);
  if (enemy.kind === EnemyKind.carrier) dropPickup(game, enemy.notes<Flight>().cargo, enemy.x, enemy.y);
  return true;
}

export function moveEnemies(game: ShooterGame): void {
  for (let i = 0; i < game.enemyCount; i++) {
    const enemy = game.enemy(i);
    const x = enemy.x;
    const y = enemy.y;
    if (enemy.has(EnemyFlag.ground)) enemy.y += FIXED_ONE;
    behave(game, enemy);
    enemy.x = clamp(enemy.x, -FURTHEST, FURTHEST);
    enemy.y = clamp(enemy.y, -FURTHEST, FURTHEST);
    // Its first move may be to the start of its path, which is no flight across the field.
    const isPlaced = enemy.age === 0 && enemy.has(EnemyFlag.held) && !game.isNearField(enemy, 0);
    enemy.dx = isPlaced ? 0 : enemy.x - x;
    enemy.dy = isPlaced ? 0 : enemy.y - y;
    enemy.age++;
    enemy.ticksSinceHit = min(enemy.ticksSinceHit + 1, NEVER_HIT);
    if (game.isNearField(enemy, 0)) enemy.flags &= ~EnemyFlag.held;
    else if (hasLeft(game, enemy)) enemy.flags |= EnemyFlag.gone;
  }
}

function hasLeft(game: ShooterGame, enemy: Enemy): bool {
  if (enemy.kind === EnemyKind.boss) return false;
  if (enemy.has(EnemyFlag.held)) return enemy.age > LONGEST_HOLD;
  // The move that took it out is still swept.
  return !game.isNearField(enemy, MARGIN + max(abs(enemy.dx), abs(enemy.dy)));
}

export function harm(game: ShooterGame, enemy: Enemy, damage: i32): void {
  sustainChain(game);
  if (enemy.has(EnemyFlag.invulnerable)) return;
  enemy.health = max(enemy.health - damage, 0);
  enemy.ticksSinceHit = 0;
}

/** Settles the enemies that have no health left, after all the tick's damage is done. */
export function defeatEnemies(game: ShooterGame): void {
  for (let i = 0; i < game.enemyCount; i++) {
    const enemy = game.enemy(i);
    if (enemy.health > 0 || enemy.has(EnemyFlag.gone)) continue;
    const isBoss = enemy.kind === EnemyKind.boss;
    if (!enemyDefeated(game, enemy)) {
      if (isBoss) game.announce(ShooterEvent.phaseEnded, enemy.x, enemy.y);
      continue;
    }
    const score = enemy.score * game.multiplier;
    addScore(game, score);
    extendChain(game);
    enemy.flags |= EnemyFlag.gone;
    game.announce(ShooterEvent.downed, enemy.x, enemy.y, enemy.kind, score);
    if (isBoss) game.announce(ShooterEvent.bossDowned, enemy.x, enemy.y);
  }
}

export function removeGoneEnemies(game: ShooterGame): void {
  let kept = 0;
  for (let i = 0; i < game.enemyCount; i++) {
    const enemy = game.enemy(i);
    if (enemy.has(EnemyFlag.gone)) continue;
    if (kept !== i) memory.copy(changetype<usize>(game.enemy(kept)), changetype<usize>(enemy), ENEMY_BYTES);
    kept++;
  }
  game.enemyCount = kept;
}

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
