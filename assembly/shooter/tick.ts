import { Status } from "../layout";
import { playBattle } from "./battle";
import { removeGoneEnemies } from "./enemies";
import { Act, Button, FIXED_ONE } from "./layout";
import { offerContinue } from "./lives";
import { playOriginal } from "./original";
import { Pool } from "./pool";
import { moveShip } from "./ship";
import { HEIGHT, ShooterGame, WIDTH } from "./state";

/** A bullet is freed this far off the field, where none of it shows. */
const BULLET_MARGIN = 8 * FIXED_ONE;

function tidy(pool: Pool): void {
  pool.spendOutside(WIDTH, HEIGHT, BULLET_MARGIN);
  pool.removeSpent();
}

export function step(game: ShooterGame, buttons: i32, stickX: i32, stickY: i32): void {
  if (game.status !== Status.running) return;
  game.passTicks(1);
  if (game.actTicks < i32.MAX_VALUE) game.actTicks++;
  const pressed = buttons & ~game.held;
  game.held = game.isOriginal ? 0 : buttons & (Button.fire | Button.bomb);
  if (game.act === Act.continuing) {
    offerContinue(game, pressed);
    return;
  }

  if (game.safeTicks > 0) game.safeTicks--;
  if (game.reloadTicks > 0) game.reloadTicks--;
  if (game.bombTicks > 0) game.bombTicks--;
  moveShip(game, buttons, stickX, stickY);
  if (game.isOriginal) playOriginal(game, buttons);
  else playBattle(game, buttons, pressed);
  tidy(game.shots);
  tidy(game.hostile);
  removeGoneEnemies(game);
}

/** A tick for each byte of buttons, until the game ends. Returns the ticks played. */
export function run(game: ShooterGame, commands: usize, count: i32): i32 {
  let played = 0;
  for (; played < count && game.status === Status.running; played++) step(game, load<u8>(commands + played), 0, 0);
  return played;
}
