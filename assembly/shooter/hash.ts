// Stored games hold this hash, so it names each value that the rules can see, and nothing of how memory is laid out.
// Enemies count oldest first and pick-ups in the order they were dropped. Bullets count in no order.

import { mix, mixWords } from "../core/hash";
import { DIRECTOR_NOTE_WORDS, ENEMY_NOTE_WORDS, Enemy, NOTES_AT, ShooterGame } from "./state";

function mix4(hash: u64, a: i32, b: i32, c: i32, d: i32): u64 {
  return mix(mix(mix(mix(hash, a), b), c), d);
}

/** The wide field adds nothing, since stored games on it hold a hash without a field. */
export function mixOptions(hash: u64, game: ShooterGame): u64 {
  const mixed = mix4(hash, game.mode, game.difficulty, game.firstStage, game.practice ? 1 : 0);
  return game.isUpright ? mix(mixed, game.field) : mixed;
}

/** What only `campaign` and `endless` have. */
function mixBattle(start: u64, game: ShooterGame): u64 {
  let hash = mix4(start, game.bombs, game.weapon, game.shield, game.focused);
  hash = mix4(hash, game.bombTicks, game.held, game.highScore, game.continues);
  hash = mix4(hash, game.chain, game.chainTicks, game.multiplier, game.grazes);
  hash = mix4(hash, game.act, game.actTicks, game.pausedAct, game.pausedActTicks);
  hash = mix4(hash, game.stage, game.wave, game.scroll, game.pickupCount);
  hash = mix(mix(mix(mix(mix(hash, game.bossName), game.bossPhase), game.bossPhases), game.dx), game.dy);
  hash = mixWords(hash, changetype<usize>(game) + NOTES_AT, DIRECTOR_NOTE_WORDS);
  for (let i = 0; i < game.pickupCount; i++) {
    const pickup = game.pickup(i);
    hash = mix(mix(mix(hash, pickup.kind), pickup.x), pickup.y);
  }
  for (let i = 0; i < game.enemyCount; i++) {
    const enemy = game.enemy(i);
    hash = mix4(hash, enemy.kind, enemy.halfWidth, enemy.halfHeight, enemy.score);
    hash = mix4(hash, enemy.health, enemy.fullHealth, enemy.age, enemy.ticksSinceHit);
    hash = mixWords(mix(hash, enemy.flags), changetype<usize>(enemy) + offsetof<Enemy>(), ENEMY_NOTE_WORDS);
  }
  return hash;
}

export function hash(game: ShooterGame): u64 {
  let hash = mix4(mixOptions(game.hashBase(), game), game.x, game.y, game.lives, game.score);
  hash = mix4(hash, game.safeTicks, game.reloadTicks, game.lastId, game.enemyCount);
  for (let i = 0; i < game.enemyCount; i++) {
    const enemy = game.enemy(i);
    hash = mix4(mix(hash, enemy.id), enemy.x, enemy.y, enemy.dx, enemy.dy);
  }
  hash = game.hostile.hash(game.shots.hash(hash));
  return game.isOriginal ? mix(hash, game.planeTicks) : mixBattle(hash, game);
}
