// Turns the core's words into the objects that callers get.

import { ShooterEvent as EventType, FIXED_ONE } from "../../../assembly/shooter/layout.ts";
import { bytes, core, wordAt } from "../core.ts";
import { shooter } from "./module.ts";
import { BULLET_KINDS, ENEMY_KINDS, EVENT_TYPES, PICKUP_KINDS } from "./names.ts";
import type { Bullet, Enemy, Pickup, Player, ShooterEvent, ShooterGame } from "./types.ts";

/** A field's offset, as the core exports it. */
interface Offset {
  readonly value: number;
}

type Reader = (address: number) => number;

/** Reading a wasm global is slow, so each reader does it once. */
export function whole({ value }: Offset): Reader {
  return (address) => wordAt(address + value);
}

function pixels({ value }: Offset): Reader {
  return (address) => (wordAt(address + value) | 0) / FIXED_ONE;
}

const SHIP = {
  x: pixels(shooter.SHOOTER_X),
  y: pixels(shooter.SHOOTER_Y),
  lives: whole(shooter.SHOOTER_LIVES),
  bombs: whole(shooter.SHOOTER_BOMBS),
  weapon: whole(shooter.SHOOTER_WEAPON),
  shield: whole(shooter.SHOOTER_SHIELD),
  safeTicks: whole(shooter.SHOOTER_SAFE_TICKS),
  focused: whole(shooter.SHOOTER_FOCUSED),
};

const ENEMY = {
  count: whole(shooter.SHOOTER_ENEMY_COUNT),
  first: shooter.SHOOTER_ENEMIES.value,
  stride: shooter.ENEMY_STRIDE.value,
  id: whole(shooter.ENEMY_ID),
  kind: whole(shooter.ENEMY_KIND),
  x: pixels(shooter.ENEMY_X),
  y: pixels(shooter.ENEMY_Y),
  dx: pixels(shooter.ENEMY_DX),
  dy: pixels(shooter.ENEMY_DY),
  halfWidth: pixels(shooter.ENEMY_HALF_WIDTH),
  halfHeight: pixels(shooter.ENEMY_HALF_HEIGHT),
  health: whole(shooter.ENEMY_HEALTH),
  fullHealth: whole(shooter.ENEMY_FULL_HEALTH),
  ticksSinceHit: whole(shooter.ENEMY_TICKS_SINCE_HIT),
  age: whole(shooter.ENEMY_AGE),
};

const PICKUP = {
  count: whole(shooter.SHOOTER_PICKUP_COUNT),
  first: shooter.SHOOTER_PICKUPS.value,
  stride: shooter.PICKUP_STRIDE.value,
  kind: whole(shooter.PICKUP_KIND),
  x: pixels(shooter.PICKUP_X),
  y: pixels(shooter.PICKUP_Y),
  dx: pixels(shooter.PICKUP_DX),
  dy: pixels(shooter.PICKUP_DY),
};

/** A pool's count, and the addresses of its arrays. */
const POOL = {
  count: whole(shooter.POOL_COUNT),
  x: whole(shooter.POOL_X),
  y: whole(shooter.POOL_Y),
  dx: whole(shooter.POOL_DX),
  dy: whole(shooter.POOL_DY),
  kind: whole(shooter.POOL_KIND),
};

export function readPlayer(handle: number): Player {
  return {
    x: SHIP.x(handle),
    y: SHIP.y(handle),
    lives: SHIP.lives(handle),
    bombs: SHIP.bombs(handle),
    weapon: SHIP.weapon(handle),
    shield: SHIP.shield(handle) !== 0,
    safeTicks: SHIP.safeTicks(handle),
    focused: SHIP.focused(handle) !== 0,
  };
}

export function readEnemies(handle: number): Enemy[] {
  const enemies: Enemy[] = [];
  for (let left = ENEMY.count(handle), at = handle + ENEMY.first; left > 0; left--, at += ENEMY.stride) {
    enemies.push({
      id: ENEMY.id(at),
      kind: ENEMY_KINDS[ENEMY.kind(at)],
      x: ENEMY.x(at),
      y: ENEMY.y(at),
      dx: ENEMY.dx(at),
      dy: ENEMY.dy(at),
      halfWidth: ENEMY.halfWidth(at),
      halfHeight: ENEMY.halfHeight(at),
      health: ENEMY.health(at) / ENEMY.fullHealth(at),
      ticksSinceHit: ENEMY.ticksSinceHit(at),
      age: ENEMY.age(at),
    });
  }
  return enemies;
}

export function readPickups(handle: number): Pickup[] {
  const pickups: Pickup[] = [];
  for (let left = PICKUP.count(handle), at = handle + PICKUP.first; left > 0; left--, at += PICKUP.stride) {
    const kind = PICKUP_KINDS[PICKUP.kind(at)];
    pickups.push({ x: PICKUP.x(at), y: PICKUP.y(at), dx: PICKUP.dx(at), dy: PICKUP.dy(at), kind });
  }
  return pickups;
}

export function readBullets(pools: readonly number[]): Bullet[] {
  const bullets: Bullet[] = [];
  const item = (array: number, index: number): number => (wordAt(array + index * 4) | 0) / FIXED_ONE;
  for (const [side, pool] of pools.entries()) {
    const [x, y, dx, dy, kinds] = [POOL.x(pool), POOL.y(pool), POOL.dx(pool), POOL.dy(pool), POOL.kind(pool)];
    for (let i = 0, count = POOL.count(pool); i < count; i++) {
      const kind = BULLET_KINDS[bytes()[kinds + i]];
      bullets.push({ x: item(x, i), y: item(y, i), hostile: side === 1, dx: item(dx, i), dy: item(dy, i), kind });
    }
  }
  return bullets;
}

export function readEvent(type: number, kind: number, fixedX: number, fixedY: number, score: number): ShooterEvent {
  const x = fixedX / FIXED_ONE;
  const y = fixedY / FIXED_ONE;
  if (type === EventType.downed) return { type: "downed", x, y, kind: ENEMY_KINDS[kind], score };
  if (type === EventType.picked) return { type: "picked", x, y, kind: PICKUP_KINDS[kind] };
  if (type === EventType.stageCleared) return { type: "stage-cleared", x, y, score };
  return { type: EVENT_TYPES[type], x, y } as ShooterEvent;
}

export { FIXED_ONE };

/** A game or a storm: the addresses of its friendly bullets and of its hostile ones. */
interface HasPools {
  readonly pools: readonly number[];
}

/** One side's bullets. Lengths are in fixed point, `FIXED_ONE` to a pixel, and a kind indexes `BULLET_KINDS`. */
export interface BulletView {
  readonly count: number;
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly dx: Int32Array;
  readonly dy: Int32Array;
  readonly kind: Uint8Array;
  readonly hostile: boolean;
}

/** For painters: the friendly bullets and then the hostile ones, read in place. Valid until the next tick. */
export function bulletViews(source: ShooterGame | HasPools): BulletView[] {
  const { buffer } = core.memory;
  return (source as HasPools).pools.map((pool, side) => {
    const count = POOL.count(pool);
    return {
      count,
      x: new Int32Array(buffer, POOL.x(pool), count),
      y: new Int32Array(buffer, POOL.y(pool), count),
      dx: new Int32Array(buffer, POOL.dx(pool), count),
      dy: new Int32Array(buffer, POOL.dy(pool), count),
      kind: new Uint8Array(buffer, POOL.kind(pool), count),
      hostile: side === 1,
    };
  });
}
