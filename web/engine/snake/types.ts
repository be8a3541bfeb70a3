// A game of Snake, as the package shows it.

import type { ObservationOptions } from "../batch/observation.ts";
import type { Game, GameState } from "../game.ts";
import type { Point } from "../point.ts";
import type { FoodKind } from "./foods.ts";
import type { Cause, CellKind, Direction, Moves } from "./names.ts";
import type { ResolvedSnakeOptions } from "./options.ts";

export interface Food extends Point {
  readonly kind: FoodKind;
  /** For a food that runs out: the ticks in which it can still be eaten. */
  readonly ticksLeft?: number;
  /** The number that an apple shares with its twin, or a key with its chest. */
  readonly pair?: number;
  /** For a flying apple: its next step, if nothing is in the way. */
  readonly drift?: Point;
  /** The sides of an apple that are walls. */
  readonly shields?: Direction[];
}

/** A mark is floor, and the others are walls. */
export type Piece = Point &
  (
    | { readonly kind: "crate" | "mark" }
    | { readonly kind: "chest"; readonly pair: number }
    | { readonly kind: "stone"; readonly cracked: boolean }
  );

export interface SnakeEffect {
  readonly kind: "fast" | "slow" | "ghost";
  /** Whose it is. `fast` and `slow` are the whole game's. */
  readonly snake?: number;
  readonly ticksLeft: number;
  /** Its whole length. */
  readonly ticks: number;
}

/** A live view of one snake: each read gives its present state. */
export interface Snake {
  readonly alive: boolean;
  readonly length: number;
  readonly score: number;
  readonly direction: Direction;
  readonly head: Point;
  /** Undefined while it lives. */
  readonly cause: Cause | undefined;
  /** False once a dead snake has left the board. It then has no body, and `head` is where it died. */
  readonly onBoard: boolean;
  /** In an arena, while it is dead: the ticks until it comes back. */
  readonly returnsIn: number | undefined;
  /** In the dark: the radius of its light, in cells. */
  readonly light: number | undefined;
  /** Under Battlesnake's rules: 0 to 100. */
  readonly health: number | undefined;
  /** The segments, head first, a coiled cell once for each on it; or those from `start` up to `end`. */
  body(start?: number, end?: number): Point[];
}

/** `snake` is an index into `snakes`. A death's point is the cell that the head ran into, which may be off the board. */
export type SnakeEvent = Point &
  (
    | { readonly type: "ate"; readonly snake: number; readonly kind: FoodKind }
    | { readonly type: "died"; readonly snake: number; readonly cause: Cause }
    | { readonly type: "won" | "warped" | "waited" | "returned"; readonly snake: number }
    | { readonly type: "flipped" | "tunnelled" | "unlocked" | "pushed" | "delivered"; readonly snake: number }
    | { readonly type: "expired"; readonly snake?: undefined; readonly kind: FoodKind }
    | { readonly type: "built" | "time-up" | "broke" | "crumbled"; readonly snake?: undefined }
  );

/** What a snake has as `undefined` is left out. */
export interface SnakeState extends Omit<Snake, "body" | "cause" | "returnsIn" | "light" | "health"> {
  readonly health?: number;
  readonly light?: number;
  readonly cause?: Cause;
  readonly returnsIn?: number;
  /** Head first. */
  readonly body: Point[];
}

/** What the game has as `undefined` is left out. */
export interface SnakeGameState extends GameState, Pick<SnakeGame, "width" | "height" | "wrap"> {
  readonly kind: "snake";
  readonly winner?: number;
  readonly goal?: number;
  readonly msLeft?: number;
  readonly snakes: SnakeState[];
  readonly food: Food[];
  readonly portals: [Point, Point][];
  /** Left out when there are none. */
  readonly pieces?: Piece[];
  readonly effects: SnakeEffect[];
  /** The rows of `toString()`, for a board of up to 100 cells a side. */
  readonly board?: string[];
}

export interface ObserveOptions extends ObservationOptions {
  /** Whose view it is. Default 0. */
  readonly snake?: number;
}

export interface SnakeGame extends Game<SnakeEvent> {
  readonly kind: "snake";
  readonly options: ResolvedSnakeOptions;
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /**
   * The live cells in wasm memory, to read and never to write: `grid[y * stride + x] & Cell.mask`.
   * It may be kept until the game is disposed of.
   */
  readonly grid: Uint8Array;
  readonly stride: number;
  readonly snakes: readonly Snake[];
  /** An index into `snakes`, once there is a winner. */
  readonly winner: number | undefined;
  /** The game time that a sprint has left. */
  readonly msLeft: number | undefined;
  readonly goal: number | undefined;
  /** One tick, with a move for each snake. No direction keeps the heading. So does the way back, except in Battlesnake. */
  step(move?: Moves): void;
  /** Many ticks, a move for each snake in each, until the game ends. Returns the ticks run. Bytes are the fastest. */
  run(moves: Moves | readonly Moves[]): number;
  /**
   * The directions that do not die in the next tick, unless another head comes to meet them. The way back can be
   * among them only under Battlesnake's rules.
   */
  safeMoves(snake?: number): Direction[];
  /** How many free cells, empty or with food, moves lead to from a cell. That cell counts if it is free, so a head does not. */
  reachable(from: Point): number;
  /**
   * A new array with the fewest moves from a cell to each other, at `y * width + x`: over free cells, round edges that wrap
   * and through portals. It has 0 for the cell itself, and -1 where no way leads.
   */
  distances(from: Point): Int32Array;
  /** A new array with what a batch would show that snake. */
  observe(options?: ObserveOptions & { readonly observe?: "bytes" }): Uint8Array;
  observe(options: ObserveOptions & { readonly observe: "planes" }): Float32Array;
  observe(options?: ObserveOptions): Uint8Array | Float32Array;
  cell(x: number, y: number): CellKind;
  /** The index of the snake whose body covers a cell. */
  owner(x: number, y: number): number | undefined;
  /** In reading order. */
  food(): Food[];
  portals(): [Point, Point][];
  /** The chests, crates, marks and stones. */
  pieces(): Piece[];
  /** The effects that are running. */
  effects(): SnakeEffect[];
  state(): SnakeGameState;
  /**
   * The board as text: `#` wall, `.` floor, `@` portal, `o` body, and a head as `^ > v <`, or `X` when dead. With
   * several snakes a body is the last digit of its index. Foods are `*` apple, `$` gold, `+` fast, `-` slow,
   * `%` shrink, `~` flip, `?` ghost and `!` poison. Pieces are `(` key, `)` chest, `&` crate, `_` mark, `|` stone and
   * `:` cracked stone.
   */
  toString(): string;
}
