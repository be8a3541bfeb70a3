// Where the twists join the tick of ../rules.ts. A game without any of them skips each phase with one test.

import { kindOf } from "../../core/grid";
import { Cell, Move, PieceKind, SetupWord, SnakeEvent, Status } from "../../layout";
import { restock, takeFood } from "../food";
import { isSolid, SnakeGame } from "../state";
import { exitOf, forgetApple } from "./apples";
import { isPushable, push, reviewCrate } from "./crates";
import { changeLights } from "./dark";
import { flyApples } from "./flying";
import { unlock } from "./keys";
import { CRATE, cellOf, countSearch, KEY, mostPieces, piece, takeSolid } from "./pieces";
import { isShielded, reviewShields } from "./shields";
import { makeRoomForStones, sculpt } from "./statues";
import { restockWithCare, STOCKING_RULES } from "./stock";
import { makeRoomForTrails, scoreGround } from "./trail";

/** The nine. `flipping` needs no phase: see `eat`. */
export const TWISTS: u64 = STOCKING_RULES | (1 << SetupWord.flipping) | (1 << SetupWord.dark);

/** This often, one piece is checked for having been walled off, and apples that found no cell try again. */
const REVIEW_TICKS: u64 = 16;

/** What a cell is to a head that comes with this heading: a shield is a wall, and a key or a crate that gives way is floor. */
export function kindMet(game: SnakeGame, cell: usize, heading: Move, isGhost: bool): Cell {
  if (load<u8>(cell) === KEY || isPushable(game, cell, heading)) return Cell.empty;
  return !isGhost && isShielded(game, cell, heading) ? Cell.wall : kindOf(cell);
}

/** Comes after `aim`, and corrects it. False when memory has run out. */
export function aimWithTwists(game: SnakeGame): bool {
  for (let i = 0; i < game.snakeCount && game.pieces !== 0; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    const byte = load<u8>(snake.target);
    snake.meetsPiece = byte === Cell.food || byte === KEY || byte === CRATE;
    if (!snake.meetsPiece) continue;
    countSearch(game);
    snake.meets = <u8>kindMet(game, snake.target, snake.nextHeading, snake.ghostLeft > 0);
    if (<Cell>snake.meets === Cell.food) snake.target = exitOf(game, snake.target);
  }
  if (game.has(SetupWord.statues)) return makeRoomForStones(game, game.stoneCount + game.snakeCount);
  return !game.has(SetupWord.trail) || makeRoomForTrails(game);
}

/** Takes keys and crates off the cells that heads are about to cover. */
export function clearWays(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.hasMoved || !snake.meetsPiece) continue;
    const entry = exitOf(game, snake.target);
    if (entry !== snake.target) game.announce(SnakeEvent.tunnelled, i, entry);
    else if (isSolid(entry)) takeSolid(game, entry);
    else if (load<u8>(entry) === KEY) takeFood(game, entry);
  }
}

/**
 * It waits until every head has moved, since it may put things on cells that were free. It goes by the list and not by
 * the snakes, so that their order cannot matter. Backwards, a removal never moves a piece out of its way.
 */
function settlePieces(game: SnakeGame): void {
  for (let i = game.pieceCount; i > 0; i = min(i - 1, game.pieceCount)) {
    const met = piece(game, i - 1);
    const cell = cellOf(game, met);
    if (met.kind === PieceKind.mark || kindOf(cell) !== Cell.snake) continue;
    countSearch(game);
    if (met.kind === PieceKind.key) unlock(game, game.ownerOf(cell), met);
    else if (met.kind === PieceKind.crate) push(game, game.ownerOf(cell), met);
    else forgetApple(game, cell);
  }
}

/** Comes after the heads have moved. Returns whether an apple may be missing that was not eaten. */
export function followMoves(game: SnakeGame): bool {
  if (game.has(SetupWord.trail)) scoreGround(game);
  if (game.has(SetupWord.statues)) sculpt(game);
  if (game.has(SetupWord.dark)) changeLights(game);
  let isAnyMet = false;
  for (let i = 0; i < game.snakeCount; i++) if (game.snake(i).hasMoved && game.snake(i).meetsPiece) isAnyMet = true;
  if (isAnyMet) settlePieces(game);
  return isAnyMet;
}

function reviewNextPiece(game: SnakeGame): void {
  const next = piece(game, <u32>((game.tick / REVIEW_TICKS) % <u64>game.pieceCount));
  if (next.kind === PieceKind.crate) reviewCrate(game, next);
  else if (next.shields) reviewShields(game, next);
}

/** Takes the place of `restock`. */
export function tendFood(game: SnakeGame, mayLackApples: bool): void {
  if (!game.hasAny(STOCKING_RULES)) {
    restock(game);
    return;
  }
  const isReviewDue = game.tick % REVIEW_TICKS === 0;
  if (game.status === Status.running && game.pieceCount > 0) {
    if (game.has(SetupWord.flying)) flyApples(game);
    if (isReviewDue) reviewNextPiece(game);
  }
  if (mayLackApples || isReviewDue) restockWithCare(game);
}

/** The most notes that these phases take in a tick. */
export function mostTwistNotes(game: SnakeGame): u64 {
  if (!game.hasAny(STOCKING_RULES)) return 0;
  return 32 * <u64>game.snakeCount + 12 * <u64>mostPieces(game) + 3 * <u64>game.stoneCount;
}
