// Apples with traits: where one may appear, and the shields, drift and twin that the rules give it. The twin is the rule
// `tunnels`: a head that eats one of a pair comes out of the other, and both go.

import {
  Cell,
  Move,
  PIECE_DRIFT_SHIFT,
  PIECE_PAIR_SHIFT,
  PIECE_SHIELDS_SHIFT,
  PieceKind,
  SetupWord,
} from "../../layout";
import { putFood, takeFood } from "../food";
import { CLEAR_OF_HEADS, findSpot, isNearHead } from "../placement";
import { SnakeGame } from "../state";
import {
  addPiece,
  cellOf,
  countSearch,
  findPiece,
  isMarked,
  newPair,
  otherOf,
  Piece,
  removeBoth,
  removePiece,
  setTraits,
} from "./pieces";
import { canBeReached, exitsOf, isCrowded } from "./reach";
import { drawShields } from "./shields";

/** With any of these, an apple is a piece. */
export const TRAIT_RULES: u64 = (1 << SetupWord.tunnels) | (1 << SetupWord.flying) | (1 << SetupWord.shields);

/** It can be reached, it can be left again, and it is not kept for a crate. */
export function suitsFood(game: SnakeGame, cell: usize): bool {
  // There it might stop a crate that is being pushed, which would then be a wall.
  if (game.has(SetupWord.crates) && isNearHead(game, cell, 2)) return false;
  return exitsOf(game, cell) >= 2 && !isMarked(game, cell) && canBeReached(game, cell);
}

/** A head may come out of a tunnel with any heading, and a shield must not spring up in front of one. */
function suitsTraits(game: SnakeGame, cell: usize): bool {
  for (let side = Move.up; side < Move.none && game.has(SetupWord.tunnels); side++) {
    if (load<u8>(game.grid.neighbour(cell, side)) !== Cell.empty) return false;
  }
  return !(game.has(SetupWord.shields) && isNearHead(game, cell, CLEAR_OF_HEADS)) && suitsFood(game, cell);
}

/** A random cell for an apple, or 0. */
export function findAppleSpot(game: SnakeGame): usize {
  if (game.free === 0) return 0;
  const cell = game.has(SetupWord.tunnels) || game.has(SetupWord.shields) ? findSpot(game, suitsTraits) : 0;
  return cell ? cell : findSpot(game, suitsFood);
}

/** Makes a piece of the apple on a cell. */
export function addTraits(game: SnakeGame, cell: usize): Piece {
  let traits: u32 = PieceKind.apple;
  if (game.has(SetupWord.shields)) traits |= drawShields(game, cell) << PIECE_SHIELDS_SHIFT;
  if (game.has(SetupWord.flying)) traits |= game.random.below(4) << PIECE_DRIFT_SHIFT;
  return addPiece(game, cell, traits);
}

export function joinTwins(game: SnakeGame, one: Piece, other: Piece): void {
  countSearch(game);
  const pair = newPair(game) << PIECE_PAIR_SHIFT;
  setTraits(game, one, one.traits | pair);
  setTraits(game, other, other.traits | pair);
}

/** Where no cell suits a twin, or the field is crowded, the apple stays single. */
export function addTwin(game: SnakeGame, apple: Piece): void {
  const cell = isCrowded(game) ? 0 : findAppleSpot(game);
  if (!cell) return;
  putFood(game, cell);
  joinTwins(game, apple, addTraits(game, cell));
}

/** Puts an apple on an empty cell, with all that the rules give it. The list must have room for two pieces. */
export function growApple(game: SnakeGame, cell: usize): void {
  putFood(game, cell);
  if (!game.hasAny(TRAIT_RULES)) return;
  const apple = addTraits(game, cell);
  if (game.has(SetupWord.tunnels)) addTwin(game, apple);
}

/** Where a head that comes to this cell ends up. */
export function exitOf(game: SnakeGame, cell: usize): usize {
  if (load<u8>(cell) !== Cell.food || !game.has(SetupWord.tunnels)) return cell;
  const apple = findPiece(game, cell, PieceKind.apple);
  const twin = apple ? otherOf(game, apple) : null;
  return twin ? cellOf(game, twin) : cell;
}

/** For a cell whose apple has left the grid. Its twin goes too, unless another head has just taken it. */
export function forgetApple(game: SnakeGame, cell: usize): void {
  const apple = findPiece(game, cell, PieceKind.apple);
  if (!apple) return;
  const twin = otherOf(game, apple);
  if (!twin) {
    removePiece(game, apple);
    return;
  }
  if (load<u8>(cellOf(game, twin)) === Cell.food) takeFood(game, cellOf(game, twin));
  removeBoth(game, apple, twin);
}
