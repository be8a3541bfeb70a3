// A lane is a plain game cut down to what a batch needs, so that a thousand fit the processor's cache. Its board has a
// margin of wall as wide as the vision, shared with its neighbours, so a window is a bare copy. Each body cell says
// which way the body goes on, so there is no ring. The tests hold lanes equal to whole games.

import { allocate } from "../../core/heap";
import { Random } from "../../core/random";
import { Cell, Move, Seen, SetupWord, StartWord } from "../../layout";
import { firstStart, word } from "../setup";
import { SnakeGame } from "../state";
import { VECTOR } from "./state";

/** The part of a board's byte that an observation shows. */
export const SEEN_MASK: u8 = 0x0f;
/** Above it lies a body's way on, or the head's heading. */
export const WAY_SHIFT: u32 = 4;
/** Set on all that kills: walls, and the snake but for a tail that is about to leave. */
export const DEADLY: u8 = 0x80;
/** Beyond this the margins would waste more than they save. */
const WIDEST_VISION = 16;

/** What every tick needs. */
@unmanaged
export class Lane {
  head: usize;
  tail: usize;
  coil: u32;
  steps: u32;
}

/** What only meals and new episodes need. */
@unmanaged
export class Pantry extends Random {
  score: u32;
  free: u32;
  foods: u32;
  /** The one that was placed last. */
  food: usize;
}

/** After the games' lanes comes one more, `opening`. */
@unmanaged
export class Lanes {
  // What one step adds to a cell, in the order of `Move`.
  up: i32;
  right: i32;
  down: i32;
  left: i32;
  width: i32;
  height: i32;
  boardBytes: usize;
  /** The first lane's cell at (0, 0). */
  origins: usize;
  pantries: usize;
  startLength: u32;
  /** The index of a lane that holds the start without its food, if all episodes share that; otherwise 0. */
  opening: u32;

  @inline step(heading: Move): usize {
    return <usize>load<i32>(changetype<usize>(this) + ((<usize>heading) << 2));
  }

  @inline lane(index: u32): Lane {
    return changetype<Lane>(changetype<usize>(this) + HEADER_BYTES + <usize>index * offsetof<Lane>());
  }

  @inline pantry(index: u32): Pantry {
    return changetype<Pantry>(this.pantries + <usize>index * offsetof<Pantry>());
  }

  @inline origin(index: u32): usize {
    return this.origins + <usize>index * this.boardBytes;
  }

  /** The body cell after this one, towards the head. */
  @inline onward(cell: usize): usize {
    return cell + this.step(wayAt(cell));
  }
}

const HEADER_BYTES = (offsetof<Lanes>() + VECTOR - 1) & ~(VECTOR - 1);

export function wayAt(cell: usize): Move {
  return <Move>((<u32>load<u8>(cell) >> WAY_SHIFT) & 3);
}

export function trunkByte(way: Move): u32 {
  return (way << WAY_SHIFT) + (Cell.snake | DEADLY);
}

export function headByte(heading: Move): u32 {
  return heading * ((1 << WAY_SHIFT) + 1) + (Seen.head | DEADLY);
}

export function loosen(tail: usize): void {
  store<u8>(tail, load<u8>(tail) & ~DEADLY);
}

/** Whether moving, eating an apple and dying are all that can happen, and no seed gives a game that is won at once. */
export function fitsLanes(game: SnakeGame, vision: i32): bool {
  const otherRules =
    game.option(SetupWord.wrap) |
    game.option(SetupWord.listedPortals) |
    game.option(SetupWord.scatteredPortals) |
    game.option(SetupWord.buildsWalls) |
    game.option(SetupWord.peaceful);
  const hasRoom = game.free + game.foods > game.option(SetupWord.obstacles);
  return game.isPlain && !otherRules && hasRoom && vision <= WIDEST_VISION;
}

/** Whether the seed decides nothing at the start but where the only apple lies. */
function hasOneOpening(game: SnakeGame): bool {
  const isFixed = word(firstStart(game), StartWord.points) > 0 && !game.option(SetupWord.obstacles);
  return isFixed && game.option(SetupWord.foodCount) === 1 && !game.option(SetupWord.listedApples);
}

/** One allocation, whose boards are all wall as yet. Null when memory has run out. */
export function createLanes(model: SnakeGame, count: u32, vision: i32): Lanes | null {
  const margin = max(vision, 1);
  const stride = model.grid.width + margin;
  const boardBytes = <usize>(stride * (model.grid.height + margin));
  const opening = hasOneOpening(model) ? count : 0;
  const total = <u64>(opening ? count + 1 : count);
  const lead = <usize>(margin * stride + margin);
  const allBoards = total * boardBytes + lead + VECTOR;
  const address = allocate(total * (offsetof<Lane>() + offsetof<Pantry>()) + HEADER_BYTES + allBoards);
  if (!address) return null;
  const lanes = changetype<Lanes>(address);
  lanes.up = -stride;
  lanes.right = 1;
  lanes.down = stride;
  lanes.left = -1;
  lanes.width = model.grid.width;
  lanes.height = model.grid.height;
  lanes.boardBytes = boardBytes;
  lanes.startLength = model.snake(0).length;
  lanes.opening = opening;
  lanes.pantries = changetype<usize>(lanes.lane(<u32>total));
  const boards = changetype<usize>(lanes.pantry(<u32>total));
  lanes.origins = boards + lead;
  memory.fill(boards, <u8>Cell.wall | DEADLY, <usize>allBoards);
  return lanes;
}
