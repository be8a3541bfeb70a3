// What `ouro match --watch` tells its page, and where.

import type { Cause } from "./snake/names.ts";

export interface Standing {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly faults: number;
  readonly rating?: number;
  readonly interval?: readonly [low: number, high: number];
}

export interface Fault {
  /** The game's tick when the player was asked. */
  readonly tick: number;
  readonly message: string;
}

/** One snake of a game. */
export interface Seat {
  /** An index of the match's players. */
  readonly player: number;
  readonly outcome: "win" | "loss" | "draw";
  readonly death?: { readonly tick: number; readonly cause: Cause };
  readonly faults: number;
  readonly firstFaults: readonly Fault[];
}

export interface ListedGame {
  readonly number: number;
  readonly ticks: number;
  /** It was stopped at the match's cap on ticks. */
  readonly isCapped: boolean;
  readonly seats: readonly Seat[];
}

/** The numbers of the games that lead on from here, among those that the filter lets through. */
interface Neighbours {
  readonly previous?: number;
  readonly next?: number;
}

/** The standings, and one page of the list of games. */
export interface MatchReport extends Neighbours {
  readonly players: readonly string[];
  readonly standings: readonly Standing[];
  readonly planned: number;
  readonly played: number;
  /** How many of the latest games can still be watched. */
  readonly kept: number;
  readonly isFinished: boolean;
  readonly games: readonly ListedGame[];
}

export interface ServedGame extends ListedGame, Neighbours {
  readonly players: readonly string[];
  readonly replay: string;
}

/**
 * Relative to the page. In its query, `only` is "faults" or the index of a player whose losses are wanted. With `number`
 * it gives a `ServedGame`, and otherwise a `MatchReport` that lists the games from the number `first` on.
 */
export function matchPath(id: string): string {
  return `matches/${encodeURIComponent(id)}`;
}
