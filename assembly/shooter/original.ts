// The mode `original`: its planes, its gun and its five kinds of collision.

import { addScore, spawnEnemy } from "./actions";
import { cancel } from "./cancel";
import { findTargets, targetOf } from "./enemies";
import { meetsBox, perSecond } from "./geometry";
import { BulletKind, Button, EnemyKind, FIXED_ONE, ShooterEvent, TICKS_PER_SECOND } from "./layout";
import { Pool, SPENT, wordAt } from "./pool";
import { hitShip, SHIP_HALF } from "./ship";
import { Enemy, EnemyFlag, ShooterGame } from "./state";

const PLANE_HALF = 16 * FIXED_ONE;
const PLANE_SCORE = 100;
/** Pixels a second. */
export const BULLET_SPEED = 200;
export const ORIGINAL_RELOAD_TICKS = 12;
const TICKS_PER_ENEMY_SHOT = TICKS_PER_SECOND / 2;

function between(game: ShooterGame, least: i32, most: i32): i32 {
  return least + <i32>game.random.below(most - least + 1);
}

export function awaitPlane(game: ShooterGame): void {
  game.planeTicks = between(game, TICKS_PER_SECOND / 2, (TICKS_PER_SECOND * 5) / 2);
}

function launchPlane(game: ShooterGame): void {
  const from = between(game, PLANE_HALF, game.width - PLANE_HALF);
  const to = between(game, PLANE_HALF, game.width - PLANE_HALF);
  const ticks = between(game, 5 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND);
  const plane = spawnEnemy(game, EnemyKind.plane, from, -PLANE_HALF, 1, PLANE_SCORE);
  if (!plane) return;
  plane.flags = 0;
  plane.dx = (to - from) / ticks;
  // Rounded up, so that it is out on its last tick.
  plane.dy = (game.height + 2 * PLANE_HALF + ticks - 1) / ticks;
}

function flyPlane(game: ShooterGame, plane: Enemy): void {
  // Its bullet leaves from where it began the tick, as the sweep assumes.
  if (!plane.has(EnemyFlag.unarmed) && game.random.below(TICKS_PER_ENEMY_SHOT) === 0) {
    const nose = plane.y + PLANE_HALF;
    if (game.hostile.add(BulletKind.pellet, plane.x, nose, 0, perSecond(BULLET_SPEED), plane.id)) {
      game.announce(ShooterEvent.enemyShot, plane.x, nose);
    }
  }
  plane.x += plane.dx;
  plane.y += plane.dy;
  plane.age++;
}

function fireGun(game: ShooterGame): void {
  const nose = game.y - SHIP_HALF;
  game.reloadTicks = ORIGINAL_RELOAD_TICKS;
  if (!game.shots.add(BulletKind.shot, game.x, nose, 0, -perSecond(BULLET_SPEED))) return;
  game.announce(ShooterEvent.shot, game.x, nose);
}

/** A plane that several things hit in one tick explodes once. */
function explode(game: ShooterGame, plane: Enemy, score: i32): void {
  if (plane.health === 0) return;
  plane.health = 0;
  addScore(game, score);
  game.announce(ShooterEvent.downed, plane.x, plane.y, plane.kind, score);
}

function cancelBullets(game: ShooterGame): void {
  const shots = game.shots;
  cancel(shots, game.hostile, game.grid);
  for (let i = 0; i < shots.count; i++) {
    if (shots.has(i, SPENT)) game.announce(ShooterEvent.cancelled, wordAt(shots.x, i), wordAt(shots.y, i));
  }
}

/** The grid must hold `pool`. */
function shootPlanes(game: ShooterGame, pool: Pool, score: i32): void {
  findTargets(game, pool, 0);
  for (let i = 0; i < pool.count; i++) {
    const plane = targetOf(game, i);
    if (!plane) continue;
    pool.set(i, SPENT);
    explode(game, plane, score);
  }
}

/** The grid must hold the hostile bullets. */
function shootShip(game: ShooterGame): bool {
  const hostile = game.hostile;
  let isHit = false;
  for (let left = game.grid.find(game.x, game.y, game.dx, game.dy, SHIP_HALF, SHIP_HALF); left > 0; left--) {
    const i = wordAt(game.grid.found, left - 1);
    if (hostile.has(i, SPENT) || !hostile.meets(i, game.x, game.y, game.dx, game.dy, SHIP_HALF, SHIP_HALF)) continue;
    hostile.set(i, SPENT);
    isHit = true;
  }
  return isHit;
}

/** Explodes the planes that met a plane which ended the tick at (x, y). The grid must hold the planes. */
function crashInto(game: ShooterGame, x: i32, y: i32, dx: i32, dy: i32, ownId: i32): bool {
  const reach = 2 * PLANE_HALF;
  let hasCrashed = false;
  for (let left = game.grid.find(x, y, dx, dy, reach, reach); left > 0; left--) {
    const other = game.enemy(wordAt(game.grid.found, left - 1));
    if (other.id === ownId || !meetsBox(other.x - x, other.y - y, other.dx - dx, other.dy - dy, reach, reach)) continue;
    explode(game, other, 0);
    hasCrashed = true;
  }
  return hasCrashed;
}

/** Returns whether the ship was among the planes that crashed. */
function crashPlanes(game: ShooterGame): bool {
  const planes = game.planes;
  planes.count = 0;
  for (let i = 0; i < game.enemyCount; i++) {
    const plane = game.enemy(i);
    planes.add(BulletKind.pellet, plane.x, plane.y, plane.dx, plane.dy);
  }
  game.grid.fill(planes);
  for (let i = 0; i < game.enemyCount; i++) {
    const plane = game.enemy(i);
    crashInto(game, plane.x, plane.y, plane.dx, plane.dy, plane.id);
  }
  return crashInto(game, game.x, game.y, game.dx, game.dy, 0);
}

/** The tick, after the ship has moved. A bullet is spent on one thing: a bullet, or else a plane, or else the ship. */
export function playOriginal(game: ShooterGame, buttons: i32): void {
  if ((buttons & Button.fire) !== 0 && game.reloadTicks === 0) fireGun(game);
  for (let i = 0; i < game.enemyCount; i++) flyPlane(game, game.enemy(i));
  game.shots.move();
  game.hostile.move();

  cancelBullets(game);
  shootPlanes(game, game.shots, PLANE_SCORE);
  game.grid.fill(game.hostile);
  shootPlanes(game, game.hostile, 0);
  const isShot = shootShip(game);
  if (crashPlanes(game) || isShot) hitShip(game);

  for (let i = 0; i < game.enemyCount; i++) {
    const plane = game.enemy(i);
    if (plane.health === 0 || !game.isNearField(plane, 0)) plane.flags |= EnemyFlag.gone;
  }
  if (--game.planeTicks > 0) return;
  launchPlane(game);
  awaitPlane(game);
}

// The rest sets scenes for tests. The package does not offer it.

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
