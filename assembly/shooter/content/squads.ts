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

/** The pixels between neighbours in a squad that flies abreast, or 0 for any other. */
function spacingOf(game: ShooterGame, squad: Squad): i32 {
  if (squad === Squad.vee) return byField(game, 32, 28);
  if (squad === Squad.wall) return byField(game, 60, 52);
  if (squad === Squad.divers) return byField(game, 84, 64);
  if (squad === Squad.battery) return byField(game, 130, 100);
  if (squad === Squad.gunships) return byField(game, 200, 140);
  if (squad === Squad.rings) return byField(game, 220, 130);
  return squad === Squad.spirals ? byField(game, 260, 180) : 0;
}

export function sendCarrier(game: ShooterGame, cargo: PickupKind, x: i32): void {
  launch(game, EnemyKind.carrier, x, -OUTSIDE, 0).cargo = cargo;
}

/**
 * `middle` is an x in pixels, and `wait` is in ticks. A row shifts as a whole to stay on the field, and one that is too
 * long for it loses members, so that its gaps stay open.
 */
export function sendSquad(game: ShooterGame, squad: Squad, middle: i32, size: i32, wait: i32 = 0): void {
  const width = widthOf(game);
  const spacing = spacingOf(game, squad);
  const count = spacing ? min(size, (width - 2 * INSET) / spacing + 1) : size;
  const half = ((count - 1) * spacing) / 2;
  const first = spacing ? clamp(middle, INSET + half, width - INSET - half) - half : middle;
  const side = middle < width / 2 ? -OUTSIDE : width + OUTSIDE;
  const top = -OUTSIDE;
  for (let i = 0; i < count; i++) {
    const x = first + i * spacing;
    if (squad === Squad.vee) launch(game, EnemyKind.scout, x, top, wait + abs(2 * i + 1 - count) * 6);
    else if (squad === Squad.wall) launch(game, EnemyKind.scout, x, top, wait);
    else if (squad === Squad.hook) launch(game, EnemyKind.scout, x, top, wait + i * 14, Style.hook);
    else if (squad === Squad.loop)
      launch(game, EnemyKind.scout, side, byField(game, 70, 130), wait + i * 14, Style.loop);
    else if (squad === Squad.weavers) launch(game, EnemyKind.weaver, x, top, wait + i * 34);
    else if (squad === Squad.bombers) launch(game, EnemyKind.weaver, side, byField(game, 80, 140), wait + i * 34);
    else if (squad === Squad.divers) launch(game, EnemyKind.diver, x, top, wait + i * 20);
    else if (squad === Squad.turrets) plant(game, x + (i & 1 ? 20 : -20), wait + i * 60);
    else if (squad === Squad.battery) plant(game, x, wait);
    else if (squad === Squad.gunships) launch(game, EnemyKind.gunship, x, top, wait + i * 25);
    else if (squad === Squad.rings) launch(game, EnemyKind.spinner, x, top, wait);
    else if (squad === Squad.spirals) launch(game, EnemyKind.spinner, x, top, wait, Style.spiral);
    else sendCarrier(game, <PickupKind>(squad - Squad.weapon), x);
  }
}
