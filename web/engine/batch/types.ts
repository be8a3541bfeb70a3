// A batch, as the package shows it.

import * as layout from "../../../assembly/layout.ts";
import { FOOD_KINDS, FOODS, type FoodKind } from "../snake/foods.ts";
import type { Direction, Moves } from "../snake/names.ts";
import type { SnakeOptions } from "../snake/options.ts";

/** A step's reward is the sum of those that apply. Each is from −1,000,000 to 1,000,000. */
export interface BatchRewards {
  /** For each point of score gained; a point lost takes as much away. Default 1. */
  readonly food?: number;
  /** Default −1. */
  readonly death?: number;
  /** For filling the board or reaching the goal. Default 1. */
  readonly win?: number;
  /** For every step. Default 0. */
  readonly step?: number;
}

/** Besides its own, a batch takes the options of any game with one snake. */
export interface BatchOptions extends Omit<SnakeOptions, "record"> {
  /** How many games: 1 to 1,048,576. */
  readonly count: number;
  /** The radius of the window round the head, 1 to 255: 5 gives 11×11. Left out, the whole board is seen. */
  readonly vision?: number;
  /**
   * An episode is truncated after this many steps: 1 to 2³²−1. Left out, it is truncated once the snake has not eaten
   * for four steps a cell of the board, or for 1,000 if that is more.
   */
  readonly maxSteps?: number;
  readonly rewards?: BatchRewards;
}

/**
 * Views of the batch's memory, which each step overwrites. They may be kept until the batch is disposed of. A `final`
 * one speaks only of the games whose episode has just ended.
 */
export interface BatchResults {
  /** `Seen` bytes, a game after a game and a row after a row. After an episode's end, the start of the next. */
  readonly observations: Uint8Array;
  readonly rewards: Float32Array;
  /** 1 where the rules ended the episode in this step. */
  readonly terminated: Uint8Array;
  /** 1 where the limit on steps ended it, and the rules did not. */
  readonly truncated: Uint8Array;
  /** `safeMoves[4 * game + move]` is 1 for the directions that a game's `safeMoves()` would list. */
  readonly safeMoves: Uint8Array;
  /** The seed of each running episode, as `createSnake` takes it. */
  readonly seeds: Uint32Array;
  readonly finalObservations: Uint8Array;
  readonly finalScores: Uint32Array;
  /** The episode's length. */
  readonly finalSteps: Uint32Array;
  /** The snake's length. */
  readonly finalLengths: Uint32Array;
  readonly finalSeeds: Uint32Array;
}

/** Many games of Snake that step in one call. One that ends begins its next episode in the same step. */
export interface Batch {
  readonly count: number;
  /** The rows and columns of one observation. */
  readonly shape: readonly [rows: number, columns: number];
  /** The seeds of all its episodes follow from this one. */
  readonly seed: number;
  /** What the last `step` or `reset` returned; at first, the start. */
  readonly results: BatchResults;
  /** One tick of every game, with a move for each. A `Uint8Array` is the fastest. */
  step(actions: Moves): BatchResults;
  /** Every game begins its next episode; or, with a seed, the first that a new batch with that seed has. */
  reset(seed?: number): BatchResults;
  /** Lets go of its memory, which is freed once the views of it are collected too. */
  dispose(): void;
  [Symbol.dispose](): void;
}

type TwistName = "chest" | "crate" | "mark" | "stone" | "cracked" | "dark" | "twistedApple";
type SeenName = "empty" | "wall" | "body" | "portal" | FoodKind | TwistName | `head${Capitalize<Direction>}`;

function seenBytes(): Readonly<Record<SeenName, number>> {
  const { Cell, Move } = layout;
  const { head, chest, crate, mark, stone, cracked, dark, twistedApple } = layout.Seen;
  return Object.freeze({
    empty: Cell.empty,
    wall: Cell.wall,
    body: Cell.snake,
    portal: Cell.portal,
    headUp: head + Move.up,
    headRight: head + Move.right,
    headDown: head + Move.down,
    headLeft: head + Move.left,
    ...(Object.fromEntries(FOOD_KINDS.map((kind) => [kind, FOODS[kind].seen])) as Record<FoodKind, number>),
    ...{ chest, crate, mark, stone, cracked, dark, twistedApple },
  });
}

/** The bytes of a batch's observations. They are 0 to 15 without twists. */
export const Seen: Readonly<Record<SeenName, number>> = /* @__PURE__ */ seenBytes();
