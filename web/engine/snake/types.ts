import type { Game } from "../game.ts";
import type { Point } from "../point.ts";
import type { Cause, CellKind, Direction, FoodKind, PresetName } from "./names.ts";

export interface SnakeStart {
  /** Head first. */
  readonly body: readonly Point[];
  readonly direction: Direction;
  /** Segments beyond the body are coiled on its last cell. */
  readonly length?: number;
}

export interface SnakeOptions {
  /** The other options override it. Default `"standard"`. */
  readonly preset?: PresetName;
  /** 0 to 2³²−1; random when left out. */
  readonly seed?: number;
  /** 2 to 16,384, a ring of walls included. */
  readonly width?: number;
  /** 2 to 16,384, a ring of walls included. */
  readonly height?: number;
  /** How long a tick lasts at the start: 1 to 60,000. */
  readonly tickMs?: number;
  /** The edges lead round to the other side. */
  readonly wrap?: boolean;
  /** The outermost cells are a ring of walls, as in `box` and `neon`. */
  readonly border?: boolean;
  /** How many lie on the board at once; or a list, which gives that count and where the first ones lie. */
  readonly food?: number | readonly Point[];
  /** A count, or each snake's start. */
  readonly snakes?: number | readonly SnakeStart[];
}

export interface Food extends Point {
  readonly kind: FoodKind;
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
  /** The segments, head first, a coiled cell once for each on it; or those from `start` up to `end`. */
  body(start?: number, end?: number): Point[];
}

/** `snake` is an index into `snakes`. A death's point is the cell that the head ran into, which may be off the board. */
export type SnakeEvent = Point & { readonly snake: number } & (
    | { readonly type: "ate"; readonly kind: FoodKind }
    | { readonly type: "died"; readonly cause: Cause }
    | { readonly type: "won" }
  );

export interface SnakeGame extends Game<SnakeEvent> {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /**
   * The live cells in wasm memory, to read and never to write: `grid[y * stride + x] & Cell.mask`.
   * Always valid when read here; a view that is kept may be detached by any later call that takes memory.
   */
  readonly grid: Uint8Array;
  readonly stride: number;
  readonly snakes: readonly Snake[];
  /** An index into `snakes`, once there is a winner. */
  readonly winner: number | undefined;
  /** One tick. No direction, or the way back, keeps the heading. */
  step(move?: Direction | readonly (Direction | undefined)[]): void;
  /** One tick for each `Move` byte, until the game ends. Returns the ticks run. */
  run(moves: Uint8Array): number;
  /** The directions that do not die in the next tick. The way back cannot be taken, so it is never among them. */
  safeMoves(snake?: number): Direction[];
  cell(x: number, y: number): CellKind;
  /** In reading order. */
  food(): Food[];
  /** The board as text: `#` wall, `.` floor, `*` food, `o` body, and the head as `^ > v <`, or `X` when dead. */
  toString(): string;
}
