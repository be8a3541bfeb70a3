import { beginPass, Cursor, Pass, seal, verify } from "../core/snapshot";
import { Fault } from "../layout";
import { ENEMY_BYTES, PICKUP_BYTES, ShooterGame } from "./state";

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
  if (fault === Fault.none) transfer(game, beginPass(Pass.load, snapshot));
  return fault;
}
