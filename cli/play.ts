// What the games share in `ouro run`: the shape of a game's runner, the counted commands of `--moves` and `--buttons`,
// and how far a recorded game may run.

import type { Option } from "commander";
import { CoreGame } from "../web/engine/core-game.ts";
import { type AnyGame, GAMES } from "../web/engine/games.ts";
import { type Game, OuroError } from "../web/engine/index.ts";
import { pastTicks, unwritable } from "../web/engine/replay/format.ts";
import { COMMAND_LIMITS } from "./limits.ts";

/** Several times across the largest board: a snake that has gone straight for this long is circling for ever. */
export const DEFAULT_TICKS = 100_000;

/** The flags that every game takes. */
export interface RunFlags {
  readonly mode?: string;
  readonly seed?: number;
  readonly ticks?: number;
  readonly json?: boolean;
  readonly record: boolean;
}

/** A replay's options as `ouro verify` prints them. */
export type ShownOptions = Readonly<Record<string, string | number | boolean>>;

/** A game's part of the command. */
export interface Runner {
  /** The heading of its flags in the help. */
  readonly heading: string;
  /** Its part of the help for `--mode`. */
  readonly modeHelp: string;
  flags(): Option[];
  /** Plays and prints the result. Returns the replay, if the flags say `record`. */
  run(flags: RunFlags): Promise<string | undefined>;
  /** Which of a replay's fields to print, if not all. */
  showOptions?(fields: ShownOptions, options: AnyGame["options"]): ShownOptions;
  /** Why a replay's score is not to be compared with others, if it is not. */
  caveat?(options: ShownOptions): string | undefined;
}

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
  if (totalTicks(runs) > COMMAND_LIMITS.run.ticks)
    throw new OuroError(`${option} must come to at most ${COMMAND_LIMITS.run.ticks} ticks`);
  return runs;
}

type Runnable = Game & { run(commands: Uint8Array): number };

/** Plays the runs and then idles, until the game ends or reaches `lastTick`. */
export function playRuns(game: Runnable, runs: readonly CommandRun[], lastTick: number, feed: Feed): void {
  for (const { command, ticks } of [...runs, { command: feed.idle, ticks: lastTick }]) {
    const end = Math.min(game.tick + ticks, lastTick);
    while (game.status === "running" && game.tick < end) game.run(feed.next(command, end - game.tick));
  }
}

/**
 * The tick to play to, for a run that is to stop at `lastTick`. If the game records, what is sure to be too large for a
 * replay is refused here, and a game that may end in time is played only until it is clear that it has not.
 */
export function lastRecordedTick(game: AnyGame, lastTick: number): number {
  const encoding = game instanceof CoreGame ? game.recorder?.encoding : undefined;
  if (!encoding) return lastTick;
  if (encoding.excess) throw unwritable(encoding.excess);
  const excess = pastTicks(lastTick, encoding);
  if (excess && GAMES[game.kind].isEndless(game.options)) {
    throw unwritable(`${excess}, and it would run to ${lastTick}; set --ticks`);
  }
  return Math.min(lastTick, encoding.mostTicks + 1);
}
