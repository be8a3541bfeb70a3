import { Game } from "../core/game";
import { Grid, opposite } from "../core/grid";
import { Ring } from "../core/ring";
import { Cause, Cell, DETAIL_SHIFT, Move, SetupWord } from "../layout";

/** The ring holds each cell that the body covers once, tail first. It always has room for the coil to unwind. */
@unmanaged
export class Snake extends Ring {
  // From here on the fields are plain numbers, which snapshots and clones copy as they lie.
  heading: Move;
  /** Segments stacked on the tail's cell, besides the tail itself. */
  coil: u32;
  score: u32;
  cause: Cause;

  @inline get head(): usize {
    return this.at(this.count - 1);
  }

  @inline get tail(): usize {
    return this.at(0);
  }

  @inline get length(): u32 {
    return this.count + this.coil;
  }

  @inline get numbers(): usize {
    return changetype<usize>(this) + offsetof<Snake>("heading");
  }
}

export const SNAKE_NUMBER_BYTES = offsetof<Snake>() - offsetof<Snake>("heading");

@unmanaged
export class SnakeGame extends Game {
  grid: Grid;
  snakeCount: i32;
  /** The options, kept for `reset`: see `SetupWord`. */
  setup: usize;
  setupWords: u32;
  /** How many foods each row holds, so that listing them skips the empty rows. */
  foodInRow: usize;
  // From here on the fields are plain numbers, which snapshots and clones copy as they lie.
  /** How many cells the field has. */
  field: u32;
  /** How many of them are empty. */
  free: u32;
  foods: u32;
  eaten: u32;

  /** Whether a move onto an empty cell does nothing else. Any rule that adds to such a tick must make this false. */
  @inline get isPlain(): bool {
    return this.snakeCount === 1;
  }

  /** The snakes follow the game in one allocation, which saves every tick a load. */
  @inline snake(index: i32): Snake {
    return changetype<Snake>(changetype<usize>(this) + offsetof<SnakeGame>() + <usize>index * offsetof<Snake>());
  }

  @inline option(word: SetupWord): u32 {
    return load<u32>(this.setup + ((<usize>word) << 2));
  }

  /** Makes room for a snake to be `length` long. False, with nothing changed, when memory has run out. */
  makeRoom(snake: Snake, length: u32): bool {
    const canGrow = this.option(SetupWord.foodCount) > 0;
    return snake.reserve(length, canGrow ? this.field : length);
  }

  @inline get numbers(): usize {
    return changetype<usize>(this) + offsetof<SnakeGame>("field");
  }
}

export const GAME_NUMBER_BYTES = offsetof<SnakeGame>() - offsetof<SnakeGame>("field");

/** A body cell remembers the heading with which it was entered, so a painter can join cells from the grid alone. */
export function bodyByte(heading: Move): u8 {
  return <u8>(Cell.snake | (heading << DETAIL_SHIFT));
}

export function headingAt(bodyCell: usize): Move {
  return <Move>(load<u8>(bodyCell) >> DETAIL_SHIFT);
}

/** No command, or one to reverse, keeps the heading. It does not branch, since turns are hard to predict. */
export function steer(heading: Move, move: Move): Move {
  const wanted = select<Move>(heading, move, move === Move.none);
  return select<Move>(heading, wanted, opposite(move) === heading);
}

// The host reads these fields in place.
export const SNAKE_GAME_GRID = offsetof<SnakeGame>("grid");
export const SNAKE_GAME_SNAKES = offsetof<SnakeGame>();
export const SNAKE_GAME_FOODS = offsetof<SnakeGame>("foods");
export const SNAKE_BYTES = offsetof<Snake>();
export const SNAKE_CELLS = offsetof<Snake>("count");
export const SNAKE_COIL = offsetof<Snake>("coil");
export const SNAKE_HEADING = offsetof<Snake>("heading");
export const SNAKE_SCORE = offsetof<Snake>("score");
export const SNAKE_CAUSE = offsetof<Snake>("cause");
