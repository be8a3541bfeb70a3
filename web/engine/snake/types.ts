import type { Game, GameState } from "../game.ts";
import type { Level } from "../level/types.ts";
import type { Point } from "../point.ts";
import type { ModeName } from "./modes.ts";
import type { Cause, CellKind, Direction, FoodKind, PresetName, SpecialKind } from "./names.ts";

export interface SnakeStart {
  /** Head first. An empty one leaves the cell and the direction to chance. */
  readonly body: readonly Point[];
  readonly direction: Direction;
  /** Segments beyond the body are coiled on its last cell. */
  readonly length?: number;
}

/** What a mode or a level may set. Each combines with any other. */
export interface SnakeRules {
  /** How long a tick lasts at the start: 1 to 60,000. */
  readonly tickMs?: number;
  /** How many plain foods lie on the board at once. */
  readonly food?: number;
  /** The special foods that appear from time to time; `true` is all seven. */
  readonly specials?: boolean | readonly SpecialKind[];
  /** The edges lead round to the other side. */
  readonly wrap?: boolean;
  /** Scattered walls that leave the field in one piece: how many, or `true` for a number that suits the board. */
  readonly obstacles?: boolean | number;
  /** A new wall for each food eaten. */
  readonly walls?: boolean;
  /** Scattered portals: how many pairs, or `true` for a number that suits the board. */
  readonly portals?: boolean | number;
  /** The game ends after this many seconds of ticks; `true` is 60. */
  readonly sprint?: boolean | number;
  /** A snake whose move would kill it waits instead. */
  readonly peaceful?: boolean;
  /** The game ends when a score reaches this. */
  readonly goal?: number;
}

export interface SnakeOptions extends Omit<SnakeRules, "food"> {
  /** The other options override it. Default `"standard"`. */
  readonly preset?: PresetName;
  /** 0 to 2³²−1; random when left out. */
  readonly seed?: number;
  /** 2 to 16,384, a ring of walls included. */
  readonly width?: number;
  /** 2 to 16,384, a ring of walls included. */
  readonly height?: number;
  /** A named combination of rules, which the other options override. */
  readonly mode?: ModeName;
  /** The board, its starts and its rules. The other options override its rules, but not its size. */
  readonly level?: Level;
  /** The dead turn into food and come back. Only `sprint` or `goal` ends the game. */
  readonly arena?: boolean;
  /** The outermost cells are a ring of walls, as in `box` and `neon`. */
  readonly border?: boolean;
  /** How many apples lie on the board at once; or a list of the first foods, whose apples give that count. */
  readonly food?: number | readonly (Point & { readonly kind?: FoodKind })[];
  /** A count from 1 to 50,000, or each snake's start. */
  readonly snakes?: number | readonly SnakeStart[];
  /** The game speeds up until a tick is this short, as in `neon`: from 1 to `tickMs`. */
  readonly fastestTickMs?: number;
  /** Keep the commands for `replay()`. */
  readonly record?: boolean;
}

/** What `game.options` holds: every rule with its value. `preset` and `mode` are there if they were given. */
export interface ResolvedSnakeOptions
  extends Required<Omit<SnakeOptions, "preset" | "mode" | "level" | "goal" | "record">>,
    Pick<SnakeOptions, "preset" | "mode" | "level" | "goal"> {
  readonly specials: readonly SpecialKind[];
  readonly obstacles: number;
  readonly portals: number;
  readonly sprint: number | false;
}

export interface Food extends Point {
  readonly kind: FoodKind;
  /** For a food that runs out: the ticks in which it can still be eaten. */
  readonly ticksLeft?: number;
}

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
  /** The segments, head first, a coiled cell once for each on it; or those from `start` up to `end`. */
  body(start?: number, end?: number): Point[];
}

/** `snake` is an index into `snakes`. A death's point is the cell that the head ran into, which may be off the board. */
export type SnakeEvent = Point &
  (
    | { readonly type: "ate"; readonly snake: number; readonly kind: FoodKind }
    | { readonly type: "died"; readonly snake: number; readonly cause: Cause }
    | { readonly type: "won" | "warped" | "waited" | "returned"; readonly snake: number }
    | { readonly type: "expired"; readonly snake?: undefined; readonly kind: FoodKind }
    | { readonly type: "built" | "time-up"; readonly snake?: undefined }
  );

/** What a snake has as `undefined` is left out. */
export interface SnakeState extends Omit<Snake, "body" | "cause" | "returnsIn"> {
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
  readonly effects: SnakeEffect[];
  /** The rows of `toString()`, for a board of up to 100 cells a side. */
  readonly board?: string[];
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
  /** One tick. No direction, or the way back, keeps the heading. */
  step(move?: Direction | readonly (Direction | undefined)[]): void;
  /** Many ticks, a `Move` byte for each snake in each, until the game ends. Returns the ticks run. */
  run(moves: Uint8Array): number;
  /**
   * The directions that do not die in the next tick, unless another head comes to meet them. The way back cannot be
   * taken, so it is never among them.
   */
  safeMoves(snake?: number): Direction[];
  cell(x: number, y: number): CellKind;
  /** The index of the snake whose body covers a cell. */
  owner(x: number, y: number): number | undefined;
  /** In reading order. */
  food(): Food[];
  portals(): [Point, Point][];
  /** The effects that are running. */
  effects(): SnakeEffect[];
  state(): SnakeGameState;
  /**
   * The board as text: `#` wall, `.` floor, `@` portal, `o` body, and a head as `^ > v <`, or `X` when dead. With
   * several snakes a body is the last digit of its index. Foods are `*` apple, `$` gold, `+` fast, `-` slow,
   * `%` shrink, `~` flip, `?` ghost and `!` poison.
   */
  toString(): string;
}
