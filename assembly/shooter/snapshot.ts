// Saves a game as bytes, and restores one after validating them: every name must be in its table, and every length and
// count within what the rules' sums can hold. Each check holds after every tick. A number that only counts up, such as
// `scroll` or an id, may wrap round in a long game, so it can be anything.

import { refuse } from "../core/fault";
import { beginPass, beginReading, Cursor, isWithin, Pass, Reader, seal, verify } from "../core/snapshot";
import { EventWord, Fault, Status } from "../layout";
import { CHAIN_TICKS, HIGHEST_MULTIPLIER, halfHeightOf, halfWidthOf, NEVER_HIT } from "./actions";
import { hasValidDirector } from "./content/director";
import { FURTHEST, hasValidNotes } from "./enemies";
import { perSecond } from "./geometry";
import {
  Act,
  BossName,
  BulletKind,
  Button,
  CONTINUE_TICKS,
  EnemyKind,
  MOST_ENEMIES,
  MOST_PICKUPS,
  MOST_SCORE,
  PickupKind,
  ShooterEvent,
} from "./layout";
import { ORIGINAL_RELOAD_TICKS } from "./original";
import { FASTEST, GRAZED, Pool, wordAt } from "./pool";
import { continuesAtStart, SAFE_TICKS, SHIP_HALF, SPEED } from "./ship";
import { ENEMY_BYTES, Enemy, EnemyFlag, GAME_BYTES, PICKUP_BYTES, Pickup, ShooterGame } from "./state";
import { BEST_WEAPON, BLAST_TICKS, MOST_BOMBS, MOST_LIVES, PULL_SPEED } from "./weapons";

/** The game in a snapshot, while it is checked. It points into the snapshot for its events and bullets. */
const draft = changetype<ShooterGame>(memory.data(<i32>GAME_BYTES, 8));
const draftShots = changetype<Pool>(memory.data(offsetof<Pool>(), 8));
const draftHostile = changetype<Pool>(memory.data(offsetof<Pool>(), 8));

/** Each count comes before what it counts. */
export function transfer(game: ShooterGame, cursor: Cursor): void {
  const enemies = changetype<usize>(game.enemy(0));
  game.transferBase(cursor);
  cursor.transfer(game.numbers, enemies - game.numbers);
  cursor.transfer(enemies, <usize>game.enemyCount * ENEMY_BYTES);
  cursor.transfer(changetype<usize>(game.pickup(0)), <usize>game.pickupCount * PICKUP_BYTES);
  game.shots.transfer(cursor);
  game.hostile.transfer(cursor);
}

/** Finds the parts in the order of `transfer`. */
function holdsValidState(game: ShooterGame, reader: Reader): bool {
  const enemies = changetype<usize>(draft.enemy(0));
  memory.copy(changetype<usize>(draft), changetype<usize>(game), offsetof<ShooterGame>("x"));
  draft.shots = draftShots;
  draft.hostile = draftHostile;
  return (
    draft.readBase(reader) &&
    reader.copyTo(draft.numbers, enemies - draft.numbers) &&
    isWithin(draft.enemyCount, 0, MOST_ENEMIES) &&
    isWithin(draft.pickupCount, 0, MOST_PICKUPS) &&
    reader.copyTo(enemies, <usize>draft.enemyCount * ENEMY_BYTES) &&
    reader.copyTo(changetype<usize>(draft.pickup(0)), <usize>draft.pickupCount * PICKUP_BYTES) &&
    draftShots.read(reader, game.shots) &&
    draftHostile.read(reader, game.hostile) &&
    reader.isDone &&
    isValid(draft)
  );
}

export function snapshotSize(game: ShooterGame): f64 {
  const cursor = beginPass(Pass.measure, 0);
  transfer(game, cursor);
  return <f64>cursor.at;
}

export function save(game: ShooterGame, snapshot: usize, size: usize): void {
  transfer(game, beginPass(Pass.save, snapshot));
  seal(snapshot, size, game.fingerprint);
}

export function restore(game: ShooterGame, snapshot: usize, size: usize): Fault {
  const fault = verify(snapshot, size, game.fingerprint);
  if (fault !== Fault.none) return fault;
  if (!holdsValidState(game, beginReading(snapshot, size))) return refuse(Fault.snapshotUnsound);
  transfer(game, beginPass(Pass.load, snapshot));
  return Fault.none;
}

function isInSquare(x: i32, y: i32, reach: i32): bool {
  return isWithin(x, -reach, reach) && isWithin(y, -reach, reach);
}

