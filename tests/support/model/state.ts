// A game as the model holds it.

import type { Cause, Direction, Food, GameStatus, Piece, Point, SnakeEvent } from "../../../web/engine/index.ts";
import type { Board } from "./board.ts";

export interface ModelSnake {
  /** Head first, a coiled cell once for each segment on it. Empty once it has left the board. */
  body: Point[];
  /** The heading with which each cell of the body was entered, by `key`. */
  ways: Record<number, Direction>;
  head: Point;
  direction: Direction;
  score: number;
  cause: Cause | undefined;
  ghostLeft: number;
  stonesDue: number;
  ticksUnworn: number;
  /** For how many ticks its light has shrunk. */
  gloom: number;
}

/** Plain data, so `structuredClone` is its snapshot. */
export interface Model extends Board {
  field: Point[];
  foodCount: number;
  specials: readonly string[];
  buildsWalls: boolean;
  peaceful: boolean;
  goal: number | undefined;
  msLeft: number | undefined;
  firstTickMs: number;
  fastestTickMs: number;
  pace: { kind: "fast" | "slow"; ticksLeft: number } | undefined;
  snakes: ModelSnake[];
  twists: Record<string, boolean>;
  /** An apple is new until it has been given its shields, drift and twin. */
  food: (Food & { isNew?: boolean })[];
  /** A stone that has just been worn has no `cracked` yet. */
  pieces: (Piece & { owner?: number; wear?: number })[];
  // What this tick leaves to chance.ts: where crates broke, crates that may break, and the stones that went.
  breaking: Point[];
  inDoubt: Point[];
  crumbled: Point[];
  isRestocking: boolean;
  cratesOwed: number;
  hasNobodyMoved: boolean;
  tick: number;
  eaten: number;
  status: GameStatus;
  winner: number | undefined;
  events: SnakeEvent[];
}

/** What a snake's command would do. */
export interface Plan {
  snake: ModelSnake;
  index?: number;
  direction: Direction;
  target: Point;
  warps: boolean;
  hitsWall: boolean;
  meal?: Food;
  /** The apple whose tunnel it takes. */
  entered?: Food;
  key?: Food;
  push?: { crate: Piece; to: Point };
  /** Its body once the tail has moved, and the cells that it then bars. */
  rest: Point[];
  blocks: Point[];
  cause?: Cause;
}
