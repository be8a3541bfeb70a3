import { addScore } from "./actions";
import { clamp, lengthOf } from "./fixed";
import { FIXED_ONE, PickupKind, ShooterEvent } from "./layout";
import { SHIP_HALF } from "./ship";
import { HEIGHT, PICKUP_BYTES, Pickup, ShooterGame, WIDTH } from "./state";
import { meetsCircle } from "./sweep";
import { BEST_WEAPON } from "./weapons";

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

function move(game: ShooterGame, pickup: Pickup): void {
  const distance = lengthOf(game.x - pickup.x, game.y - pickup.y);
  if (distance > 0 && distance < PULL_RANGE) {
    pickup.dx = <i32>((<i64>PULL_SPEED * (game.x - pickup.x)) / distance);
    pickup.dy = <i32>((<i64>PULL_SPEED * (game.y - pickup.y)) / distance);
  } else {
    // One that was dropped at the edge drifts in.
    pickup.dx = clamp(clamp(pickup.x, SHIP_HALF, WIDTH - SHIP_HALF) - pickup.x, -FALL_SPEED, FALL_SPEED);
    pickup.dy = FALL_SPEED;
  }
  pickup.x += pickup.dx;
  pickup.y += pickup.dy;
}

export function movePickups(game: ShooterGame): void {
  let kept = 0;
  for (let i = 0; i < game.pickupCount; i++) {
    const pickup = game.pickup(i);
    move(game, pickup);
    if (meetsCircle(pickup.x - game.x, pickup.y - game.y, pickup.dx - game.dx, pickup.dy - game.dy, REACH)) {
      collect(game, pickup.kind);
      game.announce(ShooterEvent.picked, pickup.x, pickup.y, pickup.kind);
    } else if (pickup.y < HEIGHT + REACH) {
      memory.copy(changetype<usize>(game.pickup(kept++)), changetype<usize>(pickup), PICKUP_BYTES);
    }
  }
  game.pickupCount = kept;
}
