// One tick of the shooter. `campaign` and `endless` are played here, with the enemies of content/, and `original` in
// its own file.

import { Status } from "../layout";
import { addScore, ageChain, sustainChain } from "./actions";
import { direct } from "./content/director";
import { defeatEnemies, findTargets, harm, moveEnemies, removeGoneEnemies, targetOf } from "./enemies";
import { meetsBox, meetsCircle } from "./geometry";
import { Act, BulletKind, Button, EnemyKind, FIXED_ONE, ShooterEvent } from "./layout";
import { playOriginal } from "./original";
import { GRAZED, Pool, SPENT, wordAt } from "./pool";
import { hitShip, moveShip, offerContinue } from "./ship";
import { EnemyFlag, ShooterGame } from "./state";
import { blast, damageOf, dropBomb, fireWeapon, movePickups } from "./weapons";

const ENDING_TICKS = 600;
const SHOT_RADIUS = 4 * FIXED_ONE;
const SMALL_RADIUS = 3 * FIXED_ONE;
const ORB_RADIUS = 6 * FIXED_ONE;
/** From the ship's centre to a bullet's edge. */
const HIT_RADIUS = 3 * FIXED_ONE;
const GRAZE_RADIUS = 20 * FIXED_ONE;
const GRAZE_SCORE = 10;
const RAM_DAMAGE = 20;
/** A bullet is freed this far off the field, where none of it shows. */
const BULLET_MARGIN = 8 * FIXED_ONE;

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
  tidy(game, game.shots);
  tidy(game, game.hostile);
  removeGoneEnemies(game);
}

/** A tick for each byte of buttons, until the game ends. Returns the ticks played. */
export function run(game: ShooterGame, commands: usize, count: i32): i32 {
  let played = 0;
  for (; played < count && game.status === Status.running; played++) step(game, load<u8>(commands + played), 0, 0);
  return played;
}

/** The tick, after the ship has moved. `pressed` has the buttons that were not held a tick ago. */
function playBattle(game: ShooterGame, buttons: i32, pressed: i32): void {
  game.scroll++;
  ageChain(game);
  if ((buttons & Button.fire) !== 0 && game.reloadTicks === 0) fireWeapon(game);
  if (pressed & Button.bomb) dropBomb(game);
  direct(game);
  moveEnemies(game);
  game.shots.move();
  game.hostile.move();

  if (game.bombTicks > 0) blast(game);
  shootEnemies(game);
  const isHit = attackShip(game);
  defeatEnemies(game);
  movePickups(game);
  if (isHit) hitShip(game);
  if (game.act === Act.ending && game.actTicks >= ENDING_TICKS) game.status = Status.won;
}

function shootEnemies(game: ShooterGame): void {
  const shots = game.shots;
  if (shots.count === 0 || game.enemyCount === 0) return;
  game.grid.fill(shots);
  findTargets(game, shots, SHOT_RADIUS);
  for (let i = 0; i < shots.count; i++) {
    const enemy = targetOf(game, i);
    if (!enemy) continue;
    shots.set(i, SPENT);
    harm(game, enemy, damageOf(shots.kindOf(i)));
    game.announce(ShooterEvent.hit, wordAt(shots.x, i), wordAt(shots.y, i));
  }
}

/** Each bullet grazes once. Returns whether one hit. */
function shootShip(game: ShooterGame): bool {
  const hostile = game.hostile;
  const reach = GRAZE_RADIUS + ORB_RADIUS;
  let isHit = false;
  game.grid.fill(hostile);
  for (let left = game.grid.find(game.x, game.y, game.dx, game.dy, reach, reach); left > 0; left--) {
    const i = wordAt(game.grid.found, left - 1);
    const x = wordAt(hostile.x, i) - game.x;
    const y = wordAt(hostile.y, i) - game.y;
    const dx = wordAt(hostile.dx, i) - game.dx;
    const dy = wordAt(hostile.dy, i) - game.dy;
    const radius = hostile.kindOf(i) === BulletKind.orb ? ORB_RADIUS : SMALL_RADIUS;
    if (meetsCircle(x, y, dx, dy, HIT_RADIUS + radius)) {
      hostile.set(i, SPENT);
      isHit = true;
    } else if (!hostile.has(i, GRAZED) && meetsCircle(x, y, dx, dy, GRAZE_RADIUS + radius)) {
      hostile.set(i, GRAZED);
      game.grazes++;
      addScore(game, GRAZE_SCORE * game.multiplier);
      sustainChain(game);
      game.announce(ShooterEvent.grazed, game.x + x, game.y + y);
    }
  }
  return isHit;
}

/** One ship against each enemy needs no grid. Returns whether any met it. */
function ramShip(game: ShooterGame): bool {
  let isHit = false;
  for (let i = 0; i < game.enemyCount; i++) {
    const enemy = game.enemy(i);
    if (enemy.health === 0 || enemy.has(EnemyFlag.ground | EnemyFlag.gone | EnemyFlag.held)) continue;
    // No plane fills the corners of its box, and a hit by thin air feels unfair.
    const halfWidth = enemy.halfWidth - (enemy.halfWidth >> 2) + HIT_RADIUS;
    const halfHeight = enemy.halfHeight - (enemy.halfHeight >> 2) + HIT_RADIUS;
    if (!meetsBox(enemy.x - game.x, enemy.y - game.y, enemy.dx - game.dx, enemy.dy - game.dy, halfWidth, halfHeight)) {
      continue;
    }
    if (enemy.kind !== EnemyKind.boss) harm(game, enemy, RAM_DAMAGE);
    isHit = true;
  }
  return isHit;
}

/** Bullets and enemies pass over a ship that is safe. */
function attackShip(game: ShooterGame): bool {
  if (game.safeTicks > 0 || game.act === Act.ending) return false;
  const isShot = shootShip(game);
  return ramShip(game) || isShot;
}

function tidy(game: ShooterGame, pool: Pool): void {
  pool.spendOutside(game.width, game.height, BULLET_MARGIN);
  pool.removeSpent();
}
