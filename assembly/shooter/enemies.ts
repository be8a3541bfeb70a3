// An enemy's life, from its first move until it is freed.

import { addScore, NEVER_HIT } from "./actions";
import { extendChain, sustainChain } from "./chain";
import { behave, enemyDefeated } from "./content/index";
import { clamp } from "./fixed";
import { EnemyKind, FIXED_ONE, ShooterEvent } from "./layout";
import { ENEMY_BYTES, Enemy, EnemyFlag, ShooterGame } from "./state";

/** An enemy that has entered is freed this far off the field, so that a path may swing out and back. */
const MARGIN = 48 * FIXED_ONE;
/** One that never enters is freed at this age. */
export const LONGEST_HOLD = 1800;
/** No enemy gets further from the origin, which keeps the sums in sweep.ts within 32 bits. */
export const FURTHEST = 4096 * FIXED_ONE;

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
    const isPlaced = enemy.age === 0 && enemy.has(EnemyFlag.held) && !enemy.isNearField(0);
    enemy.dx = isPlaced ? 0 : enemy.x - x;
    enemy.dy = isPlaced ? 0 : enemy.y - y;
    enemy.age++;
    enemy.ticksSinceHit = min(enemy.ticksSinceHit + 1, NEVER_HIT);
    if (enemy.isNearField(0)) enemy.flags &= ~EnemyFlag.held;
    else if (hasLeft(enemy)) enemy.flags |= EnemyFlag.gone;
  }
}

function hasLeft(enemy: Enemy): bool {
  if (enemy.kind === EnemyKind.boss) return false;
  if (enemy.has(EnemyFlag.held)) return enemy.age > LONGEST_HOLD;
  // The move that took it out is still swept.
  return !enemy.isNearField(MARGIN + max(abs(enemy.dx), abs(enemy.dy)));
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
