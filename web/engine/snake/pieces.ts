// Reads what the twists add to a board: the traits of foods, and the chests, crates, marks and stones.

import {
  DETAIL_SHIFT,
  Drift,
  PIECE_DRIFT_SHIFT,
  PIECE_PAIR_SHIFT,
  PIECE_SHIELDS_SHIFT,
  PieceKind,
  Solid,
} from "../../../assembly/layout.ts";
import { withoutUndefined } from "../comparing.ts";
import { core, wordAt } from "../core.ts";
import { unpackPoint } from "../point.ts";
import { DIRECTIONS } from "./names.ts";
import type { Food, Piece } from "./types.ts";

const PIECES = core.SNAKE_GAME_PIECES.value;
const STONES = core.SNAKE_GAME_STONES.value;

type Traits = Omit<Food, "x" | "y" | "kind">;

function eachPiece(handle: number, visit: (point: number, kind: PieceKind, traits: number) => void): void {
  for (let i = 0; i < wordAt(handle + PIECES); i++) {
    const traits = core.snakePieceTraits(handle, i);
    visit(core.snakePiecePoint(handle, i), traits & 15, traits);
  }
}

/** By the food's packed point. */
export function readFoodTraits(handle: number, isFlying: boolean): Map<number, Traits> {
  const found = new Map<number, Traits>();
  eachPiece(handle, (point, kind, traits) => {
    if (kind > PieceKind.key) return;
    const shields = DIRECTIONS.filter((_, side) => (traits >> (PIECE_SHIELDS_SHIFT + side)) & 1);
    const sign = (bit: Drift): number => ((traits >> PIECE_DRIFT_SHIFT) & bit ? -1 : 1);
    const drift = isFlying && kind === PieceKind.apple ? { x: sign(Drift.left), y: sign(Drift.up) } : undefined;
    const pair = traits >>> PIECE_PAIR_SHIFT || undefined;
    found.set(point, withoutUndefined({ pair, drift, shields: shields.length > 0 ? shields : undefined }));
  });
  return found;
}

export function readPieces(handle: number, grid: Uint8Array, stride: number): Piece[] {
  const pieces: Piece[] = [];
  eachPiece(handle, (point, kind, traits) => {
    const at = unpackPoint(point);
    if (kind === PieceKind.chest) pieces.push({ ...at, kind: "chest", pair: traits >>> PIECE_PAIR_SHIFT });
    else if (kind > PieceKind.chest) pieces.push({ ...at, kind: kind === PieceKind.crate ? "crate" : "mark" });
  });
  for (let i = 0; i < wordAt(handle + STONES); i++) {
    const { x, y } = unpackPoint(core.snakeStonePoint(handle, i));
    pieces.push({ x, y, kind: "stone", cracked: grid[y * stride + x] >> DETAIL_SHIFT === Solid.cracked });
  }
  return pieces.sort((a, b) => a.y - b.y || a.x - b.x);
}
