// The words for the core's numbers. Each list is in the order of its enum in layout.ts.

import * as layout from "../../../assembly/layout.ts";

export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export const CELL_KINDS = ["empty", "wall", "snake", "food", "portal"] as const;
export const CAUSES = [undefined, "wall", "self", "snake", "head-on", "starved", "hazard"] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type CellKind = (typeof CELL_KINDS)[number];
export type Cause = NonNullable<(typeof CAUSES)[number]>;

type IntegerArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | BigUint64Array
  | BigInt64Array;

/** A direction or other text such as `"r3 u"`, or a `Move`. The odd `string` keeps an editor's list of the directions. */
type Spelling = Direction | "none" | (string & Record<never, never>) | number;

/** One move or several, in any spelling. In a list, `undefined` keeps the heading. */
export type Moves = Spelling | readonly (Spelling | undefined)[] | IntegerArray;

/** The moves as bytes. */
export const Move: Readonly<Record<Direction | "none", number>> = Object.freeze({
  up: layout.Move.up,
  right: layout.Move.right,
  down: layout.Move.down,
  left: layout.Move.left,
  none: layout.Move.none,
});

/** What a byte of `grid` holds under `Cell.mask`. */
export const Cell: Readonly<Record<CellKind | "mask", number>> = Object.freeze({
  empty: layout.Cell.empty,
  wall: layout.Cell.wall,
  snake: layout.Cell.snake,
  food: layout.Cell.food,
  portal: layout.Cell.portal,
  mask: layout.Cell.mask,
});

/** A head in a game's picture, and a start in a level's map. */
export const HEAD_MARKS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };
