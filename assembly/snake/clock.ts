// Time: how long a tick lasts, the pace that a fast or slow food sets, and the rule `sprint`.

import { FoodKind, PACE_TICKS, SetupWord, SnakeEvent, Status } from "../layout";
import { endOnScores } from "./ending";
import { NOBODY, SnakeGame } from "./state";

const TICKS_PER_SPEED_UP: u64 = 5;

/** A millisecond less for each food and every few ticks, down to `fastestTickMs`, where most games start. */
export function usualTickMs(game: SnakeGame): u32 {
  const start = game.option(SetupWord.tickMs);
  const range = <u64>(start - game.option(SetupWord.fastestTickMs));
  if (range === 0) return start;
  return start - <u32>min(range, <u64>game.eaten + game.tick / TICKS_PER_SPEED_UP);
}

export function tickMs(game: SnakeGame): u32 {
  const usual = usualTickMs(game);
  if (game.paceLeft === 0) return usual;
  return game.pace === FoodKind.fast ? max<u32>(1, (usual * 2) / 3) : (usual * 3 + 1) / 2;
}

/** Counts one tick, and runs down the sprint's clock and the pace's timer. */
export function passTime(game: SnakeGame): void {
  if (game.msLeft > 0) game.msLeft -= min(game.msLeft, tickMs(game));
  if (game.paceLeft > 0) game.paceLeft--;
  game.passTicks(1);
}

/** How many ticks without a meal will each take `tickMs`, and leave time on a sprint's clock. No pace may be set. */
export function steadyTicks(game: SnakeGame): u32 {
  const ms = usualTickMs(game);
  const ticks = (max<u32>(game.msLeft, 1) - 1) / ms;
  if (ms === game.option(SetupWord.fastestTickMs)) return ticks;
  return min(ticks, <u32>(TICKS_PER_SPEED_UP - (game.tick % TICKS_PER_SPEED_UP)));
}

/** `kinds` has a bit for each `FoodKind` eaten in this tick. A new pace replaces the old; both at once cancel out. */
export function changePace(game: SnakeGame, kinds: u32): void {
  const isFast = (kinds & (1 << FoodKind.fast)) !== 0;
  const isSlow = (kinds & (1 << FoodKind.slow)) !== 0;
  if (!isFast && !isSlow) return;
  game.pace = isFast ? FoodKind.fast : FoodKind.slow;
  game.paceLeft = isFast && isSlow ? 0 : PACE_TICKS;
}

export function endIfTimeIsUp(game: SnakeGame): void {
  if (!game.has(SetupWord.sprintMs) || game.msLeft > 0 || game.status !== Status.running) return;
  game.emit(SnakeEvent.timeUp, NOBODY, game.grid.width >> 1, game.grid.height >> 1, 0);
  endOnScores(game);
}

export function hasValidClocks(draft: SnakeGame): bool {
  const isPaced = draft.hasSpecials && (draft.pace === FoodKind.fast || draft.pace === FoodKind.slow);
  return (
    (isPaced ? draft.paceLeft <= <u32>PACE_TICKS : draft.pace === FoodKind.apple && draft.paceLeft === 0) &&
    draft.msLeft <= draft.option(SetupWord.sprintMs)
  );
}
