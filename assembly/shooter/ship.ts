// The player's ship: its movement, hits, lives and continues.

import { Status } from "../layout";
import { breakChain, clearHostileBullets, setAct } from "./actions";
import { clamp, lengthOf, perSecond, px } from "./geometry";
import { Act, Button, CONTINUE_TICKS, Difficulty, FIXED_ONE, FULL_STICK, Mode, ShooterEvent } from "./layout";
import { ShooterGame } from "./state";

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
  game.dx = clamp(game.x + <i32>((speed * wishX) / full), SHIP_HALF, game.width - SHIP_HALF) - game.x;
  game.dy = clamp(game.y + <i32>((speed * wishY) / full), SHIP_HALF, game.height - SHIP_HALF) - game.y;
  game.x += game.dx;
  game.y += game.dy;
}

export const SAFE_TICKS = 120;
const SHIELD_SAFE_TICKS = 60;
/** A player who is still hammering the buttons must not choose by accident. */
const CONTINUE_DEAF_TICKS = 45;

function bombsOfALife(game: ShooterGame): i32 {
  if (game.isOriginal) return 0;
  return game.difficulty === Difficulty.hard ? 2 : 3;
}

/** What a game and each continue begin with. A later stage comes with the weapon that it calls for. */
export function equipShip(game: ShooterGame): void {
  game.lives = game.difficulty === Difficulty.easy ? 5 : 3;
  game.bombs = bombsOfALife(game);
  game.weapon = max(game.weapon, min(game.stage, 4));
  breakChain(game);
}

export function continuesAtStart(game: ShooterGame): i32 {
  if (game.mode !== Mode.campaign) return 0;
  return game.difficulty === Difficulty.easy ? 5 : game.difficulty === Difficulty.normal ? 3 : 2;
}

function loseLife(game: ShooterGame): void {
  if (!game.isOriginal) {
    game.weapon = max(game.weapon - 1, 1);
    game.bombs = max(game.bombs, bombsOfALife(game));
  }
  if (--game.lives > 0) return;
  if (game.continues === 0) {
    game.status = Status.over;
    return;
  }
  game.pausedAct = game.act;
  game.pausedActTicks = game.actTicks;
  setAct(game, Act.continuing);
}

/** The last thing in a tick that may change the act. */
export function hitShip(game: ShooterGame): void {
  if (game.safeTicks > 0) return;
  if (game.shield) {
    game.shield = 0;
    game.safeTicks = SHIELD_SAFE_TICKS;
    game.announce(ShooterEvent.shieldLost, game.x, game.y);
    return;
  }
  game.safeTicks = SAFE_TICKS;
  game.announce(ShooterEvent.lifeLost, game.x, game.y);
  breakChain(game);
  if (!game.isOriginal) clearHostileBullets(game);
  if (!game.practice) loseLife(game);
}

/** A tick of the act `continue`, in which the world stands still. */
export function offerContinue(game: ShooterGame, pressed: i32): void {
  const choice = game.actTicks > CONTINUE_DEAF_TICKS ? pressed : 0;
  if (choice & Button.fire) {
    game.continues--;
    game.score = 0;
    game.act = game.pausedAct;
    game.actTicks = game.pausedActTicks;
    game.pausedAct = Act.title;
    game.pausedActTicks = 0;
    equipShip(game);
    game.announce(ShooterEvent.continued, game.x, game.y);
  } else if ((choice & Button.bomb) !== 0 || game.actTicks === CONTINUE_TICKS) {
    game.status = Status.over;
  }
}
