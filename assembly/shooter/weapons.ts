// The ship's guns, bombs and pick-ups in `campaign` and `endless`.

import { addScore, clearHostileBullets } from "./actions";
import { harm } from "./enemies";
import { clamp, cos, lengthOf, meetsCircle, px, sin, times, UP } from "./geometry";
import { BulletKind, FIXED_ONE, PickupKind, ShooterEvent } from "./layout";
import { SHIP_HALF } from "./ship";
import { PICKUP_BYTES, Pickup, ShooterGame } from "./state";

export const BEST_WEAPON = 5;

// With all its bullets on target, a weapon does 40, 60, 80, 100 or 120 damage a second.
const RELOAD_TICKS = 6;
const SHOT_DAMAGE = 2;
const WING_DAMAGE = 1;
const SHOT_SPEED = 10 * FIXED_ONE;
const SHOT_SPACING = 12;
/** The angle between wing shots. Focus draws them in. */
const SPREAD = 90;
const FOCUSED_SPREAD = 16;

export const BLAST_TICKS = 60;
const BLAST_DAMAGE = 2;
const BLAST_SAFE_TICKS = 100;

export function damageOf(kind: BulletKind): i32 {
  return kind === BulletKind.shot ? SHOT_DAMAGE : WING_DAMAGE;
}

function fireWing(game: ShooterGame, side: i32, rank: i32): void {
  const angle = UP + side * rank * (game.focused ? FOCUSED_SPREAD : SPREAD);
  const x = game.x + side * px(10 + 4 * rank);
  game.shots.add(BulletKind.wing, x, game.y, times(SHOT_SPEED, cos(angle)), times(SHOT_SPEED, sin(angle)));
}

/** Odd levels add a straight shot, and even ones a pair of wing shots. */
export function fireWeapon(game: ShooterGame): void {
  const straight = (game.weapon + 3) >> 1;
  const nose = game.y - SHIP_HALF;
  for (let i = 0; i < straight; i++) {
    game.shots.add(BulletKind.shot, game.x + px((2 * i + 1 - straight) * (SHOT_SPACING / 2)), nose, 0, -SHOT_SPEED);
  }
  for (let rank = game.weapon >> 1; rank > 0; rank--) {
    fireWing(game, -1, rank);
    fireWing(game, 1, rank);
  }
  game.reloadTicks = RELOAD_TICKS;
  game.announce(ShooterEvent.shot, game.x, nose);
}

export function dropBomb(game: ShooterGame): void {
  if (game.bombs === 0 || game.bombTicks > 0) return;
  game.bombs--;
  game.bombTicks = BLAST_TICKS;
  game.safeTicks = max(game.safeTicks, BLAST_SAFE_TICKS);
  game.announce(ShooterEvent.bombed, game.x, game.y);
}

/** One tick of a bomb's blast, which covers the field. */
export function blast(game: ShooterGame): void {
  clearHostileBullets(game);
  for (let i = 0; i < game.enemyCount; i++) {
    if (game.isNearField(game.enemy(i), 0)) harm(game, game.enemy(i), BLAST_DAMAGE);
  }
}

const FALL_SPEED = (FIXED_ONE * 5) / 4;
const REACH = 24 * FIXED_ONE;
/** Nearer than this, a pick-up flies to the ship. */
const PULL_RANGE = 72 * FIXED_ONE;
export const PULL_SPEED = 5 * FIXED_ONE;
export const MOST_BOMBS = 6;
export const MOST_LIVES = 9;
/** For a pick-up that the ship has no room for. */
const SURPLUS_SCORE = 1000;

function collect(game: ShooterGame, kind: PickupKind): void {
  if (kind === PickupKind.weapon && game.weapon < BEST_WEAPON) game.weapon++;
  else if (kind === PickupKind.shield && !game.shield) game.shield = 1;
  else if (kind === PickupKind.bomb && game.bombs < MOST_BOMBS) game.bombs++;
  else if (kind === PickupKind.life && game.lives < MOST_LIVES) game.lives++;
  else addScore(game, SURPLUS_SCORE * game.multiplier);
}

function movePickup(game: ShooterGame, pickup: Pickup): void {
  const distance = lengthOf(game.x - pickup.x, game.y - pickup.y);
  if (distance > 0 && distance < PULL_RANGE) {
    pickup.dx = <i32>((<i64>PULL_SPEED * (game.x - pickup.x)) / distance);
    pickup.dy = <i32>((<i64>PULL_SPEED * (game.y - pickup.y)) / distance);
  } else {
    // One that was dropped at the edge drifts in.
    pickup.dx = clamp(clamp(pickup.x, SHIP_HALF, game.width - SHIP_HALF) - pickup.x, -FALL_SPEED, FALL_SPEED);
    pickup.dy = FALL_SPEED;
  }
  pickup.x += pickup.dx;
  pickup.y += pickup.dy;
}

export function movePickups(game: ShooterGame): void {
  let kept = 0;
  for (let i = 0; i < game.pickupCount; i++) {
    const pickup = game.pickup(i);
    movePickup(game, pickup);
    if (meetsCircle(pickup.x - game.x, pickup.y - game.y, pickup.dx - game.dx, pickup.dy - game.dy, REACH)) {
      collect(game, pickup.kind);
      game.announce(ShooterEvent.picked, pickup.x, pickup.y, pickup.kind);
    } else if (pickup.y < game.height + REACH) {
      memory.copy(changetype<usize>(game.pickup(kept++)), changetype<usize>(pickup), PICKUP_BYTES);
    }
  }
  game.pickupCount = kept;
}
