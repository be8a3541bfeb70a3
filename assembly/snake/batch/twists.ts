// Adds to an observation what the twists show a player, and takes away what the dark hides.

import { Cell, DETAIL_SHIFT, Drift, Move, PieceKind, SEEN_PAIRS, Seen, SetupWord, Solid } from "../../layout";
import { SnakeGame } from "../state";
import { isBesideGlow, isInLight } from "../twists/dark";
import { cellOf, PIECE_RULES, Piece, piece } from "../twists/pieces";
import { isStone } from "../twists/statues";
import { frame } from "./frame";
import { wrapped } from "./view";

export const SEEN_TWISTS: u64 = PIECE_RULES | (1 << SetupWord.statues) | (1 << SetupWord.dark);

/** Flags a cell that a mark lights, while the observation is being made. No byte has it by then. */
const BY_MARK: u8 = 64;

/** The grid does not show marks, so their light is laid from the list. */
function flagLightOfMarks(game: SnakeGame): void {
  const grid = game.grid;
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    if (piece(game, i).kind !== PieceKind.mark) continue;
    const cell = cellOf(game, piece(game, i));
    for (let near = 0; near < 9; near++) {
      frame.put(frame.placeAt(grid.xOf(cell) + (near % 3) - 1, grid.yOf(cell) + near / 3 - 1), 0xff, BY_MARK);
    }
  }
}

function showStonesAndDark(game: SnakeGame): void {
  const grid = game.grid;
  const isDark = game.has(SetupWord.dark);
  if (isDark) flagLightOfMarks(game);
  let at = frame.bytes;
  for (let row = frame.top; row < frame.top + frame.height; row++) {
    const y = grid.wraps ? wrapped(row, grid.height) : row;
    for (let column = frame.left; column < frame.left + frame.width; column++, at++) {
      const x = grid.wraps ? wrapped(column, grid.width) : column;
      const flagged = load<u8>(at);
      let byte = <i32>(flagged & ~BY_MARK);
      if (<u32>x < <u32>grid.width && <u32>y < <u32>grid.height) {
        const cell = grid.at(x, y);
        if (isStone(cell)) byte = <i32>load<u8>(cell) >> DETAIL_SHIFT === Solid.stone ? Seen.stone : Seen.cracked;
        const isHidden =
          isDark && !(flagged & BY_MARK) && !isInLight(game, frame.viewer, x - frame.headX, y - frame.headY);
        if (isHidden && !isBesideGlow(grid, x, y)) byte = Seen.dark;
      }
      store<u8>(at, byte);
    }
  }
}

/** A bit for each `Move`: the shielded sides, or the two ways in which it drifts. No apple has both. */
export function sidesOf(game: SnakeGame, apple: Piece): u32 {
  if (!game.has(SetupWord.flying)) return apple.shields;
  return (
    (apple.drift & Drift.left ? 1 << Move.left : 1 << Move.right) |
    (apple.drift & Drift.up ? 1 << Move.up : 1 << Move.down)
  );
}

function seenOf(game: SnakeGame, shown: Piece): u32 {
  const pair: u32 = shown.pair ? 1 + ((<u32>shown.pair - 1) % SEEN_PAIRS) : 0;
  if (shown.kind === PieceKind.key) return Seen.key + pair - 1;
  if (shown.kind === PieceKind.chest) return Seen.chest + pair - 1;
  if (shown.kind === PieceKind.crate) return Seen.crate;
  if (shown.kind === PieceKind.mark) return Seen.mark;
  const traits = (pair << 4) | sidesOf(game, shown);
  return traits ? Seen.twistedApple + traits : Cell.food;
}

/** Changes the bytes of the open `frame`. */
export function showTwists(game: SnakeGame): void {
  if (game.stoneCount > 0 || game.has(SetupWord.dark)) showStonesAndDark(game);
  // Every piece lights its own cell. A mark is floor, so whatever lies on it hides it.
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    const shown = piece(game, i);
    const cell = cellOf(game, shown);
    if (shown.kind === PieceKind.mark && load<u8>(cell) !== Cell.empty) continue;
    frame.put(frame.placeOf(cell), 0, <u8>seenOf(game, shown));
  }
}
