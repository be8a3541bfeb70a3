// Every hostile bullet leaves through a gun, which holds its fire when a shot would be unfair. Enemies are written for
// `normal` on stage 1, and scaled by one number, the pressure, which says how hard the game is just now.

import { angleToShip, fireBullet } from "../actions";
import { lengthOf, perSecond, px, TURN } from "../geometry";
import { BulletKind, EnemyKind, FIXED_ONE, Mode } from "../layout";
import { Enemy, ShooterGame } from "../state";
import { byField, filled, narrowed } from "./fields";

/** By `Difficulty`. */
const LEAST_PRESSURE = memory.data<u8>([0, 10, 17]);
/** Past this, patterns would close their gaps. Endless goes on with more and tougher enemies. */
const MOST_PRESSURE = 50;
const TOUGHEST_WAVE = 10_000;

function pressure(game: ShooterGame): i32 {
  const progress = game.mode === Mode.endless ? game.wave / 2 : game.stage - 1;
  return min(<i32>load<u8>(LEAST_PRESSURE + game.difficulty) + progress, MOST_PRESSURE);
}

/** A bullet's move in a tick, from pixels a second. It is faster on the upright field, where it has further to go. */
function bulletSpeed(game: ShooterGame, pixels: i32): i32 {
  return perSecond((pixels * (80 + 2 * pressure(game)) * byField(game, 100, 110)) / 10_000);
}

/** How many bullets stand for `count` in a ring or a fan. */
export function dense(game: ShooterGame, count: i32): i32 {
  return max((count * (70 + 3 * pressure(game)) + 50) / 100, 1);
}

/** For a gun that fires about every `ticks`: the number of its volley, from 1, or 0 between volleys. */
export function volley(game: ShooterGame, clock: i32, ticks: i32): i32 {
  const reload = max((ticks * 100) / (70 + 3 * pressure(game)), 2);
  return clock >= 0 && clock % reload === 0 ? clock / reload + 1 : 0;
}

/** Whether an enemy that may hold its fire does fire: `percent` of them do on `normal`. */
export function dares(game: ShooterGame, percent: i32): bool {
  return <i32>game.random.below(100) < (percent * (50 + 5 * pressure(game))) / 100;
}

export function toughened(game: ShooterGame, health: i32): i32 {
  return game.mode === Mode.endless ? (health * (50 + min(game.wave, TOUGHEST_WAVE))) / 50 : health;
}

const POINT_BLANK = 96 * FIXED_ONE;
/** Shorter, or there would be a safe place under every boss's nose. */
const BOSS_POINT_BLANK = 64 * FIXED_ONE;
const EDGE = 8 * FIXED_ONE;
/** This near the bottom edge a gun would be beside or behind the ship, where nobody is looking. */
const QUIET_STRIP = 140 * FIXED_ONE;

const SCRATCH = memory.data(32);

/**
 * Angles are as in geometry.ts, and speeds in pixels a second before the difficulty scales them. Steps, gates and
 * counts are those of the wide field, and the gun fits them to the upright one.
 */
@unmanaged
export class Gun {
  private game: ShooterGame;
  private kind: BulletKind;
  private x: i32;
  private y: i32;
  private isClear: bool;

  /** The gun so many pixels from an enemy's centre. It is valid until the next is asked for. */
  static of(game: ShooterGame, enemy: Enemy, kind: BulletKind, right: i32 = 0, down: i32 = 0): Gun {
    const gun = changetype<Gun>(SCRATCH);
    const x = enemy.x + px(right);
    const y = enemy.y + px(down);
    const range = enemy.kind === EnemyKind.boss ? BOSS_POINT_BLANK : POINT_BLANK;
    gun.game = game;
    gun.kind = kind;
    gun.x = x;
    gun.y = y;
    const isInView = x > EDGE && x < game.width - EDGE && y > EDGE && y < game.height - QUIET_STRIP;
    gun.isClear = isInView && lengthOf(game.x - x, game.y - y) > range;
    return gun;
  }

  get aim(): i32 {
    return angleToShip(this.game, this.x, this.y);
  }

  fire(angle: i32, speed: i32): void {
    if (this.isClear) fireBullet(this.game, this.kind, this.x, this.y, angle, bulletSpeed(this.game, speed));
  }

  /** Bullets `step` apart. Their number is made odd, so that one flies along `angle`. */
  fan(angle: i32, count: i32, step: i32, speed: i32): void {
    const half = dense(this.game, count) >> 1;
    for (let i = -half; i <= half; i++) this.fire(angle + i * narrowed(this.game, step), speed);
  }

  /** Evenly round the compass. Each odd `turn` fills the gaps of an even one. */
  ring(angle: i32, count: i32, speed: i32, turn: i32 = 0): void {
    const bullets = dense(this.game, filled(this.game, count));
    for (let i = 0; i < bullets; i++) this.fire(angle + ((2 * i + (turn & 1)) * TURN) / (2 * bullets), speed);
  }

  /** A ring too close to slip through, with a gate of `width` round `angle`. */
  gatedRing(angle: i32, width: i32, count: i32, speed: i32): void {
    const gaps = dense(this.game, filled(this.game, count));
    const gate = narrowed(this.game, width);
    for (let i = 0; i <= gaps; i++) this.fire(angle + gate / 2 + (i * (TURN - gate)) / gaps, speed);
  }

  /** One volley of a spiral, which has the same number of arms at every difficulty. */
  spokes(angle: i32, arms: i32, speed: i32): void {
    const bullets = filled(this.game, arms);
    for (let i = 0; i < bullets; i++) this.fire(angle + (i * TURN) / bullets, speed);
  }

  /** A line of bullets that stretches as it flies. */
  lance(angle: i32, count: i32, speed: i32): void {
    for (let i = dense(this.game, count) - 1; i >= 0; i--) this.fire(angle, speed + 16 * i);
  }
}
