// Whether the game in a snapshot is sound: every name is in its table, and every length and count is within what the
// rules' sums can hold. Each test here holds after every tick. What merely counts up, such as `scroll` or an id, may
// wrap round in a long game, and can be anything.

import { isWithin } from "../core/snapshot";
import { EventWord, Status } from "../layout";
import { halfHeightOf, halfWidthOf, NEVER_HIT } from "./actions";
import { CHAIN_TICKS, HIGHEST_MULTIPLIER } from "./chain";
import { hasSoundDirector, hasSoundNotes } from "./content/index";
import { FURTHEST } from "./enemies";
import { perSecond } from "./fixed";
import {
  Act,
  BossName,
  BulletKind,
  Button,
  CONTINUE_TICKS,
  EnemyKind,
  MOST_SCORE,
  PickupKind,
  ShooterEvent,
} from "./layout";
import { continuesAtStart, SAFE_TICKS } from "./lives";
import { RELOAD_TICKS } from "./original";
import { MOST_BOMBS, MOST_LIVES, PULL_SPEED } from "./pickups";
import { FASTEST, GRAZED, Pool, wordAt } from "./pool";
import { SHIP_HALF, SPEED } from "./ship";
import { Enemy, EnemyFlag, HEIGHT, Pickup, ShooterGame, WIDTH } from "./state";
import { BEST_WEAPON, BLAST_TICKS } from "./weapons";

function isInSquare(x: i32, y: i32, reach: i32): bool {
  return isWithin(x, -reach, reach) && isWithin(y, -reach, reach);
}

function hasSoundShip(game: ShooterGame): bool {
  const isFlying = game.status === Status.running && game.act !== Act.continuing;
  return (
    isWithin(game.x, SHIP_HALF, WIDTH - SHIP_HALF) &&
    isWithin(game.y, SHIP_HALF, HEIGHT - SHIP_HALF) &&
    isInSquare(game.dx, game.dy, perSecond(SPEED)) &&
    isWithin(game.lives, i32(isFlying), MOST_LIVES) &&
    isWithin(game.bombs, 0, MOST_BOMBS) &&
    isWithin(game.weapon, 1, BEST_WEAPON) &&
    isWithin(game.shield, 0, i32(!game.isOriginal)) &&
    isWithin(game.safeTicks, 0, SAFE_TICKS) &&
    isWithin(game.focused, 0, 1) &&
    isWithin(game.reloadTicks, 0, RELOAD_TICKS) &&
    isWithin(game.bombTicks, 0, BLAST_TICKS) &&
    (game.held & ~(Button.fire | Button.bomb)) === 0
  );
}

function hasSoundScore(game: ShooterGame): bool {
  return (
    isWithin(game.score, 0, game.highScore) &&
    game.highScore <= MOST_SCORE &&
    game.chain >= 0 &&
    isWithin(game.chainTicks, 0, CHAIN_TICKS) &&
    isWithin(game.multiplier, 1, HIGHEST_MULTIPLIER)
  );
}

function hasSoundAct(game: ShooterGame): bool {
  const isOffering = game.act === Act.continuing && game.status === Status.running;
  return (
    (game.isOriginal ? game.act === Act.waves && game.planeTicks > 0 : isWithin(game.act, Act.title, Act.continuing)) &&
    isWithin(game.actTicks, 0, isOffering ? CONTINUE_TICKS - 1 : i32.MAX_VALUE) &&
    isWithin(game.continues, i32(isOffering), continuesAtStart(game)) &&
    isWithin(game.pausedAct, Act.title, Act.ending) &&
    game.pausedActTicks >= 0 &&
    isWithin(game.bossName, BossName.albatross, BossName.ouroboros) &&
    hasSoundDirector(game)
  );
}

function hasSoundKind(game: ShooterGame, enemy: Enemy): bool {
  if (game.isOriginal) return enemy.kind === EnemyKind.plane && (enemy.flags & ~EnemyFlag.unarmed) === 0;
  const fixedFlags = enemy.flags & ~(EnemyFlag.held | EnemyFlag.invulnerable | EnemyFlag.unarmed);
  return (
    isWithin(enemy.kind, EnemyKind.plane, EnemyKind.boss) &&
    fixedFlags === (enemy.kind === EnemyKind.turret ? EnemyFlag.ground : 0) &&
    hasSoundNotes(game, enemy)
  );
}

function isSoundEnemy(game: ShooterGame, enemy: Enemy): bool {
  return (
    hasSoundKind(game, enemy) &&
    isInSquare(enemy.x, enemy.y, FURTHEST) &&
    isInSquare(enemy.dx, enemy.dy, 2 * FURTHEST) &&
    enemy.halfWidth === halfWidthOf(game, enemy.kind) &&
    enemy.halfHeight === halfHeightOf(game, enemy.kind) &&
    isWithin(enemy.health, 1, enemy.fullHealth) &&
    isWithin(enemy.score, 0, MOST_SCORE / HIGHEST_MULTIPLIER) &&
    isWithin(enemy.ticksSinceHit, 0, NEVER_HIT)
  );
}

function isSoundPickup(pickup: Pickup): bool {
  return (
    isWithin(pickup.kind, PickupKind.weapon, PickupKind.life) &&
    isInSquare(pickup.x, pickup.y, FURTHEST) &&
    isInSquare(pickup.dx, pickup.dy, PULL_SPEED)
  );
}

function areAllWithin(words: usize, count: i32, reach: i32): bool {
  for (let i = 0; i < count; i++) if (<u32>(wordAt(words, i) + reach) > <u32>(2 * reach)) return false;
  return true;
}

function isSoundPool(pool: Pool, firstKind: BulletKind, lastKind: BulletKind): bool {
  const count = pool.count;
  for (let i = 0; i < count; i++) {
    if (!isWithin(pool.kindOf(i), firstKind, lastKind) || pool.has(i, ~GRAZED)) return false;
  }
  return (
    areAllWithin(pool.x, count, FURTHEST) &&
    areAllWithin(pool.y, count, FURTHEST) &&
    areAllWithin(pool.dx, count, FASTEST) &&
    areAllWithin(pool.dy, count, FASTEST)
  );
}

function isSoundEvent(game: ShooterGame, index: u32): bool {
  const type = game.eventWord(index, EventWord.type);
  const lastKind = type === ShooterEvent.picked ? <i32>PickupKind.life : <i32>EnemyKind.boss;
  return (
    isWithin(type, ShooterEvent.shot, ShooterEvent.continued) &&
    isWithin(game.eventWord(index, EventWord.actor), 0, lastKind) &&
    isWithin(game.eventWord(index, EventWord.value), 0, MOST_SCORE)
  );
}

export function isSound(game: ShooterGame): bool {
  if (!hasSoundShip(game) || !hasSoundScore(game) || !hasSoundAct(game)) return false;
  for (let i = 0; i < game.enemyCount; i++) if (!isSoundEnemy(game, game.enemy(i))) return false;
  for (let i = 0; i < game.pickupCount; i++) if (!isSoundPickup(game.pickup(i))) return false;
  for (let i: u32 = 0; i < game.eventCount; i++) if (!isSoundEvent(game, i)) return false;
  return (
    isSoundPool(game.shots, BulletKind.shot, BulletKind.wing) &&
    isSoundPool(game.hostile, BulletKind.pellet, BulletKind.needle)
  );
}
