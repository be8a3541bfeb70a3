// What a match asks of a player, be it a bot of ours, a module or a Battlesnake server.

import type { SnakeGame } from "../../web/engine/index.ts";

export interface Fault {
  /**
   * `error`: it threw, or could not be reached. `answer`: it gave no move. `timeout`: it took too long. `crash`: its
   * process ended. `skipped`: it was not asked, after too many timeouts and crashes.
   */
  readonly kind: "error" | "answer" | "timeout" | "crash" | "skipped";
  /** It follows the player's name, as in "took more than 500 ms". */
  readonly message: string;
  /** In the user's code, as file:line:column. */
  readonly place?: string;
}

/** A `Move`, or a fault, for which the snake keeps its heading. */
export type Answer = number | Fault;

/** A player's place in one game. */
export interface Seat {
  /** The real game. A player must neither change it nor let users' code see its seed or its generator. */
  readonly game: SnakeGame;
  readonly snake: number;
  /** From 1, in the order of the match. */
  readonly number: number;
  /** The player of each snake. */
  readonly names: readonly string[];
  /** For the player's own dice. It tells nothing of the game's seed or of another seat's. */
  readonly seed: number;
}

/** It plays one game at a time, and none of its methods throws. */
export interface Player {
  start(seat: Seat): Promise<Fault | undefined> | undefined;
  /** Asked once a tick while its snake lives. It keeps the time limit itself. */
  move(): Answer | Promise<Answer>;
  /** Called for the dead too, when the game is over or has reached the cap. */
  end(): Promise<Fault | undefined> | undefined;
  /** Leaves nothing running. It may be called in the middle of a move. */
  close(): Promise<void> | undefined;
}
