// The formations that stages are written in. Every member starts off the field, above it or high at a side.

import { spawnEnemy } from "../actions";
import { clamp, DOWN, LEFT, px, RIGHT } from "../geometry";
import { EnemyKind, PickupKind } from "../layout";
import { ShooterGame } from "../state";
import { byField, widthOf } from "./fields";
import { Flight, Style } from "./flights";
import { toughened } from "./guns";

/** Those that come from a side take the one nearer to their x. Endless unlocks them in this order. */
export enum Squad {
  /** Scouts in a V. */
  vee,
  /** Scouts in file, down and then away across the field. */
  hook,
  /** Weavers in file, downwards. */
  weavers,
  /** Scouts in file, from a side, round a circle. */
  loop,
  /** Divers abreast, which dive one after another. */
  divers,
  /** Turrets in file. */
  turrets,
  gunships,
  /** Scouts abreast. */
  wall,
  /** Weavers in file, from a side. */
  bombers,
  /** Spinners that drift down and fire rings. */
  rings,
  /** Turrets abreast. */
  battery,
  /** Spinners that park and fire spirals. */
  spirals,
  // A carrier with this cargo, in the order of `PickupKind`.
  weapon,
  shield,
  bomb,
  life,
  /** The last row of a stage. */
  boss,
}

// By `EnemyKind`: plane, scout, diver, weaver, turret, gunship, spinner, carrier.
const HEALTHS = memory.data<i16>([0, 4, 10, 12, 28, 110, 90, 16]);
const SCORES = memory.data<i16>([0, 100, 200, 200, 300, 1000, 800, 200]);

const OUTSIDE = 28;
const INSET = 40;
const MOST_LAG = 32;
/** Takes the orders for an enemy that the field had no room for. */
const UNSENT = memory.data(32);

/** `x` and `y` are in pixels, and `wait` is in ticks. */
function launch(game: ShooterGame, kind: EnemyKind, x: i32, y: i32, wait: i32, style: Style = Style.plain): Flight {
  const health = toughened(game, load<i16>(HEALTHS + kind * 2));
  const enemy = spawnEnemy(game, kind, px(x), px(y), health, load<i16>(SCORES + kind * 2));
  const flight = enemy ? enemy.notes<Flight>() : changetype<Flight>(UNSENT);
  flight.clock = -wait;
  flight.style = style;
  flight.heading = x < 0 ? RIGHT : x > widthOf(game) ? LEFT : DOWN;
  flight.spin = x < widthOf(game) / 2 ? -1 : 1;
  flight.lag = game.random.below(MOST_LAG);
  // From a side, the turn that leads down the field is the other one.
  if (flight.heading !== DOWN) flight.spin = -flight.spin;
  return flight;
}

/** A turret cannot wait, since the ground moves: it starts further up, by a pixel for each tick. */
function plant(game: ShooterGame, x: i32, wait: i32): void {
  launch(game, EnemyKind.turret, x, -OUTSIDE - wait, wait);
}

/** The place of one of `count` abreast round `x`. The row shifts as a whole to stay on the field. */
function abreast(game: ShooterGame, x: i32, member: i32, count: i32, widest: i32): i32 {
  const spacing = byField(game, widest, min(widest, (widthOf(game) - 2 * INSET) / max(count - 1, 1)));
  const half = ((count - 1) * spacing) / 2;
  return clamp(x, INSET + half, widthOf(game) - INSET - half) - half + member * spacing;
}

export function sendCarrier(game: ShooterGame, cargo: PickupKind, x: i32): void {
  launch(game, EnemyKind.carrier, x, -OUTSIDE, 0).cargo = cargo;
}

/** `x` is in pixels, and `wait` is in ticks. */
export function sendSquad(game: ShooterGame, squad: Squad, x: i32, count: i32, wait: i32 = 0): void {
  const side = x < widthOf(game) / 2 ? -OUTSIDE : widthOf(game) + OUTSIDE;
  const top = -OUTSIDE;
  for (let i = 0; i < count; i++) {
    const fromMiddle = abs(2 * i + 1 - count);
    if (squad === Squad.vee) launch(game, EnemyKind.scout, abreast(game, x, i, count, 32), top, wait + fromMiddle * 6);
    else if (squad === Squad.wall) launch(game, EnemyKind.scout, abreast(game, x, i, count, 60), top, wait);
    else if (squad === Squad.hook) launch(game, EnemyKind.scout, x, top, wait + i * 14, Style.hook);
    else if (squad === Squad.loop) launch(game, EnemyKind.scout, side, 70, wait + i * 14, Style.loop);
    else if (squad === Squad.weavers) launch(game, EnemyKind.weaver, x, top, wait + i * 34);
    else if (squad === Squad.bombers) launch(game, EnemyKind.weaver, side, 80, wait + i * 34);
    else if (squad === Squad.divers) launch(game, EnemyKind.diver, abreast(game, x, i, count, 84), top, wait + i * 20);
    else if (squad === Squad.turrets) plant(game, x + (i & 1 ? 20 : -20), wait + i * 60);
    else if (squad === Squad.battery) plant(game, abreast(game, x, i, count, 130), wait);
    else if (squad === Squad.gunships)
      launch(game, EnemyKind.gunship, abreast(game, x, i, count, 200), top, wait + i * 25);
    else if (squad === Squad.rings) launch(game, EnemyKind.spinner, abreast(game, x, i, count, 220), top, wait);
    else if (squad === Squad.spirals)
      launch(game, EnemyKind.spinner, abreast(game, x, i, count, 260), top, wait, Style.spiral);
    else sendCarrier(game, <PickupKind>(squad - Squad.weapon), x);
  }
}
