// The rule `flying`: apples drift diagonally, and bounce off whatever is in their way.

import { Grid } from "../../core/grid";
import { Cell, Drift, FLIGHT_TICKS, Move, PIECE_DRIFT_SHIFT, PieceKind } from "../../layout";
import { putFood, takeFood } from "../food";
import { isHead, SnakeGame } from "../state";
import { cellOf, movePiece, Piece, piece, setTraits } from "./pieces";

const FLIGHT_WORK: u64 = 20;

/** The next cell along a drift, or 0 unless it and both cells on the way there are empty. */
function along(grid: Grid, cell: usize, drift: u32): usize {
  const across = drift & Drift.left ? Move.left : Move.right;
  const upright = drift & Drift.up ? Move.up : Move.down;
  const beside = grid.neighbour(cell, across);
  if (load<u8>(beside) !== Cell.empty || load<u8>(grid.neighbour(cell, upright)) !== Cell.empty) return 0;
  const next = grid.neighbour(beside, upright);
  return load<u8>(next) === Cell.empty ? next : 0;
}

/** Such an apple holds still, or it would slip away from a bite that looked certain. */
function isBesideHead(game: SnakeGame, cell: usize): bool {
  for (let side = Move.up; side < Move.none; side++) if (isHead(game, game.grid.neighbour(cell, side))) return true;
  return false;
}

/** It tries straight on, then bouncing off a side, off the top or bottom, and straight back. */
function fly(game: SnakeGame, apple: Piece): void {
  const cell = cellOf(game, apple);
  if (isBesideHead(game, cell)) return;
  for (let bounce: u32 = 0; bounce < 4; bounce++) {
    const next = along(game.grid, cell, apple.drift ^ bounce);
    if (!next) continue;
    takeFood(game, cell);
    putFood(game, next);
    movePiece(game, apple, next);
    setTraits(game, apple, apple.traits ^ (bounce << PIECE_DRIFT_SHIFT));
    return;
  }
}

export function flyApples(game: SnakeGame): void {
  if (game.tick % <u64>FLIGHT_TICKS !== 0) return;
  game.work += FLIGHT_WORK * <u64>game.pieceCount;
  for (let i: u32 = 0; i < game.pieceCount; i++) if (piece(game, i).kind === PieceKind.apple) fly(game, piece(game, i));
}
