// The rule `crates`: a crate that is pushed onto any mark becomes an apple. One that can no longer get to a mark breaks,
// and another comes elsewhere.

import { kindOf, opposite } from "../../core/grid";
import { Cell, Move, PieceKind, SetupWord, SnakeEvent } from "../../layout";
import { CLEAR_OF_HEADS, findSpot, isNearHead, openRing } from "../placement";
import { beginSearch, cellAt, enqueue, queued, SEARCH_WORK } from "../search";
import { isHead, isSolid, NOBODY, SnakeGame } from "../state";
import { growApple, suitsFood } from "./apples";
import {
  addPiece,
  CRATE,
  cellOf,
  countSearch,
  findPiece,
  isMarked,
  movePiece,
  Piece,
  piece,
  putSolid,
  removeBoth,
  removePiece,
  takeSolid,
} from "./pieces";
import { canBeReached, isCrowded, isWayIn } from "./reach";
import { isStone } from "./statues";

/** A mark must be among this many cells that a crate could be pushed to, nearest first. */
const PUSHING_ROOM: u32 = 1024;
/** A new mark lies up to this many pushes one way, and up to as many more round a corner. */
const LONGEST_PUSH: u32 = 3;
const CRATE_TRIES = 4;
const MARK_TRIES = 8;

/** Whether a head with this heading would push a crate here. Otherwise a crate is a wall. */
export function isPushable(game: SnakeGame, cell: usize, heading: Move): bool {
  return load<u8>(cell) === CRATE && load<u8>(game.grid.neighbour(cell, heading)) === Cell.empty;
}

function isFreeInTime(game: SnakeGame, cell: usize): bool {
  return kindOf(cell) === Cell.snake ? !game.has(SetupWord.trail) : !isSolid(cell) || isStone(cell);
}

/** The crate that is being judged lies on `start`. */
function clears(game: SnakeGame, cell: usize, start: usize): bool {
  return cell === start || isFreeInTime(game, cell) || isHead(game, cell);
}

/** Whether a crate that has got to `cell` could go on that way: a head can come behind it, and there is room ahead. */
function mayGo(game: SnakeGame, cell: usize, heading: Move, start: usize): bool {
  const grid = game.grid;
  const behind = grid.neighbour(cell, opposite(heading));
  if (!clears(game, grid.neighbour(cell, heading), start) || !clears(game, behind, start)) return false;
  for (let turn = 1; turn < 4; turn++) {
    if (clears(game, grid.neighbour(behind, (heading + turn) & 3), start)) return true;
  }
  return isHead(game, behind);
}

function canReachMark(game: SnakeGame, start: usize): bool {
  // For the first push, a head must really be able to get behind it.
  let firstPushes = 0;
  for (let heading = Move.up; heading < Move.none; heading++) {
    firstPushes |= i32(isWayIn(game, start, opposite(heading), isFreeInTime)) << heading;
  }
  game.work += <u64>PUSHING_ROOM;
  beginSearch(PUSHING_ROOM);
  enqueue(start, 0);
  for (let i: u32 = 0; i < queued(); i++) {
    const cell = cellAt(i);
    game.work += 2 * SEARCH_WORK;
    if (isMarked(game, cell)) return true;
    for (let heading = Move.up; heading < Move.none && queued() < PUSHING_ROOM; heading++) {
      if (i === 0 && !(firstPushes & (1 << heading))) continue;
      if (mayGo(game, cell, heading, start)) enqueue(game.grid.neighbour(cell, heading), 0);
    }
  }
  return false;
}

/** With nothing solid round it, it splits no room and can be pushed every way. */
function suitsCrate(game: SnakeGame, cell: usize): bool {
  if (openRing(game.grid, cell) !== 0xff || isNearHead(game, cell, CLEAR_OF_HEADS)) return false;
  return !isMarked(game, cell) && canBeReached(game, cell);
}

/** Where some random pushes would take a crate, or 0 if they cannot be made. */
function drawMark(game: SnakeGame, start: usize): usize {
  const random = game.random;
  const first = <Move>random.below(4);
  const second = (first + 1 + 2 * random.below(2)) & 3;
  const straight: u32 = 1 + random.below(LONGEST_PUSH);
  const pushes = max<u32>(2, straight + random.below(LONGEST_PUSH + 1));
  let cell = start;
  for (let push: u32 = 0; push < pushes; push++) {
    const heading = push < straight ? first : second;
    if (!mayGo(game, cell, heading, start)) return 0;
    cell = game.grid.neighbour(cell, heading);
  }
  return cell !== start && load<u8>(cell) === Cell.empty && suitsFood(game, cell) ? cell : 0;
}

/** False, with nothing placed, unless there are cells for a crate and its mark. */
export function placeCrate(game: SnakeGame): bool {
  for (let crates = 0; crates < CRATE_TRIES; crates++) {
    const cell = findSpot(game, suitsCrate);
    if (!cell) return false;
    for (let marks = 0; marks < MARK_TRIES; marks++) {
      const mark = drawMark(game, cell);
      if (!mark) continue;
      putSolid(game, cell, CRATE);
      addPiece(game, cell, PieceKind.crate);
      addPiece(game, mark, PieceKind.mark);
      return true;
    }
  }
  return false;
}

function nearestMark(game: SnakeGame, cell: usize): Piece | null {
  countSearch(game);
  const grid = game.grid;
  let nearest: Piece | null = null;
  let fewest = i32.MAX_VALUE;
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    if (piece(game, i).kind !== PieceKind.mark) continue;
    const mark = cellOf(game, piece(game, i));
    const steps = abs(grid.xOf(mark) - grid.xOf(cell)) + abs(grid.yOf(mark) - grid.yOf(cell));
    if (steps >= fewest) continue;
    fewest = steps;
    nearest = piece(game, i);
  }
  return nearest;
}

/** For a crate that has left the grid. It takes the nearest mark with it. */
function shatter(game: SnakeGame, crate: Piece, cell: usize): void {
  const mark = nearestMark(game, cell);
  if (mark) removeBoth(game, crate, mark);
  else removePiece(game, crate);
  game.cratesOwed++;
  game.announce(SnakeEvent.broke, NOBODY, cell);
}

export function reviewCrate(game: SnakeGame, crate: Piece): void {
  const cell = cellOf(game, crate);
  if (!isCrowded(game) && canReachMark(game, cell)) return;
  takeSolid(game, cell);
  shatter(game, crate, cell);
}

/** The head of snake `index` has taken this crate's cell. If something else took the next one in that tick, it breaks. */
export function push(game: SnakeGame, index: i32, crate: Piece): void {
  const cell = game.grid.neighbour(cellOf(game, crate), game.snake(index).heading);
  game.announce(SnakeEvent.pushed, index, cell);
  const mark = findPiece(game, cell, PieceKind.mark);
  if (load<u8>(cell) !== Cell.empty) {
    shatter(game, crate, cell);
  } else if (mark) {
    removeBoth(game, crate, mark);
    growApple(game, cell);
    game.announce(SnakeEvent.delivered, index, cell);
  } else {
    putSolid(game, cell, CRATE);
    movePiece(game, crate, cell);
    reviewCrate(game, crate);
  }
}
