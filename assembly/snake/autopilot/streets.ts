// One-way streets for an open board: rows run left and right in turn, and columns down and up.
//
//   ↓←↓←    Cells pair off so that the two of a pair share the same two exits. A body can have taken only one of those
//   →↑→↑    from the head's partner, so the other is free, or is the tail and about to be. A snake that keeps to the
//   ↓←↓←    streets therefore always has a move, whatever it chooses. The picture shows the turns round each 2×2 block;
//   →↑→↑    a cell's other exit leads into the next block.
//
// An odd last row or column is a chain of detours from the blocks beside it. With both, the corner is an alternative to
// the cell diagonally inside it, and the one that is left over is eaten last.

import { opposite } from "../../core/grid";
import { Move, SetupWord } from "../../layout";
import { BASIC_RULES, PORTAL_RULES } from "../setup";
import { Snake, SnakeGame } from "../state";
import { hasBorder } from "../walls";

/** The rules under which a snake that keeps to the streets of a bare rectangle always has a move. */
const OPEN_BOARD_RULES: u64 =
  BASIC_RULES |
  PORTAL_RULES |
  (1 << SetupWord.wrap) |
  (1 << SetupWord.goal) |
  (1 << SetupWord.peaceful) |
  (1 << SetupWord.buildsWalls) |
  (1 << SetupWord.sprintMs) |
  (1 << SetupWord.arena) |
  (1 << SetupWord.dark) |
  (1 << SetupWord.specialKinds) |
  (1 << SetupWord.listedSpecials);

const MIRROR_X = 1;
const MIRROR_Y = 2;
const TRANSPOSE = 4;
const VIEWS = 8;
/** This far from the edges of the board and further, the streets repeat with every block. It is even. */
const EDGE_BAND = 4;
/** How much of a body is compared with the streets: all of it on any small board. */
const MOST_COMPARED: u32 = 1 << 15;

/** Whether the floor is a bare rectangle with one snake on it, under `OPEN_BOARD_RULES`. */
export function isOpenBoard(game: SnakeGame): bool {
  const ring = hasBorder(game) ? 2 : 0;
  const width = game.grid.width - ring;
  const height = game.grid.height - ring;
  return game.hasOnly(OPEN_BOARD_RULES) && game.field === <u32>(width * height) && min(width, height) > 1;
}

/** The exit that stays in the block. */
export function innerExit(exits: i32): Move {
  return exits & 3;
}

/** The same as the inner one where a cell has only one. */
export function outerExit(exits: i32): Move {
  return (exits >> 2) & 3;
}

/** The exit that follows one fixed cycle through the whole board. */
export function cycleExit(exits: i32): Move {
  return exits >> 4;
}

@unmanaged
export class Streets {
  private inset: i32;
  private width: i32;
  private height: i32;
  /** Which of the pattern's mirror images is laid on the board. */
  private view: i32;
  /** Two bits for each move of the pattern: the move that it is on the board. */
  private moves: i32;
  private interiorWidth: u32;
  private interiorHeight: u32;
  /** A byte for each cell of a block. */
  private interiorExits: i32;
  /** See `isOpenBoard`. */
  isOpen: bool;
  /** Whether it is open, and the whole body lies along the streets. */
  carryBody: bool;

  /** Lays the streets so that they agree with as much of the body as they can, moving them only if that gains. */
  fit(game: SnakeGame, snake: Snake): void {
    this.inset = hasBorder(game) ? 1 : 0;
    this.width = game.grid.width - 2 * this.inset;
    this.height = game.grid.height - 2 * this.inset;
    this.interiorWidth = max(game.grid.width - 2 * EDGE_BAND, 0);
    this.interiorHeight = max(game.grid.height - 2 * EDGE_BAND, 0);
    this.isOpen = isOpenBoard(game);
    const compared = min(snake.count, MOST_COMPARED);
    const first = game.tick === 0 ? 0 : this.view;
    let best = first;
    let most: u32 = 0;
    for (let i = 0; i < VIEWS && most <= 2 * compared; i++) {
      this.turnTo(first ^ i);
      const agreed = this.agreement(game, snake, compared);
      if (agreed <= most) continue;
      most = agreed;
      best = first ^ i;
    }
    this.turnTo(best);
    this.carryBody = this.isOpen && most >= 2 * compared;
  }

