// Turns the core's words into the objects that callers get.

import { ShooterEvent as EventType, FIXED_ONE } from "../../../assembly/shooter/layout.ts";
import { bytes, core, wordAt } from "../core.ts";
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
  x: pixels(core.SHOOTER_X),
  y: pixels(core.SHOOTER_Y),
  lives: whole(core.SHOOTER_LIVES),
  bombs: whole(core.SHOOTER_BOMBS),
  weapon: whole(core.SHOOTER_WEAPON),
  shield: whole(core.SHOOTER_SHIELD),
  safeTicks: whole(core.SHOOTER_SAFE_TICKS),
  focused: whole(core.SHOOTER_FOCUSED),
};

const ENEMY = {
  count: whole(core.SHOOTER_ENEMY_COUNT),
  first: core.SHOOTER_ENEMIES.value,
  stride: core.ENEMY_STRIDE.value,
  id: whole(core.ENEMY_ID),
  kind: whole(core.ENEMY_KIND),
  x: pixels(core.ENEMY_X),
  y: pixels(core.ENEMY_Y),
  dx: pixels(core.ENEMY_DX),
  dy: pixels(core.ENEMY_DY),
  halfWidth: pixels(core.ENEMY_HALF_WIDTH),
  halfHeight: pixels(core.ENEMY_HALF_HEIGHT),
  health: whole(core.ENEMY_HEALTH),
  fullHealth: whole(core.ENEMY_FULL_HEALTH),
  ticksSinceHit: whole(core.ENEMY_TICKS_SINCE_HIT),
  age: whole(core.ENEMY_AGE),
};

const PICKUP = {
  count: whole(core.SHOOTER_PICKUP_COUNT),
  first: core.SHOOTER_PICKUPS.value,
  stride: core.PICKUP_STRIDE.value,
  kind: whole(core.PICKUP_KIND),
  x: pixels(core.PICKUP_X),
  y: pixels(core.PICKUP_Y),
  dx: pixels(core.PICKUP_DX),
  dy: pixels(core.PICKUP_DY),
};

/** A pool's count, and the addresses of its arrays. */
const POOL = {
  count: whole(core.POOL_COUNT),
  x: whole(core.POOL_X),
  y: whole(core.POOL_Y),
  dx: whole(core.POOL_DX),
  dy: whole(core.POOL_DY),
  kind: whole(core.POOL_KIND),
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
