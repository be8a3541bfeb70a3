import { clamp, lengthOf, perSecond, px } from "./fixed";
import { Button, FIXED_ONE, FULL_STICK } from "./layout";
import { HEIGHT, ShooterGame, WIDTH } from "./state";

/** The ship keeps this far from the edges. In `original` it is also hit as a box of this half-size. */
export const SHIP_HALF = 16 * FIXED_ONE;

// Pixels a second.
const ORIGINAL_SPEED = 180;
export const SPEED = 240;
const FOCUSED_SPEED = 120;

function axis(buttons: i32, less: Button, more: Button): i32 {
  return (buttons & more ? FULL_STICK : 0) - (buttons & less ? FULL_STICK : 0);
}

/** Buttons and stick add up, and are then held to the unit circle, so that no direction is faster. */
export function moveShip(game: ShooterGame, buttons: i32, stickX: i32, stickY: i32): void {
  game.focused = !game.isOriginal && (buttons & Button.focus) !== 0 ? 1 : 0;
  const speed = <i64>perSecond(game.isOriginal ? ORIGINAL_SPEED : game.focused ? FOCUSED_SPEED : SPEED);
  const wishX = px(stickX + axis(buttons, Button.left, Button.right));
  const wishY = px(stickY + axis(buttons, Button.up, Button.down));
  const length = wishX === 0 || wishY === 0 ? abs(wishX + wishY) : lengthOf(wishX, wishY);
  const full = max(length, px(FULL_STICK));
  game.dx = clamp(game.x + <i32>((speed * wishX) / full), SHIP_HALF, WIDTH - SHIP_HALF) - game.x;
  game.dy = clamp(game.y + <i32>((speed * wishY) / full), SHIP_HALF, HEIGHT - SHIP_HALF) - game.y;
  game.x += game.dx;
  game.y += game.dy;
}
