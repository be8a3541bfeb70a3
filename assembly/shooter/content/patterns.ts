// What each boss fires in each phase. Nothing here is left to chance, so every pattern can be learnt.
// `clock` counts the ticks of the phase.

import { cos, DOWN, sin, TURN, times } from "../geometry";
import { BossName, BulletKind } from "../layout";
import { Enemy, ShooterGame } from "../state";
import { byField, filled, narrowed, widthOf } from "./fields";
import { dense, Gun, volley } from "./guns";
import { Squad, sendSquad } from "./squads";

/** Swings between −`reach` and `reach`, once in `period` ticks. */
export function swing(clock: i32, period: i32, reach: i32): i32 {
  return times(reach, sin(((clock % period) * TURN) / period));
}

function sideOf(number: i32): i32 {
  return number & 1 ? -1 : 1;
}

/** A fan from the nose, which keeps the ship from settling in a quiet spot of the pattern. */
function harry(game: ShooterGame, boss: Enemy, clock: i32, ticks: i32, kind: BulletKind, count: i32): void {
  if (!volley(game, clock - 40, ticks)) return;
  const gun = Gun.of(game, boss, kind, 0, 24);
  gun.fan(gun.aim, count, 150, kind === BulletKind.needle ? 200 : 140);
}

/** A ring whose bullets fly faster at the tips of six petals. */
function bloom(game: ShooterGame, boss: Enemy, angle: i32, speed: i32): void {
  const gun = Gun.of(game, boss, BulletKind.pellet);
  const count = 6 * dense(game, filled(game, 7));
  for (let i = 0; i < count; i++) {
    const round = (i * TURN) / count;
    gun.fire(angle + round, speed + times(speed / 3, abs(cos(3 * round))));
  }
}

function albatross(game: ShooterGame, boss: Enemy, clock: i32): void {
  if (game.bossPhase === 1) {
    // A fan from each wing in turn.
    const number = volley(game, clock, 45);
    if (number) Gun.of(game, boss, BulletKind.pellet, 48 * sideOf(number), 12).fan(DOWN, 9, 170, 130);
    harry(game, boss, clock, 120, BulletKind.orb, 1);
  } else if (game.bossPhase === 2) {
    // A bombing run, with a pause to cross under it.
    if (clock % 150 < 100 && volley(game, clock, 24)) {
      for (let x = -60; x <= 60; x += 40)
        Gun.of(game, boss, BulletKind.orb, x, 12).fire(DOWN - narrowed(game, 4 * x), 130);
    }
    harry(game, boss, clock, 90, BulletKind.needle, 3);
  } else {
    // Wingbeats.
    if (volley(game, clock, 10)) {
      for (let side = -1; side <= 1; side += 2) {
        const angle = DOWN - side * narrowed(game, 200 + swing(clock, 170, 480));
        Gun.of(game, boss, BulletKind.pellet, 60 * side, 8).fire(angle, 145);
      }
    }
    const number = volley(game, clock - 60, 100);
    if (number) Gun.of(game, boss, BulletKind.orb).ring(DOWN, 22, 105, number);
  }
}

function scorpion(game: ShooterGame, boss: Enemy, clock: i32): void {
  if (game.bossPhase === 1) {
    // Pincers close on either side of the ship, and the sting comes down between them.
    const closing = clock % 140;
    if (closing < 90 && volley(game, clock, 6)) {
      for (let side = -1; side <= 1; side += 2) {
        const claw = Gun.of(game, boss, BulletKind.pellet, 44 * side, 30);
        claw.fire(claw.aim - side * narrowed(game, 740 - 6 * closing), 175);
      }
    }
    harry(game, boss, clock, 70, BulletKind.orb, 3);
  } else if (game.bossPhase === 2) {
    // It stalks the ship and stabs.
    const number = volley(game, clock, 32);
    const sting = Gun.of(game, boss, BulletKind.needle, 0, 30);
    if (number & 1) sting.lance(sting.aim, 6, 165);
    else if (number) Gun.of(game, boss, BulletKind.orb, 44 * sideOf(number >> 1), 30).fan(DOWN, 11, 190, 115);
  } else {
    // The booms weave a net.
    if (volley(game, clock, 30)) {
      for (let side = -1; side <= 1; side += 2) {
        const angle = DOWN + side * narrowed(game, swing(clock, 300, 220));
        Gun.of(game, boss, BulletKind.pellet, 44 * side, 30).fan(angle, 7, 260, 135);
      }
    }
    harry(game, boss, clock, 95, BulletKind.needle, 3);
  }
}

