// A game of Snake in memory, and what the bytes of its grid mean.

import { Game } from "../core/game";
import { Grid, kindOf, opposite } from "../core/grid";
import { pushNote } from "../core/journal";
import { Ring } from "../core/ring";
import { Cause, Cell, DETAIL_SHIFT, FoodKind, Move, SetupWord, SnakeEvent } from "../layout";

export const NOBODY = -1;
/** Set in `SnakeGame.rules` during a look-ahead, so that the test which a fast path makes anyway also tells that. */
export const LOOKING_AHEAD: u64 = 1 << 63;

type Undo = (game: SnakeGame, at: usize, value: u32) => void;

/** The ring holds each cell that the body covers once, tail first. It always has room for the coil to unwind. */
@unmanaged
export class Snake extends Ring {
  // The plan for the tick that is being played. Between ticks it means nothing.
  target: usize;
  nextHeading: Move;
  fate: Cause;
  /** The `Cell` kind at the target. On a huge board, each pass that read the cell again would miss the cache. */
  meets: u8;
  /** Whether the target holds an apple, a key or a crate, in a game with pieces. */
  meetsPiece: bool;
  // Its place in the search of peaceful.ts.
  searchedMoves: i16;
  searchedFrom: i32;
  // From here on the fields are plain numbers, which snapshots and clones copy byte for byte.
  heading: Move;
  /** Segments stacked on the tail's cell, besides the tail itself. */
  coil: u32;
  score: u32;
  cause: Cause;
  ghostLeft: u32;
  returnsIn: u32;
  /** The point of its head, once it has left the board. */
  diedAt: u32;
  /** How many more of its cells the tail turns to stone. */
  stonesDue: u32;
  /** Ticks since its stones were last worn. */
  ticksUnworn: u16;
  /** For how many ticks its light has shrunk. */
  gloom: u16;
  /** Under Battlesnake's rules. */
  health: i32;

  @inline get isAlive(): bool {
    return this.cause === Cause.none;
  }

  /** For the second half of a tick, until the dead of an arena return. */
  @inline get hasMoved(): bool {
    return this.isAlive && this.fate === Cause.none;
  }

