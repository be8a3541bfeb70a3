// What a painter asks about the twists. Unlike `food()` and `pieces()`, it visits no plain apple and no stone.

import { Drift, PIECE_DRIFT_SHIFT, PIECE_PAIR_SHIFT, PIECE_SHIELDS_SHIFT } from "../../../assembly/layout.ts";
import { core, wordAt } from "../core.ts";
import { type Point, unpackPoint } from "../point.ts";
import type { CoreSnakeGame } from "./game.ts";
import { DIRECTIONS } from "./names.ts";
import type { SnakeGame } from "./types.ts";
import { VECTORS } from "./vectors.ts";

/** In the order of `PieceKind`. */
const KINDS = ["apple", "key", "chest", "crate", "mark"] as const;

export interface PieceOnBoard extends Point {
  readonly kind: (typeof KINDS)[number];
  /** 0 for none. */
  readonly pair: number;
  /** A step towards each shielded side. */
  readonly shields: readonly Point[];
  readonly drift?: Point;
}

export function piecesOnBoard(game: SnakeGame): PieceOnBoard[] {
  const { handle } = game as CoreSnakeGame;
  return Array.from({ length: wordAt(handle + core.SNAKE_GAME_PIECES.value) }, (_, i) => {
    const traits = core.snakePieceTraits(handle, i);
    const kind = KINDS[traits & 15];
    const sign = (bit: Drift): number => ((traits >> PIECE_DRIFT_SHIFT) & bit ? -1 : 1);
    return {
      ...unpackPoint(core.snakePiecePoint(handle, i)),
      kind,
      pair: traits >>> PIECE_PAIR_SHIFT,
      shields: DIRECTIONS.filter((_, side) => (traits >> (PIECE_SHIELDS_SHIFT + side)) & 1).map((to) => VECTORS[to]),
      drift: game.options.flying && kind === "apple" ? { x: sign(Drift.left), y: sign(Drift.up) } : undefined,
    };
  });
}

/** How many cells of a body, from the head, will not turn to stone. Endless if none will. */
export function cellsOfFlesh(game: SnakeGame, snake: number): number {
  const address = (game as CoreSnakeGame).handle + core.SNAKE_GAME_SNAKES.value + snake * core.SNAKE_BYTES.value;
  const due = wordAt(address + core.SNAKE_STONES_DUE.value);
  return due > 0 ? wordAt(address + core.SNAKE_CELLS.value) - due : Number.POSITIVE_INFINITY;
}
