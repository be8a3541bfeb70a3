// A level, as the package shows it.

import type { Point } from "../point.ts";
import type { FoodKind } from "../snake/foods.ts";
import type { ListedPiece } from "../snake/listed-pieces.ts";
import type { Direction } from "../snake/names.ts";
import type { SnakeRules } from "../snake/rules.ts";

/** A snake starts here, coiled at length 3. */
export interface LevelStart extends Point {
  readonly direction: Direction;
}

/** Something that the reader could not keep, and where it stood. */
export interface LevelWarning {
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
}

/** A board and its rules, as plain data. */
export interface Level {
  readonly name: string;
  readonly author?: string;
  readonly hint?: string;
  /** 2 to 512. */
  readonly width: number;
  /** 2 to 512. */
  readonly height: number;
  readonly walls: readonly Point[];
  /** In reading order; at least one. */
  readonly starts: readonly LevelStart[];
  readonly portals: readonly (readonly [Point, Point])[];
  /** Where the first foods lie. */
  readonly food: readonly (Point & { readonly kind: FoodKind })[];
  /** The first keys, chests, crates, marks and stones, if it has any. */
  readonly pieces?: readonly ListedPiece[];
  /** As the options of the same names. `food` is by default the apples, keys and crates drawn, and at least 1. */
  readonly rules: SnakeRules;
  /** The most ticks for two stars, and for three. */
  readonly par?: readonly [number, number];
  /** `createSnake` ignores these. */
  readonly warnings: readonly LevelWarning[];
}
