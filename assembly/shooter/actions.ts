// What stages and enemies can do to a game, and its scoring. Lengths and speeds are in fixed point: see geometry.ts.

import { EventWord } from "../layout";
import { angleOf, cos, px, sin, times } from "./geometry";
import { Act, BulletKind, EnemyKind, MOST_ENEMIES, MOST_PICKUPS, MOST_SCORE, PickupKind, ShooterEvent } from "./layout";
import { wordAt } from "./pool";
import { ENEMY_BYTES, Enemy, EnemyFlag, ShooterGame } from "./state";

/** `ticksSinceHit` starts here, and counts no further. */
export const NEVER_HIT = 1_000_000;
/** So many of the bullets that are cleared at once get an event. */
const MOST_SPARKS = 64;

/** In pixels, by `EnemyKind`. */
const HALF_SIZES = memory.data<u8>([16, 11, 12, 13, 15, 22, 18, 18]);
/** In pixels, by `BossName`. */
const BOSS_HALF_WIDTHS = memory.data<u8>([70, 60, 52, 92, 56]);
const BOSS_HALF_HEIGHTS = memory.data<u8>([32, 42, 52, 36, 56]);

export function halfWidthOf(game: ShooterGame, kind: EnemyKind): i32 {
  return px(load<u8>(kind === EnemyKind.boss ? BOSS_HALF_WIDTHS + game.bossName : HALF_SIZES + kind));
}

export function halfHeightOf(game: ShooterGame, kind: EnemyKind): i32 {
  return px(load<u8>(kind === EnemyKind.boss ? BOSS_HALF_HEIGHTS + game.bossName : HALF_SIZES + kind));
}

/** It is `held`, and a turret is on the `ground`. A boss takes its size from `game.bossName`. Null if there is no room. */
export function spawnEnemy(game: ShooterGame, kind: EnemyKind, x: i32, y: i32, health: i32, score: i32): Enemy | null {
  if (game.enemyCount === MOST_ENEMIES) return null;
  const enemy = game.enemy(game.enemyCount++);
  memory.fill(changetype<usize>(enemy), 0, ENEMY_BYTES);
  enemy.id = ++game.lastId;
  enemy.kind = kind;
  enemy.x = x;
  enemy.y = y;
  enemy.halfWidth = halfWidthOf(game, kind);
  enemy.halfHeight = halfHeightOf(game, kind);
  enemy.health = health;
  enemy.fullHealth = health;
  enemy.score = score;
  enemy.ticksSinceHit = NEVER_HIT;
  enemy.flags = EnemyFlag.held | (kind === EnemyKind.turret ? EnemyFlag.ground : 0);
  return enemy;
}

function wasJustFiredFrom(game: ShooterGame, x: i32, y: i32): bool {
  if (game.eventCount === 0) return false;
  const last = game.events + <usize>(game.eventCount - 1) * EventWord.count * 4;
  const isShot = wordAt(last, EventWord.type) === ShooterEvent.enemyShot;
  return isShot && wordAt(last, EventWord.x) === x && wordAt(last, EventWord.y) === y;
}

/** A hostile bullet, which moves `speed` a tick. A volley from one point makes one event. A full pool drops it. */
export function fireBullet(game: ShooterGame, kind: BulletKind, x: i32, y: i32, angle: i32, speed: i32): void {
  if (!game.hostile.add(kind, x, y, times(speed, cos(angle)), times(speed, sin(angle)))) return;
  if (!wasJustFiredFrom(game, x, y)) game.announce(ShooterEvent.enemyShot, x, y);
}

export function angleToShip(game: ShooterGame, x: i32, y: i32): i32 {
  return angleOf(game.x - x, game.y - y);
}

export function dropPickup(game: ShooterGame, kind: PickupKind, x: i32, y: i32): void {
  if (game.pickupCount === MOST_PICKUPS) return;
  const pickup = game.pickup(game.pickupCount++);
  pickup.kind = kind;
  pickup.x = x;
  pickup.y = y;
  pickup.dx = 0;
  pickup.dy = 0;
}

/** Returns how many there were. */
export function clearHostileBullets(game: ShooterGame): i32 {
  const pool = game.hostile;
  const count = pool.count;
  for (let i = 0; i < count; i += count / MOST_SPARKS + 1) {
    game.announce(ShooterEvent.cancelled, wordAt(pool.x, i), wordAt(pool.y, i));
  }
  pool.count = 0;
  return count;
}

/** The core itself enters and leaves `continue`, and ends `ending` with a win. */
export function setAct(game: ShooterGame, act: Act): void {
  game.act = act;
  game.actTicks = 0;
}

/** As they are, without the multiplier. */
export function addScore(game: ShooterGame, points: i32): void {
  game.score += min(points, MOST_SCORE - game.score);
  game.highScore = max(game.highScore, game.score);
}

/** Scores the bonus, and begins the act `clear`. */
export function clearStage(game: ShooterGame, bonus: i32): void {
  addScore(game, bonus);
  setAct(game, Act.clear);
  game.announce(ShooterEvent.stageCleared, game.x, game.y, 0, bonus);
}

// The multiplier grows with a chain of enemies downed in quick succession. Hits and grazes keep a chain alive.

export const CHAIN_TICKS = 150;
const LINKS_PER_STEP = 6;
export const HIGHEST_MULTIPLIER = 8;

export function sustainChain(game: ShooterGame): void {
  if (game.chain > 0) game.chainTicks = CHAIN_TICKS;
}

export function extendChain(game: ShooterGame): void {
  if (game.chain < i32.MAX_VALUE) game.chain++;
  game.multiplier = min(1 + game.chain / LINKS_PER_STEP, HIGHEST_MULTIPLIER);
  sustainChain(game);
}

export function breakChain(game: ShooterGame): void {
  game.chain = 0;
  game.chainTicks = 0;
  game.multiplier = 1;
}

/** A chain waits through the acts that have nothing to shoot at. */
export function ageChain(game: ShooterGame): void {
  if (game.chainTicks === 0 || (game.act !== Act.waves && game.act !== Act.boss)) return;
  if (--game.chainTicks === 0) breakChain(game);
}
