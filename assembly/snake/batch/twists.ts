// Adds to an observation what the twists show a player, and takes away what the dark hides.

import { Grid } from "../../core/grid";
import {
  Cell,
  DETAIL_SHIFT,
  Drift,
  Move,
  PieceKind,
  POINT_MASK,
  POINT_SHIFT,
  SEEN_PAIRS,
  Seen,
  SetupWord,
  Solid,
  WHOLE_BOARD,
} from "../../layout";
import { segment } from "../body";
import { SnakeGame } from "../state";
import { isBesideGlow, isInLight } from "../twists/dark";
import { cellOf, PIECE_RULES, Piece, piece } from "../twists/pieces";
import { isStone } from "../twists/statues";
import { wrapped } from "./view";

export const SEEN_TWISTS: u64 = PIECE_RULES | (1 << SetupWord.statues) | (1 << SetupWord.dark);

/** Flags a cell that a mark lights, while the observation is being made. No byte has it by then. */
const BY_MARK: u8 = 64;

/** The part of the board that an observation shows, and where its bytes are. */
@unmanaged
class Frame {
  target: usize;
  left: i32;
  top: i32;
  width: i32;
  height: i32;
}

const frame = changetype<Frame>(memory.data(offsetof<Frame>(), 4));

/** Keeps the bits `kept` and sets `bits`, wherever the frame shows a cell. A wide one may show it more than once. */
function put(grid: Grid, x: i32, y: i32, kept: u8, bits: u8): void {
  const across = grid.wraps ? grid.width : frame.width;
  const down = grid.wraps ? grid.height : frame.height;
  const firstColumn = grid.wraps ? wrapped(x - frame.left, across) : x - frame.left;
  const firstRow = grid.wraps ? wrapped(y - frame.top, down) : y - frame.top;
  if (firstColumn < 0 || firstRow < 0) return;
  for (let row = firstRow; row < frame.height; row += down) {
    for (let column = firstColumn; column < frame.width; column += across) {
      const at = frame.target + row * frame.width + column;
      store<u8>(at, (load<u8>(at) & kept) | bits);
    }
  }
}

/** The grid does not show marks, so their light is laid from the list. */
function flagLightOfMarks(game: SnakeGame): void {
  const grid = game.grid;
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    if (piece(game, i).kind !== PieceKind.mark) continue;
    const cell = cellOf(game, piece(game, i));
    for (let near = 0; near < 9; near++) {
      put(grid, grid.xOf(cell) + (near % 3) - 1, grid.yOf(cell) + near / 3 - 1, 0xff, BY_MARK);
    }
  }
}

function showStonesAndDark(game: SnakeGame, headX: i32, headY: i32): void {
  const grid = game.grid;
  const isDark = game.has(SetupWord.dark);
  if (isDark) flagLightOfMarks(game);
  let at = frame.target;
  for (let row = frame.top; row < frame.top + frame.height; row++) {
    const y = grid.wraps ? wrapped(row, grid.height) : row;
    for (let column = frame.left; column < frame.left + frame.width; column++, at++) {
      const x = grid.wraps ? wrapped(column, grid.width) : column;
      const flagged = load<u8>(at);
      let byte = <i32>(flagged & ~BY_MARK);
      if (<u32>x < <u32>grid.width && <u32>y < <u32>grid.height) {
        const cell = grid.at(x, y);
        if (isStone(cell)) byte = <i32>load<u8>(cell) >> DETAIL_SHIFT === Solid.stone ? Seen.stone : Seen.cracked;
        const isHidden = isDark && !(flagged & BY_MARK) && !isInLight(game, 0, x - headX, y - headY);
        if (isHidden && !isBesideGlow(grid, x, y)) byte = Seen.dark;
      }
      store<u8>(at, byte);
    }
  }
}

/** A bit for each `Move`: the shielded sides, or the two ways in which it drifts. No apple has both. */
function sidesOf(game: SnakeGame, apple: Piece): u32 {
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

/** Comes after `observe`. */
export function observeTwists(game: SnakeGame, vision: i32, target: usize): void {
  const grid = game.grid;
  const head = segment(game, 0, 0);
  const x = <i32>(head & POINT_MASK);
  const y = <i32>(head >> POINT_SHIFT);
  const isWhole = vision === WHOLE_BOARD;
  frame.target = target;
  frame.left = isWhole ? 0 : x - vision;
  frame.top = isWhole ? 0 : y - vision;
  frame.width = isWhole ? grid.width : 2 * vision + 1;
  frame.height = isWhole ? grid.height : 2 * vision + 1;
  if (game.stoneCount > 0 || game.has(SetupWord.dark)) showStonesAndDark(game, x, y);
  // Every piece lights its own cell. A mark is floor, so whatever lies on it hides it.
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    const shown = piece(game, i);
    const cell = cellOf(game, shown);
    if (shown.kind === PieceKind.mark && load<u8>(cell) !== Cell.empty) continue;
    put(grid, grid.xOf(cell), grid.yOf(cell), 0, <u8>seenOf(game, shown));
  }
}