  exitsOf(game: SnakeGame, cell: usize): i32 {
    return this.exitsAt(game.grid.xOf(cell), game.grid.yOf(cell));
  }

  /** Three moves in one word: see `innerExit`, `outerExit` and `cycleExit`. */
  @inline exitsAt(x: i32, y: i32): i32 {
    const isInterior = <u32>(x - EDGE_BAND) < this.interiorWidth && <u32>(y - EDGE_BAND) < this.interiorHeight;
    return isInterior ? (this.interiorExits >> (((x & 1) << 3) | ((y & 1) << 4))) & 0xff : this.workOutExits(x, y);
  }

  private workOutExits(boardX: i32, boardY: i32): i32 {
    const view = this.view;
    const across = view & MIRROR_X ? this.width - 1 + this.inset - boardX : boardX - this.inset;
    const down = view & MIRROR_Y ? this.height - 1 + this.inset - boardY : boardY - this.inset;
    const isTransposed = (view & TRANSPOSE) !== 0;
    const x = select(down, across, isTransposed);
    const y = select(across, down, isTransposed);
    const width = select(this.height, this.width, isTransposed);
    const height = select(this.width, this.height, isTransposed);

    const alongRow = select(Move.right, Move.left, (y & 1) !== 0);
    const alongColumn = select(Move.up, Move.down, (x & 1) !== 0);
    const leavesByRow = ((x ^ y) & 1) === 0;
    let inner = select(alongColumn, alongRow, leavesByRow);
    let outer = select(alongRow, alongColumn, leavesByRow);
    // The cycle is a comb: it runs out and back along each row of blocks, and the first column joins those.
    let cycleLeaves = leavesByRow || x < 2;
    if (x === 0 || y === 0 || x >= width - 2 || y >= height - 2) {
      const hasCorner = (width & height & 1) !== 0;
      if (y === (height & ~1)) {
        inner = x & 1 || x === width - 1 ? Move.up : Move.right;
        outer = hasCorner && x === width - 2 ? Move.right : inner;
        cycleLeaves = false;
      } else if (x === (width & ~1)) {
        inner = y & 1 ? Move.up : Move.left;
        outer = inner;
      } else if ((outer === Move.down && y === height - 2) || (outer === Move.right && x === width - 2)) {
        cycleLeaves = true;
        // Skipping a detour of the corner's block could shut the head in.
        if (hasCorner && x >= width - 3 && y >= height - 3) inner = outer;
      } else if (leavesByRow ? x === (x & 1 ? width - 1 : 0) : y === (y & 1 ? height - 1 : 0)) {
        outer = inner;
      }
    }
    return this.onBoard(inner) | (this.onBoard(outer) << 2) | (this.onBoard(select(outer, inner, cycleLeaves)) << 4);
  }

  @inline private onBoard(move: Move): Move {
    return (this.moves >> (move << 1)) & 3;
  }

  private turnTo(view: i32): void {
    this.view = view;
    this.moves = 0;
    for (let move = Move.up; move < Move.none; move++) {
      const turned = view & TRANSPOSE ? Move.left - move : move;
      this.moves |= (view & (turned & 1 ? MIRROR_X : MIRROR_Y) ? opposite(turned) : turned) << (move << 1);
    }
    this.interiorExits = 0;
    for (let i = 0; i < 4; i++)
      this.interiorExits |= this.workOutExits(EDGE_BAND + (i & 1), EDGE_BAND + (i >> 1)) << (i << 3);
  }

  /**
   * 2 for each cell, from the head back, that lies along the streets; and 1 unless a coiled snake, which has to follow
   * the cycle, lies off it. 0 if the cycle would have the head reverse.
   */
  private agreement(game: SnakeGame, snake: Snake, most: u32): u32 {
    if (cycleExit(this.exitsOf(game, snake.head)) === opposite(snake.heading)) return 0;
    let agreed: u32 = 1;
    let isOnCycle = true;
    for (; agreed < most; agreed++) {
      const from = snake.at(snake.count - agreed - 1);
      const to = snake.at(snake.count - agreed);
      const exits = this.exitsOf(game, from);
      if (to !== from + game.grid.step(innerExit(exits)) && to !== from + game.grid.step(outerExit(exits))) break;
      if (to !== from + game.grid.step(cycleExit(exits))) isOnCycle = false;
    }
    return 2 * agreed + u32(isOnCycle || snake.coil === 0);
  }
}
