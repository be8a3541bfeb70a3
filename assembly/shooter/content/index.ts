// What appears in `campaign` and `endless`, and how it behaves. The core calls these four, and actions.ts has what
// they can do in return.

import { angleToShip, fireBullet, setAct, spawnEnemy } from "../actions";
import { perSecond, px } from "../fixed";
import { Act, BulletKind, EnemyKind } from "../layout";
import { Enemy, ShooterGame } from "../state";

@unmanaged
class Director {
  ticksToScout: i32;
}

/** After a reset: the act is `title`, the stage is the first one, and the notes are 0. */
export function resetDirector(game: ShooterGame): void {
  game.notes<Director>().ticksToScout = 1;
}

/** Once a tick, after the ship has moved and before the enemies do. */
export function direct(game: ShooterGame): void {
  if (game.act === Act.title && game.actTicks === 120) setAct(game, Act.waves);
  const director = game.notes<Director>();
  if (game.act !== Act.waves || --director.ticksToScout > 0) return;
  director.ticksToScout = 40;
  spawnEnemy(game, EnemyKind.scout, px(40 + game.random.below(560)), px(-20), 4, 100);
}

/** Moves an enemy, by changing `x` and `y`, and lets it fire. */
export function behave(game: ShooterGame, enemy: Enemy): void {
  enemy.y += perSecond(120);
  if (enemy.age !== 60) return;
  fireBullet(game, BulletKind.pellet, enemy.x, enemy.y, angleToShip(game, enemy.x, enemy.y), perSecond(150));
}

/**
 * An enemy has no health left. True downs it: the core scores it and tells of it. False lets it live on, with the
 * health that this gives it; for a boss, the core then tells that a phase has ended.
 */
export function enemyDefeated(_game: ShooterGame, _enemy: Enemy): bool {
  return true;
}
