// A batch, as the package shows it.

import * as layout from "../../../assembly/layout.ts";
import type { Strength } from "../snake/bots.ts";
import { FOOD_KINDS, FOODS, type FoodKind } from "../snake/foods.ts";
import type { Direction, Moves } from "../snake/names.ts";
import type { SnakeOptions } from "../snake/options.ts";
import type { ObservationOptions, PlaneName } from "./observation.ts";

/** `Seen` bytes, or planes. */
export type Observations = Uint8Array | Float32Array;

/** A step's reward is the sum of those that apply. Each is from −1,000,000 to 1,000,000. */
export interface BatchRewards {
  /** For each point of score gained; a point lost takes as much away. Default 1. */
  readonly food?: number;
  /** Default −1. */
  readonly death?: number;
  /** For being the game's winner. Default 1. */
  readonly win?: number;
  /** For every step. Default 0. */
  readonly step?: number;
}

/** Besides its own, a batch takes the options of any game. */
export interface BatchOptions extends Omit<SnakeOptions, "record">, ObservationOptions {
  /** How many games: 1 to 1,048,576. */
  readonly count: number;
  /** Bots of this strength steer all the snakes but the first. Left out, every snake is an agent. */
  readonly rivals?: Strength;
  /**
   * An episode is truncated after this many steps: 1 to 2³²−1. Left out, it is truncated once no agent has eaten
   * for four steps a cell of the board, or for 1,000 if that is more.
   */
  readonly maxSteps?: number;
  readonly rewards?: BatchRewards;
}

/**
 * Views of the batch's memory, which each step overwrites. They may be kept until the batch is disposed of. A `final`
 * one speaks only of the episodes that have just ended. Those down to `finalWins` have a place for each agent, at
 * `game * agents + snake`, and the rest have one for each game.
 */
export interface BatchResults<Seeing extends Observations = Uint8Array> {
  /** Each has the batch's `shape`. After a game's end, the start of the next. */
  readonly observations: Seeing;
  readonly rewards: Float32Array;
  /** 1 where the rules ended the agent's episode in this step: by its death, or with the game. */
  readonly terminated: Uint8Array;
  /** 1 where the limit on steps ended it, and the rules did not. */
  readonly truncated: Uint8Array;
  /** `safeMoves[4 * agent + move]` is 1 for the directions that a game's `safeMoves()` would list. */
  readonly safeMoves: Uint8Array;
  /** 0 while the snake is dead and its game goes on. Its action is then ignored. */
  readonly alive: Uint8Array;
  readonly finalObservations: Seeing;
  readonly finalScores: Uint32Array;
  /** The episode's length. */
  readonly finalSteps: Uint32Array;
  /** The snake's length. */
  readonly finalLengths: Uint32Array;
  /** 1 if the snake won. */
  readonly finalWins: Uint8Array;
  /** 1 where the game ended in this step, and the next began. */
  readonly ended: Uint8Array;
  /** The seed of each running game, as `createSnake` takes it. */
  readonly seeds: Uint32Array;
  /** The game time that a sprint has left; 0 in other games. */
  readonly msLeft: Uint32Array;
  /** Under Battlesnake's rules, `health[game * snakes + snake]`, for rivals too; 0 in other games. */
  readonly health: Uint8Array;
  readonly finalSeeds: Uint32Array;
  readonly finalMsLeft: Uint32Array;
  readonly finalHealth: Uint8Array;
}

/** Many games of Snake that step in one call. One that ends begins its next episode in the same step. */
export interface Batch<Seeing extends Observations = Uint8Array> {
  readonly count: number;
  /** How many snakes of each game take actions: all, or with `rivals` the first. */
  readonly agents: number;
  /** Of one observation. */
  readonly shape: Seeing extends Float32Array
    ? readonly [planes: number, rows: number, columns: number]
    : readonly [rows: number, columns: number];
  /** The names of an observation's planes, in order. Empty for bytes. */
  readonly planes: readonly PlaneName[];
  /** The seeds of all its episodes follow from this one. */
  readonly seed: number;
  /** What the last `step` or `reset` returned; at first, the start. */
  readonly results: BatchResults<Seeing>;
  /** One tick of every game, with a move for each agent. A `Uint8Array` is the fastest. */
  step(actions: Moves): BatchResults<Seeing>;
  /** Every game begins its next episode; or, with a seed, the first that a new batch with that seed has. */
  reset(seed?: number): BatchResults<Seeing>;
  /** Lets go of its memory, which is freed once the views of it are collected too. */
  dispose(): void;
  [Symbol.dispose](): void;
}

type TwistName = "chest" | "crate" | "mark" | "stone" | "cracked" | "dark" | "twistedApple";
type HeadName = `${"head" | "otherHead"}${Capitalize<Direction>}`;
type SeenName = "empty" | "wall" | "body" | "otherBody" | "portal" | "hazard" | FoodKind | TwistName | HeadName;

function seenBytes(): Readonly<Record<SeenName, number>> {
  const { Cell, Move } = layout;
  const { head, otherHead, otherBody, chest, crate, mark, stone, cracked, dark, twistedApple } = layout.Seen;
  return Object.freeze({
    empty: Cell.empty,
    wall: Cell.wall,
    body: Cell.snake,
    portal: Cell.portal,
    headUp: head + Move.up,
    headRight: head + Move.right,
    headDown: head + Move.down,
    headLeft: head + Move.left,
    hazard: layout.Seen.hazard,
    otherBody,
    otherHeadUp: otherHead + Move.up,
    otherHeadRight: otherHead + Move.right,
    otherHeadDown: otherHead + Move.down,
    otherHeadLeft: otherHead + Move.left,
    ...(Object.fromEntries(FOOD_KINDS.map((kind) => [kind, FOODS[kind].seen])) as Record<FoodKind, number>),
    ...{ chest, crate, mark, stone, cracked, dark, twistedApple },
  });
}

/** The bytes of an observation. They are 0 to 15 for one snake without twists or hazards. */
export const Seen: Readonly<Record<SeenName, number>> = /* @__PURE__ */ seenBytes();
