// The rule `keys`: an apple lies in a chest, which is a wall until any snake has picked up its key.

import { FoodKind, PieceKind, SnakeEvent } from "../../layout";
import { putFood, takeFood } from "../food";
import { findSpot } from "../placement";
import { SnakeGame } from "../state";
import { suitsWall } from "../walls";
import { growApple, suitsFood } from "./apples";
import { addPiece, CHEST, cellOf, newPair, otherOf, Piece, putSolid, removeBoth, takeSolid } from "./pieces";

function suitsChest(game: SnakeGame, cell: usize): bool {
  return suitsWall(game, cell) && suitsFood(game, cell);
}

/** False, with nothing placed, unless there are cells for both. */
export function placeChest(game: SnakeGame): bool {
  const key = findSpot(game, suitsFood);
  if (!key) return false;
  putFood(game, key, FoodKind.key);
  const chest = findSpot(game, suitsChest);
  if (!chest) {
    takeFood(game, key);
    return false;
  }
  putSolid(game, chest, CHEST);
  const pair = newPair(game);
  addPiece(game, key, PieceKind.key, pair);
  addPiece(game, chest, PieceKind.chest, pair);
  return true;
}

/** Snake `index` has picked up this key. */
export function unlock(game: SnakeGame, index: i32, key: Piece): void {
  const chest = changetype<Piece>(otherOf(game, key));
  const cell = cellOf(game, chest);
  removeBoth(game, key, chest);
  takeSolid(game, cell);
  growApple(game, cell);
  game.announce(SnakeEvent.unlocked, index, cell);
}
