// Keeps the apples stocked under the rules that must choose their cells with care, and lays out the listed pieces.
// A pair of twins, a chest and a crate each stand for one apple.

import { refuse } from "../../core/fault";
import { Cell, Fault, FoodKind, PieceKind, SetupWord } from "../../layout";
import { putFood } from "../food";
import { drawFreeCell, findSpot } from "../placement";
import { listedApples, listedPieces, word } from "../setup";
import { SnakeGame } from "../state";
import { addTraits, addTwin, findAppleSpot, growApple, joinTwins, TRAIT_RULES } from "./apples";
import { placeCrate } from "./crates";
import { placeChest } from "./keys";
import {
  addPiece,
  CHEST,
  CRATE,
  countSearch,
  isMarked,
  mostPieces,
  PIECE_RULES,
  Piece,
  piece,
  putSolid,
} from "./pieces";
import { canBeReached, FENCING_RULES, isCrowded } from "./reach";
import { MOST_WEAR, putStone } from "./statues";

export const STOCKING_RULES: u64 = PIECE_RULES | FENCING_RULES;

function applesInStock(game: SnakeGame): u32 {
  let twins: u32 = 0;
  let crates: u32 = 0;
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    twins += u32(piece(game, i).kind === PieceKind.apple && piece(game, i).pair !== 0);
    crates += u32(piece(game, i).kind === PieceKind.crate);
  }
  // A key is a food, and so counts for its chest.
  return game.foods - game.specialCount - (twins >> 1) + crates;
}

/** Chests and shields never come with a crate, so with either of those only half the apples begin as one. */
function wantsCrate(game: SnakeGame): bool {
  if (!game.has(SetupWord.crates)) return false;
  const sharesTurns = game.has(SetupWord.keys) || game.has(SetupWord.shields);
  return game.cratesOwed > 0 || !sharesTurns || game.random.below(2) === 0;
}

function placeSolid(game: SnakeGame): bool {
  if (isCrowded(game)) return false;
  return (wantsCrate(game) && placeCrate(game)) || (game.has(SetupWord.keys) && placeChest(game));
}

/** Where the rules' own pieces find no room, a bare apple comes, so that the board can still be filled. */
function placeOne(game: SnakeGame): bool {
  countSearch(game);
  if (!game.pieces || game.pieceCount + 2 <= mostPieces(game)) {
    if (placeSolid(game)) return true;
    const spot = findAppleSpot(game);
    if (spot) {
      growApple(game, spot);
      return true;
    }
  }
  let cell = findSpot(game, canBeReached);
  // That search is bounded, so it may miss the last free cells of a large board.
  if (!cell && !game.hasAny(FENCING_RULES) && game.pieceCount === 0) cell = drawFreeCell(game, game.grid.origin);
  if (cell) putFood(game, cell);
  return cell !== 0;
}

export function restockWithCare(game: SnakeGame): void {
  countSearch(game);
  let missing = max(<i32>(game.option(SetupWord.foodCount) - applesInStock(game)), <i32>game.cratesOwed);
  for (; missing > 0 && game.free > 0 && placeOne(game); missing--) if (game.cratesOwed > 0) game.cratesOwed--;
}

export function layListedPieces(game: SnakeGame): Fault {
  for (let i: u32 = 0; i < game.option(SetupWord.listedPieces); i++) {
    const point = word(listedPieces(game), 2 * i);
    const traits = word(listedPieces(game), 2 * i + 1);
    const cell = game.grid.atPoint(point);
    const kind = <PieceKind>(traits & 15);
    if (load<u8>(cell) !== Cell.empty || isMarked(game, cell)) return refuse(Fault.pieceOffFloor, point);
    if (kind === PieceKind.stone || kind === PieceKind.cracked) {
      putStone(game, cell, 0, kind === PieceKind.cracked ? MOST_WEAR : 0);
      continue;
    }
    addPiece(game, cell, traits);
    if (kind === PieceKind.key) putFood(game, cell, FoodKind.key);
    else if (kind !== PieceKind.mark) putSolid(game, cell, kind === PieceKind.chest ? CHEST : CRATE);
  }
  return Fault.none;
}

/** Listed apples are twins two by two, and one that is left over gets its twin by chance. */
export function giveListedApplesTraits(game: SnakeGame): void {
  if (!game.hasAny(TRAIT_RULES)) return;
  let single: Piece | null = null;
  for (let i: u32 = 0; i < game.option(SetupWord.listedApples); i++) {
    const cell = game.grid.atPoint(word(listedApples(game), i));
    // Those in sealed rooms were left out.
    if (load<u8>(cell) !== Cell.food) continue;
    const apple = addTraits(game, cell);
    if (single) joinTwins(game, single, apple);
    single = single === null && game.has(SetupWord.tunnels) ? apple : null;
  }
  if (single) addTwin(game, single);
}
