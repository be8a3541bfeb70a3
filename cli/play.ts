// Plays the counted commands of `--moves` and `--buttons`, and decides how far a recorded game may run.

import { CoreGame } from "../web/engine/core-game.ts";
import { type Game, OuroError, type ShooterGame, type SnakeGame } from "../web/engine/index.ts";
import { overLimit, unwritable } from "../web/engine/replay/format.ts";

export const MOST_TICKS = 1_000_000_000;

/** One command byte, given in `ticks` ticks running. Counts are never spelt out, so a large one takes no memory. */
export interface CommandRun {
  readonly command: number;
  readonly ticks: number;
}

/** How a game takes a run. */
interface Feed {
  /** The command after the last run. */
  readonly idle: number;
  /** The bytes for `run`: at least one tick's, and at most `ticks`. */
  next(command: number, ticks: number): Uint8Array;
}

const chunk = new Uint8Array(1 << 14);

/** For a game that takes a byte a tick. Valid until the next call. */
export function repeated(command: number, ticks: number): Uint8Array {
  return chunk.subarray(0, ticks).fill(command);
}

export function totalTicks(runs: readonly CommandRun[]): number {
  return runs.reduce((sum, { ticks }) => sum + ticks, 0);
}

export function checkTotal(option: string, runs: CommandRun[]): CommandRun[] {
  if (totalTicks(runs) > MOST_TICKS) throw new OuroError(`${option} must come to at most ${MOST_TICKS} ticks`);
  return runs;
}

/** Plays the runs and then idles, until the game ends or reaches `lastTick`. */
export function playRuns(
  game: SnakeGame | ShooterGame,
  runs: readonly CommandRun[],
  lastTick: number,
  feed: Feed,
): void {
  for (const { command, ticks } of [...runs, { command: feed.idle, ticks: lastTick }]) {
    const end = Math.min(game.tick + ticks, lastTick);
    while (game.status === "running" && game.tick < end) game.run(feed.next(command, end - game.tick));
  }
}

/**
 * The tick to play to, for a run that is to stop at `lastTick`. If the game records, what is sure to be too large for a
 * replay is refused here, and a game that may end in time is played only until it is clear that it has not.
 */
export function lastRecordedTick(game: Game, lastTick: number, neverEnds = false): number {
  const script = game instanceof CoreGame ? game.recorder?.encoding : undefined;
  if (!script) return lastTick;
  const { excess, mostTicks } = script;
  if (excess) throw unwritable(excess);
  if (neverEnds && lastTick > mostTicks) {
    throw unwritable(`${overLimit("ticks of this game", mostTicks)}, and it would run to ${lastTick}; set --ticks`);
  }
  return Math.min(lastTick, mostTicks + 1);
}
