// How each kind of enemy flies and fires. All of them leave the field by themselves in the end.

import { isWithin } from "../../core/snapshot";
import { angleToShip } from "../actions";
import { cos, DOWN, perSecond, sin, TURN, times } from "../geometry";
import { BulletKind, EnemyKind, PickupKind } from "../layout";
import { Enemy, LONGEST_HOLD, ShooterGame } from "../state";
import { byField, narrowed } from "./fields";
import { dares, Gun, volley } from "./guns";

export enum Style {
  plain,
  /** A scout that turns away across the field. */
  hook,
  /** A scout that flies a full circle. */
  loop,
  /** A spinner that parks and fires spirals. */
  spiral,
}

/** An enemy's notes. */
@unmanaged
export class Flight {
  /** Ticks flown. Below 0 it waits off the field for its turn. */
  clock: i32;
  style: Style;
  heading: i32;
  /** 1 turns clockwise, and −1 the other way. */
  spin: i32;
  /** A few ticks by chance, so that a squad does not fire as one. */
  lag: i32;
  cargo: PickupKind;
}

const PARKING_TICKS = 80;
const PARKED_UNTIL = 500;
const DIVE_AT = 130;
const WIND_UP_TICKS = 24;

/** Any heading, spin or lag can be flown. */
export function isValidFlight(enemy: Enemy): bool {
  const flight = enemy.notes<Flight>();
  return (
    isWithin(enemy.age - flight.clock, 0, LONGEST_HOLD) &&
    isWithin(flight.style, Style.plain, Style.spiral) &&
    isWithin(flight.cargo, PickupKind.weapon, PickupKind.life)
  );
}

function advance(enemy: Enemy, heading: i32, pixelsPerSecond: i32): void {
  enemy.x += times(perSecond(pixelsPerSecond), cos(heading));
  enemy.y += times(perSecond(pixelsPerSecond), sin(heading));
}

/** Brakes to a halt about 130 px down, or 210 on the upright field, and climbs away when its time is up. True while it stands. */
function park(game: ShooterGame, enemy: Enemy, clock: i32): bool {
  if (clock < PARKING_TICKS) advance(enemy, DOWN, ((PARKING_TICKS - clock) * byField(game, 5, 8)) / 2);
  if (clock > PARKED_UNTIL) advance(enemy, DOWN, (PARKED_UNTIL - clock) * 2);
  return clock >= PARKING_TICKS && clock <= PARKED_UNTIL;
}

function flyScout(game: ShooterGame, enemy: Enemy, flight: Flight): void {
  const clock = flight.clock;
  // On the upright field a hook reaches lower and turns tighter, and a loop begins sooner, to stay in the middle.
  const hook = clock - byField(game, 50, 90);
  const loop = clock - byField(game, 110, 83);
  if (flight.style === Style.hook && hook >= 0 && hook < byField(game, 80, 60)) {
    flight.heading += flight.spin * byField(game, 15, 20);
  }
  if (flight.style === Style.loop && loop >= 0 && loop < TURN / 32) flight.heading += flight.spin * 32;
  advance(enemy, flight.heading, flight.style === Style.plain ? byField(game, 120, 140) : 165);
  if (clock !== byField(game, 45, 65) + flight.lag || !dares(game, 50)) return;
  const gun = Gun.of(game, enemy, BulletKind.pellet);
  gun.fire(gun.aim, 150);
}

/** It backs up before it dives, as a warning, and cannot steer once it has begun. */
function flyDiver(game: ShooterGame, enemy: Enemy, flight: Flight): void {
  const clock = flight.clock;
  if (clock < DIVE_AT - WIND_UP_TICKS) {
    park(game, enemy, clock);
    flight.heading = angleToShip(game, enemy.x, enemy.y);
  } else if (clock < DIVE_AT) {
    advance(enemy, flight.heading, -40);
  } else {
    advance(enemy, flight.heading, min(60 + (clock - DIVE_AT) * 8, 270 + 40 * game.difficulty));
  }
  if (clock !== DIVE_AT || !dares(game, 50)) return;
  const gun = Gun.of(game, enemy, BulletKind.needle);
  gun.fire(flight.heading - narrowed(game, 200), 190);
  gun.fire(flight.heading + narrowed(game, 200), 190);
}

function flyWeaver(game: ShooterGame, enemy: Enemy, flight: Flight): void {
  const isCrossing = flight.heading !== DOWN;
  advance(enemy, flight.heading, isCrossing ? byField(game, 110, 90) : byField(game, 70, 90));
  advance(enemy, flight.heading + DOWN, flight.spin * times(isCrossing ? 70 : 150, cos(flight.clock * 24)));
  if (volley(game, flight.clock + flight.lag, 55)) Gun.of(game, enemy, BulletKind.orb, 0, 8).fire(DOWN, 135);
}

function fireTurret(game: ShooterGame, enemy: Enemy, flight: Flight): void {
  if (!volley(game, flight.clock - 50 - flight.lag, 110)) return;
  const gun = Gun.of(game, enemy, BulletKind.needle);
  gun.lance(gun.aim, 3, 160);
}

function flyGunship(game: ShooterGame, enemy: Enemy, flight: Flight): void {
  if (!park(game, enemy, flight.clock)) return;
  const number = volley(game, flight.clock - PARKING_TICKS, 55);
  if (!number) return;
  const gun = Gun.of(game, enemy, number & 1 ? BulletKind.pellet : BulletKind.orb, 0, 16);
  if (number & 1) gun.fan(gun.aim, 7, 130, 150);
  else gun.fan(gun.aim, 3, 220, 115);
}

function flySpinner(game: ShooterGame, enemy: Enemy, flight: Flight): void {
  if (flight.style === Style.spiral) {
    const number = park(game, enemy, flight.clock) ? volley(game, flight.clock, 11) : 0;
    const angle = flight.spin * narrowed(game, flight.clock * 13);
    if (number) Gun.of(game, enemy, BulletKind.pellet).spokes(angle, 4, 115);
  } else {
    advance(enemy, DOWN, byField(game, 50, 65));
    const number = volley(game, flight.clock - 70, 80);
    if (number) Gun.of(game, enemy, BulletKind.orb).ring(DOWN + flight.lag * 8, 15, 105, number);
  }
}

/** Any enemy but a boss. */
export function fly(game: ShooterGame, enemy: Enemy): void {
  const flight = enemy.notes<Flight>();
  if (++flight.clock <= 0) return;
  if (enemy.kind === EnemyKind.scout) flyScout(game, enemy, flight);
  else if (enemy.kind === EnemyKind.diver) flyDiver(game, enemy, flight);
  else if (enemy.kind === EnemyKind.weaver) flyWeaver(game, enemy, flight);
  else if (enemy.kind === EnemyKind.turret) fireTurret(game, enemy, flight);
  else if (enemy.kind === EnemyKind.gunship) flyGunship(game, enemy, flight);
  else if (enemy.kind === EnemyKind.spinner) flySpinner(game, enemy, flight);
  else advance(enemy, DOWN + times(300, sin(flight.clock * 16)), 55);
}
