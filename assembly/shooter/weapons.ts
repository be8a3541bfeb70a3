// The ship's guns and bombs in `campaign` and `endless`.

import { clearHostileBullets } from "./actions";
import { harm } from "./enemies";
import { cos, px, sin, times, UP } from "./fixed";
import { BulletKind, FIXED_ONE, ShooterEvent } from "./layout";
import { SHIP_HALF } from "./ship";
import { ShooterGame } from "./state";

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
    if (game.enemy(i).isNearField(0)) harm(game, game.enemy(i), BLAST_DAMAGE);
  }
}
