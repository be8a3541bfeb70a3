// Every hostile bullet leaves through a gun, which holds its fire when a shot would be unfair.

import { angleToShip, fireBullet } from "../actions";
import { lengthOf, px, TURN } from "../fixed";
import { BulletKind, EnemyKind, FIXED_ONE } from "../layout";
import { Enemy, ShooterGame, WIDTH } from "../state";
import { bulletSpeed, dense } from "./pressure";

const POINT_BLANK = 96 * FIXED_ONE;
/** Shorter, or there would be a safe place under every boss's nose. */
const BOSS_POINT_BLANK = 64 * FIXED_ONE;
const EDGE = 8 * FIXED_ONE;
/** Below this a gun would be beside or behind the ship, where nobody is looking. */
const LOWEST = 340 * FIXED_ONE;

const SCRATCH = memory.data(32);

/** Angles are as in fixed.ts, and speeds in pixels a second before the difficulty scales them. */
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
    gun.isClear = x > EDGE && x < WIDTH - EDGE && y > EDGE && y < LOWEST && lengthOf(game.x - x, game.y - y) > range;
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
    for (let i = -half; i <= half; i++) this.fire(angle + i * step, speed);
  }

  /** Evenly round the compass. Each odd `turn` fills the gaps of an even one. */
  ring(angle: i32, count: i32, speed: i32, turn: i32 = 0): void {
    const bullets = dense(this.game, count);
    for (let i = 0; i < bullets; i++) this.fire(angle + ((2 * i + (turn & 1)) * TURN) / (2 * bullets), speed);
  }

  /** A ring too close to slip through, with a gate of `width` round `angle`. */
  gatedRing(angle: i32, width: i32, count: i32, speed: i32): void {
    const gaps = dense(this.game, count);
    for (let i = 0; i <= gaps; i++) this.fire(angle + width / 2 + (i * (TURN - width)) / gaps, speed);
  }

  /** One volley of a spiral, which has the same number of arms at every difficulty. */
  spokes(angle: i32, arms: i32, speed: i32): void {
    for (let i = 0; i < arms; i++) this.fire(angle + (i * TURN) / arms, speed);
  }

  /** A line of bullets that stretches as it flies. */
  lance(angle: i32, count: i32, speed: i32): void {
    for (let i = dense(this.game, count) - 1; i >= 0; i--) this.fire(angle, speed + 16 * i);
  }
}
