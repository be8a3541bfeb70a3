// What the runner knows of a scenario. Nothing here is about Snake.

import type { Contender } from "./snake/player.ts";

export type Awaitable<Value> = Value | Promise<Value>;
export type ContenderName = "core" | "native" | "javascript" | "tutorial" | "pairs" | "threads";
export type Unit = "tick" | "food" | "copy" | "game" | "step";

export interface Timing {
  readonly ms: number;
  /** Spent besides on work that grows with the amount, such as going back to a snapshot. */
  readonly untimedMs?: number;
  /** How many of the scenario's unit were done in that time. */
  readonly units: number;
  /** Only the cheap first part of the work was reached, so the whole would take longer for each unit. */
  readonly partial?: boolean;
}

export interface Memory {
  readonly bytesPerCell?: number;
  /** Of the snakes on the board, over all the rounds. */
  readonly meanLength?: number;
  /** Taken besides what the board takes, for each segment of a snake. */
  readonly bytesPerSegment?: number;
  /** Still taken after everything was disposed of. */
  readonly lostBytes?: number;
}

/** One contender, set up for one size. */
export interface Trial {
  /** The work grows with `amount`, and the same amounts in the same order must lead to the same outcome. */
  perform(amount: number): Awaitable<Timing>;
  /** The state that was reached, in words. It is asked for once, last. */
  outcome(): Awaitable<string>;
  memory(): Memory;
  close(): Awaitable<void>;
}

export interface Entrant {
  readonly name: ContenderName;
  /** It cannot keep up, so it does as much as fits its share of the time. */
  readonly slow?: boolean;
  /** The least amount that makes a fair round. */
  readonly leastAmount?: number;
  open(): Awaitable<Trial>;
}

export interface Scenario<Name extends string = string> {
  readonly name: Name;
  readonly unit: Unit;
  /** Measured unless others are asked for. */
  readonly sizes: readonly number[];
  /** A larger size that is asked for is passed over. */
  readonly largestSize: number;
  /** Its sizes are not a board's, so it keeps to its own. When boards are asked for, it runs only if it is named. */
  readonly hasOwnSizes?: boolean;
  /** It runs only when it is named. */
  readonly onRequest?: boolean;
  /** The first is the core, to which the others are held. */
  entrants(size: number, contenders: readonly Contender[]): Entrant[];
}
