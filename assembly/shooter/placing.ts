// Sets a scene for a test. The package does not offer it.

import { dropPickup, spawnEnemy } from "./actions";
import { BulletKind, EnemyKind, PickupKind } from "./layout";
import { PLANE_SCORE } from "./original";
import { EnemyFlag, ShooterGame } from "./state";

/** In `original`, no more planes come by themselves. */
export function holdPlanes(game: ShooterGame): void {
  game.planeTicks = i32.MAX_VALUE;
}

/** A plane of `original`. Returns its id, or 0 if there is no room. */
export function placePlane(game: ShooterGame, x: i32, y: i32, dx: i32, dy: i32, armed: bool): i32 {
  const plane = spawnEnemy(game, EnemyKind.plane, x, y, 1, PLANE_SCORE);
  if (!plane) return 0;
  plane.dx = dx;
  plane.dy = dy;
  plane.flags = armed ? 0 : EnemyFlag.unarmed;
  return plane.id;
}

export function placeBullet(game: ShooterGame, kind: BulletKind, x: i32, y: i32, dx: i32, dy: i32, owner: i32): bool {
  return (kind < BulletKind.pellet ? game.shots : game.hostile).add(kind, x, y, dx, dy, owner);
}

export function placePickup(game: ShooterGame, kind: PickupKind, x: i32, y: i32): void {
  dropPickup(game, kind, x, y);
}
