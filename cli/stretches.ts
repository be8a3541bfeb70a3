// Commands with counts, as `--moves` and `--buttons` give them, and playing them.

import { OuroError, type ShooterGame, type SnakeGame } from "../web/engine/index.ts";

export const MOST_TICKS = 1_000_000_000;

/** One command byte, given in `ticks` ticks running. Counts are never spelt out, so a large one takes no memory. */
export interface Stretch {
  readonly command: number;
  readonly ticks: number;
}

/** How a game takes a stretch. */
interface Feed {
  /** The command after the last stretch. */
  readonly idle: number;
  /** The bytes for `run`: at least one tick's, and at most `ticks`. */
  next(command: number, ticks: number): Uint8Array;
}

const chunk = new Uint8Array(1 << 14);

/** For a game that takes a byte a tick. Valid until the next call. */
export function repeated(command: number, ticks: number): Uint8Array {
  return chunk.subarray(0, ticks).fill(command);
}

export function totalTicks(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, { ticks }) => sum + ticks, 0);
}

export function checkTotal(option: string, stretches: Stretch[]): Stretch[] {
  if (totalTicks(stretches) > MOST_TICKS) throw new OuroError(`${option} must come to at most ${MOST_TICKS} ticks`);
  return stretches;
}

/** Plays the stretches and then idles, until the game ends or reaches `lastTick`. */
export function playStretches(
  game: SnakeGame | ShooterGame,
  stretches: readonly Stretch[],
  lastTick: number,
  feed: Feed,
): void {
  for (const { command, ticks } of [...stretches, { command: feed.idle, ticks: lastTick }]) {
    const end = Math.min(game.tick + ticks, lastTick);
    while (game.status === "running" && game.tick < end) game.run(feed.next(command, end - game.tick));
  }
}
