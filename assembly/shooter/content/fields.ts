// Lets one wave or boss be written for both fields. Lengths are in pixels.

import { FIXED_SHIFT } from "../layout";
import { ShooterGame } from "../state";

/** The number that is meant for the game's field. */
export function byField(game: ShooterGame, wide: i32, upright: i32): i32 {
  return game.isUpright ? upright : wide;
}

export function widthOf(game: ShooterGame): i32 {
  return game.width >> FIXED_SHIFT;
}

/** Any x that is at least `inset` from both edges. */
export function anyX(game: ShooterGame, inset: i32): i32 {
  return inset + game.random.below(widthOf(game) - 2 * inset + 1);
}

// On the upright field the guns stand a third further from the ship. Angles are closed and rings filled to match, so
// that a pattern reaches the ship with the same gaps on both fields.

export function narrowed(game: ShooterGame, angle: i32): i32 {
  return game.isUpright ? (angle * 3) / 4 : angle;
}

/** How many bullets go round the compass for `count` on the wide field. */
export function filled(game: ShooterGame, count: i32): i32 {
  return game.isUpright ? (count * 4 + 1) / 3 : count;
}
