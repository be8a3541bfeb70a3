// Which way to push a crate. The search pulls from the marks in straight runs, and so finds the plans with the fewest
// corners: at each, the snake must let go and get round behind the crate.

import { opposite } from "../../core/grid";
import { Move, PieceKind } from "../../layout";
import { beginSearch, cellAt, enqueue, noteAt, queued } from "../search";
import { isSolid, SnakeGame } from "../state";
import { cellOf, piece } from "../twists/pieces";
import { stepsBetween } from "./goal";

const LONGEST_RUN = 12;
const MOST_CELLS: u32 = 1024;
/** Marks that are further from the crate are left out, unless none is nearer. */
const NEAR_MARK = 16;
const MOST_MARKS: u32 = 16;

/** The cell of the piece of that kind which is nearest to `from`, or 0. */
export function nearestPiece(game: SnakeGame, kind: PieceKind, from: usize): usize {
  let nearest: usize = 0;
  let fewest = i32.MAX_VALUE;
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    if (piece(game, i).kind !== kind) continue;
    const steps = stepsBetween(game.grid, from, cellOf(game, piece(game, i)));
    if (steps >= fewest) continue;
    fewest = steps;
    nearest = cellOf(game, piece(game, i));
  }
  return nearest;
}

function queueMarks(game: SnakeGame, crate: usize): void {
  const nearest = nearestPiece(game, PieceKind.mark, crate);
  if (nearest) enqueue(nearest, 0);
  for (let i: u32 = 0; i < game.pieceCount && queued() < MOST_MARKS; i++) {
    const cell = cellOf(game, piece(game, i));
    if (piece(game, i).kind === PieceKind.mark && stepsBetween(game.grid, crate, cell) <= NEAR_MARK) enqueue(cell, 0);
  }
}

/** Bodies do not count, since they move on. */
function isClear(cell: usize, crate: usize): bool {
  return cell === crate || !isSolid(cell);
}

/** Whether a head can come to `behind` other than from the crate's side. */
function canGetBehind(game: SnakeGame, behind: usize, push: Move): bool {
  for (let turn = 1; turn < 4; turn++) if (!isSolid(game.grid.neighbour(behind, (push + turn) & 3))) return true;
  return false;
}

/** A note holds how many runs are left, and the way of the first. With `isTight`, the snake must get round each corner in two moves. */
function firstPushes(game: SnakeGame, crate: usize, isTight: bool): u32 {
  const grid = game.grid;
  beginSearch(MOST_CELLS);
  queueMarks(game, crate);
  let pushes: u32 = 0;
  for (let i: u32 = 0; i < queued(); i++) {
    const runs = noteAt(i) >> 2;
    if (pushes && runs > noteAt(i - 1) >> 2) break;
    if (isSolid(cellAt(i))) continue;
    const nextPush = <Move>(noteAt(i) & 3);
    for (let push = Move.up; push < Move.none; push++) {
      let cell = grid.neighbour(cellAt(i), opposite(push));
      if (!isClear(cell, crate) || (runs > 0 && push === opposite(nextPush))) continue;
      if (isTight && runs > 0 && !isClear(grid.neighbour(cell, opposite(nextPush)), crate)) continue;
      for (let run = 0; run < LONGEST_RUN; run++) {
        const behind = grid.neighbour(cell, opposite(push));
        if (!isClear(behind, crate)) break;
        const canStart = canGetBehind(game, behind, push);
        if (cell === crate) {
          pushes |= u32(canStart) << push;
          break;
        }
        if (canStart && queued() < MOST_CELLS) enqueue(cell, ((runs + 1) << 2) | push);
        cell = behind;
      }
    }
  }
  return pushes;
}

/** A bit for each push that begins one of the best plans for a crate. */
export function goodPushes(game: SnakeGame, crate: usize): u32 {
  const pushes = firstPushes(game, crate, true);
  return pushes ? pushes : firstPushes(game, crate, false);
}