  @inline get head(): usize {
    if (!ASC_NO_ASSERT) assert(this.newest === this.at(this.count - 1));
    return this.newest;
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
  /** The mask of the rules in force: see setup.ts. */
  rules: u64;
  /** The options, kept for `reset`: see `SetupWord`. */
  setup: usize;
  setupWords: u32;
  /** How many foods each row holds, so that listing them skips the empty rows. */
  foodInRow: usize;
  /** With several snakes, 16 bits for each cell: the index of the snake on it. They are stale on other cells. */
  owners: usize;
  /** With several snakes, the table of collisions.ts. */
  claims: usize;
  /** With several snakes on a huge board, the bits of food-index.ts. */
  foodIndex: usize;
  /** The list of portals.ts. */
  portals: usize;
  /** The list of specials.ts. */
  specials: usize;
  /** The lists of twists/pieces.ts and twists/statues.ts. */
  pieces: usize;
  stones: usize;
  stoneRoom: u32;
  /** The list of battlesnake/graves.ts. */
  graves: usize;
  graveRoom: u32;
  // From here on the fields are plain numbers, which snapshots and clones copy byte for byte.
  /** How many cells the field has. */
  field: u32;
  /** How many of them are empty. */
  free: u32;
  /** How many foods there are, of all kinds. */
  foods: u32;
  specialCount: u32;
  portalPairs: u32;
  eaten: u32;
  alive: i32;
  winner: i32;
  msLeft: u32;
  /** `fast` or `slow`, for as long as `paceLeft` says. */
  pace: FoodKind;
  paceLeft: u32;
  pieceCount: u32;
  stoneCount: u32;
  /** Crates that have broken and not yet come back. */
  cratesOwed: u32;
  graveCount: u32;

  /** The snakes follow the game in one allocation, which saves every tick a load. */
  @inline snake(index: i32): Snake {
    return changetype<Snake>(changetype<usize>(this) + offsetof<SnakeGame>() + <usize>index * offsetof<Snake>());
  }

  @inline option(word: SetupWord): u32 {
    return load<u32>(this.setup + ((<usize>word) << 2));
  }

  @inline has(rule: SetupWord): bool {
    return (this.rules & ((<u64>1) << rule)) !== 0;
  }

  @inline hasAny(rules: u64): bool {
    return (this.rules & rules) !== 0;
  }

  /** Whether every rule in force is in the mask. */
  @inline hasOnly(rules: u64): bool {
    return (this.rules & ~(rules | LOOKING_AHEAD)) === 0;
  }

  /** Whether a fast path for these rules may play. It takes no notes, so it may not during a look-ahead. */
  @inline mayHurry(rules: u64): bool {
    return (this.rules & ~rules) === 0;
  }

  /** Comes before any change that a tick makes outside the numbers. A look-ahead ends by calling `undo` with the rest. */
  @inline note(undo: Undo, at: usize, value: u32 = 0): void {
    if (this.isNoting) pushNote(this, undo.index, at, value);
  }

  /** Changes a cell that holds neither a body nor food, before or after. */
  @inline setCell(cell: usize, byte: u8): void {
    this.note(restoreCell, cell, load<u8>(cell));
    store<u8>(cell, byte);
  }

  @inline get hasSpecials(): bool {
    return this.has(SetupWord.specialKinds) || this.has(SetupWord.listedSpecials);
  }

  /** The index of the snake on a cell that holds a body. */
  @inline ownerOf(bodyCell: usize): i32 {
    return this.owners ? <i32>load<u16>(this.owners + ((bodyCell - this.grid.bytes) << 1)) : 0;
  }

  @inline setOwner(bodyCell: usize, index: i32): void {
    if (this.owners) store<u16>(this.owners + ((bodyCell - this.grid.bytes) << 1), index);
  }

  /** Makes room for a snake to be `length` long. False, with nothing changed, when memory has run out. */
  makeRoom(snake: Snake, length: u32): bool {
    const cells = min(length, <u32>(this.grid.width * this.grid.height));
    const mayFillField = this.snakeCount === 1 && this.option(SetupWord.foodCount) > 0;
    return snake.reserve(cells, mayFillField ? this.field : cells);
  }

  /** An event at a cell. `actor` is a snake's index, or `NOBODY`. */
  announce(type: SnakeEvent, actor: i32, cell: usize, value: i32 = 0): void {
    const y = this.grid.yOf(cell);
    this.emit(type, actor, <i32>(cell - this.grid.at(0, y)), y, value);
  }

  @inline get numbers(): usize {
    return changetype<usize>(this) + offsetof<SnakeGame>("field");
  }
}

export function restoreCell(_game: SnakeGame, cell: usize, byte: u32): void {
  store<u8>(cell, byte);
}

export const GAME_NUMBER_BYTES = offsetof<SnakeGame>() - offsetof<SnakeGame>("field");

/** A body cell remembers the heading with which it was entered, so a painter can join cells from the grid alone. */
export function bodyByte(heading: Move): u8 {
  return <u8>(Cell.snake | (heading << DETAIL_SHIFT));
}

export function headingAt(bodyCell: usize): Move {
  return <Move>((load<u8>(bodyCell) >> DETAIL_SHIFT) & 3);
}

export function foodAt(foodCell: usize): FoodKind {
  return <FoodKind>(load<u8>(foodCell) >> DETAIL_SHIFT);
}

export function isSolid(cell: usize): bool {
  return kindOf(cell) === Cell.wall || kindOf(cell) === Cell.portal;
}

export function isHead(game: SnakeGame, cell: usize): bool {
  return kindOf(cell) === Cell.snake && game.snake(game.ownerOf(cell)).head === cell;
}

/** Whether this cell becomes free when the snake next moves without eating. */
export function isLooseTail(game: SnakeGame, snake: Snake, cell: usize): bool {
  return (snake.coil | snake.stonesDue) === 0 && cell === snake.tail && !game.has(SetupWord.trail);
}

/** For a snake that has been aimed. */
export function eats(snake: Snake): bool {
  return <Cell>snake.meets === Cell.food;
}

/** No command, or one to reverse, keeps the heading. It does not branch, since turns are hard to predict. */
export function steer(heading: Move, move: Move): Move {
  const wanted = select<Move>(heading, move, move === Move.none);
  return select<Move>(heading, wanted, opposite(move) === heading);
}

// What the costly parts of a tick add to `Game.work`, in units of about a nanosecond. The number of snakes bounds the
// rest of a tick's cost. Raising a cost, or adding one, may make stored replays too costly to open.

/** Drawing a random cell and reading it. */
export const GUESS_WORK: u64 = 3;
/** Judging whether a cell suits a wall, a special food or a returning snake, heads aside. */
export const CANDIDATE_WORK: u64 = 10;
/** Looking for a head on one cell. */
export const HEAD_WORK: u64 = 1;
/** Turning one segment round. */
export const FLIP_WORK: u64 = 2;

/** Passing over cells one by one. */
export function walkWork(cells: usize): u64 {
  return <u64>(cells >> 2);
}

/** Passing over cells with SIMD. */
export function scanWork(cells: usize): u64 {
  return <u64>(cells >> 6);
}

// The host reads these fields in place.
export const SNAKE_GAME_GRID = offsetof<SnakeGame>("grid");
export const SNAKE_GAME_SNAKES = offsetof<SnakeGame>();
export const SNAKE_GAME_SETUP = offsetof<SnakeGame>("setup");
export const SNAKE_GAME_FOODS = offsetof<SnakeGame>("foods");
export const SNAKE_GAME_SPECIALS = offsetof<SnakeGame>("specialCount");
export const SNAKE_GAME_PORTAL_PAIRS = offsetof<SnakeGame>("portalPairs");
export const SNAKE_GAME_PIECES = offsetof<SnakeGame>("pieceCount");
export const SNAKE_GAME_STONES = offsetof<SnakeGame>("stoneCount");
export const SNAKE_GAME_GRAVES = offsetof<SnakeGame>("graves");
export const SNAKE_GAME_GRAVE_COUNT = offsetof<SnakeGame>("graveCount");
export const SNAKE_GAME_WINNER = offsetof<SnakeGame>("winner");
export const SNAKE_GAME_MS_LEFT = offsetof<SnakeGame>("msLeft");
export const SNAKE_GAME_PACE = offsetof<SnakeGame>("pace");
export const SNAKE_GAME_PACE_LEFT = offsetof<SnakeGame>("paceLeft");
export const SNAKE_BYTES = offsetof<Snake>();
export const SNAKE_CELLS = offsetof<Snake>("count");
export const SNAKE_COIL = offsetof<Snake>("coil");
export const SNAKE_STONES_DUE = offsetof<Snake>("stonesDue");
export const SNAKE_HEADING = offsetof<Snake>("heading");
export const SNAKE_HEALTH = offsetof<Snake>("health");
export const SNAKE_SCORE = offsetof<Snake>("score");
export const SNAKE_CAUSE = offsetof<Snake>("cause");
export const SNAKE_GHOST_LEFT = offsetof<Snake>("ghostLeft");
export const SNAKE_RETURNS_IN = offsetof<Snake>("returnsIn");