function hasValidShip(game: ShooterGame): bool {
  const isFlying = game.status === Status.running && game.act !== Act.continuing;
  return (
    isWithin(game.x, SHIP_HALF, game.width - SHIP_HALF) &&
    isWithin(game.y, SHIP_HALF, game.height - SHIP_HALF) &&
    isInSquare(game.dx, game.dy, perSecond(SPEED)) &&
    isWithin(game.lives, i32(isFlying), MOST_LIVES) &&
    isWithin(game.bombs, 0, MOST_BOMBS) &&
    isWithin(game.weapon, 1, BEST_WEAPON) &&
    isWithin(game.shield, 0, i32(!game.isOriginal)) &&
    isWithin(game.safeTicks, 0, SAFE_TICKS) &&
    isWithin(game.focused, 0, 1) &&
    isWithin(game.reloadTicks, 0, ORIGINAL_RELOAD_TICKS) &&
    isWithin(game.bombTicks, 0, BLAST_TICKS) &&
    (game.held & ~(Button.fire | Button.bomb)) === 0
  );
}

function hasValidScore(game: ShooterGame): bool {
  return (
    isWithin(game.score, 0, game.highScore) &&
    game.highScore <= MOST_SCORE &&
    game.chain >= 0 &&
    isWithin(game.chainTicks, 0, CHAIN_TICKS) &&
    isWithin(game.multiplier, 1, HIGHEST_MULTIPLIER)
  );
}

function hasValidAct(game: ShooterGame): bool {
  const isOffering = game.act === Act.continuing && game.status === Status.running;
  return (
    (game.isOriginal ? game.act === Act.waves && game.planeTicks > 0 : isWithin(game.act, Act.title, Act.continuing)) &&
    isWithin(game.actTicks, 0, isOffering ? CONTINUE_TICKS - 1 : i32.MAX_VALUE) &&
    isWithin(game.continues, i32(isOffering), continuesAtStart(game)) &&
    isWithin(game.pausedAct, Act.title, Act.ending) &&
    game.pausedActTicks >= 0 &&
    isWithin(game.bossName, BossName.albatross, BossName.ouroboros) &&
    hasValidDirector(game)
  );
}

function hasValidKind(game: ShooterGame, enemy: Enemy): bool {
  if (game.isOriginal) return enemy.kind === EnemyKind.plane && (enemy.flags & ~EnemyFlag.unarmed) === 0;
  const fixedFlags = enemy.flags & ~(EnemyFlag.held | EnemyFlag.invulnerable | EnemyFlag.unarmed);
  return (
    isWithin(enemy.kind, EnemyKind.plane, EnemyKind.boss) &&
    fixedFlags === (enemy.kind === EnemyKind.turret ? EnemyFlag.ground : 0) &&
    hasValidNotes(game, enemy)
  );
}

function isValidEnemy(game: ShooterGame, enemy: Enemy): bool {
  return (
    hasValidKind(game, enemy) &&
    isInSquare(enemy.x, enemy.y, FURTHEST) &&
    isInSquare(enemy.dx, enemy.dy, 2 * FURTHEST) &&
    enemy.halfWidth === halfWidthOf(game, enemy.kind) &&
    enemy.halfHeight === halfHeightOf(game, enemy.kind) &&
    isWithin(enemy.health, 1, enemy.fullHealth) &&
    isWithin(enemy.score, 0, MOST_SCORE / HIGHEST_MULTIPLIER) &&
    isWithin(enemy.ticksSinceHit, 0, NEVER_HIT)
  );
}

function isValidPickup(pickup: Pickup): bool {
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

function isValidPool(pool: Pool, firstKind: BulletKind, lastKind: BulletKind): bool {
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

function isValidEvent(game: ShooterGame, index: u32): bool {
  const type = game.eventWord(index, EventWord.type);
  const lastKind = type === ShooterEvent.picked ? <i32>PickupKind.life : <i32>EnemyKind.boss;
  return (
    isWithin(type, ShooterEvent.shot, ShooterEvent.continued) &&
    isWithin(game.eventWord(index, EventWord.actor), 0, lastKind) &&
    isWithin(game.eventWord(index, EventWord.value), 0, MOST_SCORE)
  );
}

function isValid(game: ShooterGame): bool {
  if (!hasValidShip(game) || !hasValidScore(game) || !hasValidAct(game)) return false;
  for (let i = 0; i < game.enemyCount; i++) if (!isValidEnemy(game, game.enemy(i))) return false;
  for (let i = 0; i < game.pickupCount; i++) if (!isValidPickup(game.pickup(i))) return false;
  for (let i: u32 = 0; i < game.eventCount; i++) if (!isValidEvent(game, i)) return false;
  return (
    isValidPool(game.shots, BulletKind.shot, BulletKind.wing) &&
    isValidPool(game.hostile, BulletKind.pellet, BulletKind.needle)
  );
}
