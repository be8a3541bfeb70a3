import { refuse } from "../core/fault";
import { beginPass, beginReading, Cursor, isWithin, Pass, Reader, seal, verify } from "../core/snapshot";
import { Fault } from "../layout";
import { MOST_ENEMIES, MOST_PICKUPS } from "./layout";
import { Pool } from "./pool";
import { isSound } from "./sound";
import { ENEMY_BYTES, GAME_BYTES, PICKUP_BYTES, ShooterGame } from "./state";

/** The game in a snapshot, while it is checked. Its events and bullets stay where they lie. */
const draft = changetype<ShooterGame>(memory.data(<i32>GAME_BYTES, 8));
const draftShots = changetype<Pool>(memory.data(offsetof<Pool>(), 8));
const draftHostile = changetype<Pool>(memory.data(offsetof<Pool>(), 8));

/** Each count comes before what it counts. */
function transfer(game: ShooterGame, cursor: Cursor): void {
  const enemies = changetype<usize>(game.enemy(0));
  game.transferBase(cursor);
  cursor.transfer(game.numbers, enemies - game.numbers);
  cursor.transfer(enemies, <usize>game.enemyCount * ENEMY_BYTES);
  cursor.transfer(changetype<usize>(game.pickup(0)), <usize>game.pickupCount * PICKUP_BYTES);
  game.shots.transfer(cursor);
  game.hostile.transfer(cursor);
}

/** Finds the parts in the order of `transfer`. */
function holdsSoundState(game: ShooterGame, reader: Reader): bool {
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
    isSound(draft)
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
  if (!holdsSoundState(game, beginReading(snapshot, size))) return refuse(Fault.snapshotUnsound);
  transfer(game, beginPass(Pass.load, snapshot));
  return Fault.none;
}
