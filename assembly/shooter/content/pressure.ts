// One number says how hard the game is just now. Enemies are written for `normal` on stage 1, and scaled from here.

import { perSecond } from "../fixed";
import { Mode } from "../layout";
import { ShooterGame } from "../state";

/** By `Difficulty`. */
const LOWEST = memory.data<u8>([0, 10, 17]);
/** Past this, patterns would close their gaps. Endless goes on with more and tougher enemies. */
const HIGHEST = 50;
const TOUGHEST_WAVE = 10_000;

function pressure(game: ShooterGame): i32 {
  const progress = game.mode === Mode.endless ? game.wave / 2 : game.stage - 1;
  return min(<i32>load<u8>(LOWEST + game.difficulty) + progress, HIGHEST);
}

/** A bullet's move in a tick, from pixels a second. */
export function bulletSpeed(game: ShooterGame, pixels: i32): i32 {
  return perSecond((pixels * (80 + 2 * pressure(game))) / 100);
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
