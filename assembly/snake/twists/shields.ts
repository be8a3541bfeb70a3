// The rule `shields`: one to three sides of an apple are walls.

import { opposite } from "../../core/grid";
import { Cell, Move, PIECE_SHIELDS_SHIFT, PieceKind, SetupWord } from "../../layout";
import { CLEAR_OF_HEADS, isNearHead } from "../placement";
import { SnakeGame } from "../state";
import { cellOf, findPiece, Piece, setTraits } from "./pieces";
import { isCrowded, isPassable, isWayIn } from "./reach";

/** No way leads through another apple, or two whose open sides face each other would shut each other in. */
function isClearWay(game: SnakeGame, cell: usize): bool {
  return load<u8>(cell) !== Cell.food && isPassable(game, cell);
}

/** A bit for each side of a new apple that is shielded. The one after the last is a way in. */
export function drawShields(game: SnakeGame, cell: usize): u32 {
  if (isCrowded(game) || isNearHead(game, cell, CLEAR_OF_HEADS)) return 0;
  const first = game.random.below(4);
  const run: u32 = (2 << game.random.below(3)) - 1;
  for (let turn: u32 = 0; turn < 4; turn++) {
    const open = (first + turn) & 3;
    if (!isWayIn(game, cell, open, isClearWay)) continue;
    const sides = run << (open + 1);
    return (sides | (sides >> 4)) & 15;
  }
  return 0;
}

/** Whether a head that comes to this cell with this heading meets a shield. */
export function isShielded(game: SnakeGame, cell: usize, heading: Move): bool {
  if (load<u8>(cell) !== Cell.food || !game.has(SetupWord.shields)) return false;
  const apple = findPiece(game, cell, PieceKind.apple);
  return apple !== null && (apple.shields & (1 << opposite(heading))) !== 0;
}

/** The shields fall when every open side has been walled off, or the field is crowded. */
export function reviewShields(game: SnakeGame, apple: Piece): void {
  for (let side = Move.up; side < Move.none && !isCrowded(game); side++) {
    if (!(apple.shields & (1 << side)) && isWayIn(game, cellOf(game, apple), side, isClearWay)) return;
  }
  setTraits(game, apple, apple.traits & ~(15 << PIECE_SHIELDS_SHIFT));
}
