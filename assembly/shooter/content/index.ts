// What appears in `campaign` and `endless`, and how it behaves. The core calls these, and actions.ts has what
// they can do in return.

import { dropPickup } from "../actions";
import { EnemyKind } from "../layout";
import { Enemy, ShooterGame } from "../state";
import { endPhase, flyBoss, isSoundBoss } from "./bosses";
import { Flight, fly, isSoundFlight } from "./flights";

export { direct, hasSoundDirector, resetDirector } from "./director";

/** Moves an enemy, by changing `x` and `y`, and lets it fire. */
export function behave(game: ShooterGame, enemy: Enemy): void {
  if (enemy.kind === EnemyKind.boss) flyBoss(game, enemy);
  else fly(game, enemy);
}

/** Whether an enemy from a snapshot is one that `behave` and `enemyDefeated` can take. */
export function hasSoundNotes(game: ShooterGame, enemy: Enemy): bool {
  return enemy.kind === EnemyKind.boss ? isSoundBoss(game, enemy) : isSoundFlight(enemy);
}

/**
 * An enemy has no health left. True downs it: the core scores it and tells of it. False lets it live on, with the
 * health that this gives it; for a boss, the core then tells that a phase has ended.
 */
export function enemyDefeated(game: ShooterGame, enemy: Enemy): bool {
  if (enemy.kind === EnemyKind.boss) return endPhase(game, enemy);
  if (enemy.kind === EnemyKind.carrier) dropPickup(game, enemy.notes<Flight>().cargo, enemy.x, enemy.y);
  return true;
}