function halo(game: ShooterGame, boss: Enemy, clock: i32): void {
  if (game.bossPhase === 1) {
    // Ripples, each in the gaps of the last.
    const number = volley(game, clock, byField(game, 44, 49));
    const kind = number & 1 ? BulletKind.orb : BulletKind.pellet;
    if (number) Gun.of(game, boss, kind).ring(DOWN, 28, number & 1 ? 105 : 135, number);
  } else if (game.bossPhase === 2) {
    // Two wheels, turning against each other.
    if (volley(game, clock, 18)) {
      Gun.of(game, boss, BulletKind.pellet).spokes(DOWN + narrowed(game, clock * 7), 7, 130);
      Gun.of(game, boss, BulletKind.orb).spokes(DOWN - narrowed(game, clock * 7), 5, 100);
    }
  } else {
    // Snowflakes.
    const number = volley(game, clock, 66);
    if (number) bloom(game, boss, DOWN + number * 260, 105);
    harry(game, boss, clock, 132, BulletKind.needle, 3);
  }
}

function leviathan(game: ShooterGame, boss: Enemy, clock: i32): void {
  if (game.bossPhase === 1) {
    // A broadside rolls along the hull and back.
    const number = volley(game, clock, 19);
    const port = abs((number % 8) - 4) - 2;
    if (number) Gun.of(game, boss, BulletKind.pellet, 38 * port, 24).fan(DOWN - narrowed(game, 70 * port), 7, 230, 140);
    harry(game, boss, clock, 85, BulletKind.orb, 3);
  } else if (game.bossPhase === 2) {
    // Searchlights sweep the field, and flak bursts between them. Shorter beams leave room on the upright field.
    if (clock % 60 < byField(game, 28, 20) && volley(game, clock, 6)) {
      for (let side = -1; side <= 1; side += 2) {
        const gun = Gun.of(game, boss, BulletKind.needle, 76 * side, 16);
        gun.fire(DOWN + side * narrowed(game, swing(clock, 260, 420)), 200);
        gun.fire(DOWN + side * narrowed(game, swing(clock, 260, 420) - 500), 200);
      }
    }
    const number = volley(game, clock, 60);
    if (number) Gun.of(game, boss, BulletKind.orb, 38 * sideOf(number), 0).ring(number * 50, 22, 105);
  } else {
    // It calls its divers, and covers them from bow and stern.
    if (clock % 260 === 0) sendSquad(game, Squad.divers, clock % 520 === 0 ? 0 : widthOf(game), 3);
    const number = volley(game, clock, byField(game, 30, 33));
    if (number) Gun.of(game, boss, BulletKind.pellet, 76 * sideOf(number), 8).ring(number * 37, 24, 125);
    harry(game, boss, clock, 100, BulletKind.orb, 3);
  }
}

function ouroboros(game: ShooterGame, boss: Enemy, clock: i32): void {
  if (game.bossPhase === 1) {
    // It coils and uncoils.
    if (volley(game, clock, 8))
      Gun.of(game, boss, BulletKind.pellet).spokes(swing(clock, 420, narrowed(game, 1100)), 9, 140);
    harry(game, boss, clock, 75, BulletKind.orb, 5);
  } else if (game.bossPhase === 2) {
    // Serpents wind out of the ring.
    if (clock % 80 < 56 && volley(game, clock, 6)) {
      const angle = DOWN + narrowed(game, (clock / 80) * 170 + swing(clock, 40, 50));
      Gun.of(game, boss, BulletKind.orb).spokes(angle, 11, 145);
    }
    harry(game, boss, clock, 60, BulletKind.needle, 5);
  } else if (game.bossPhase === 3) {
    // It sheds its skins, each with one way through.
    const number = volley(game, clock, 62);
    const gate = DOWN + swing(number, 7, narrowed(game, 300));
    if (number) Gun.of(game, boss, BulletKind.orb).gatedRing(gate, 200, 84, 115);
    harry(game, boss, clock, 124, BulletKind.needle, 3);
  } else {
    // The tail meets the mouth.
    if (volley(game, clock, 12)) {
      Gun.of(game, boss, BulletKind.orb).spokes(DOWN + narrowed(game, clock * 9), 5, 115);
      Gun.of(game, boss, BulletKind.needle).spokes(DOWN - narrowed(game, clock * 9), 5, 165);
    }
    const number = volley(game, clock - 60, 75);
    if (number) bloom(game, boss, DOWN + number * 341, 95);
  }
}

export function firePattern(game: ShooterGame, boss: Enemy, clock: i32): void {
  if (game.bossName === BossName.albatross) albatross(game, boss, clock);
  else if (game.bossName === BossName.scorpion) scorpion(game, boss, clock);
  else if (game.bossName === BossName.halo) halo(game, boss, clock);
  else if (game.bossName === BossName.leviathan) leviathan(game, boss, clock);
  else ouroboros(game, boss, clock);
}
