// A lane is a plain game cut down to what a batch needs, so that a thousand fit the processor's cache. Its board has a
// margin of wall as wide as the vision, shared with its neighbours, so a window is a bare copy. Each body cell says
// which way the body goes on, so there is no ring. The tests hold lanes equal to whole games.

import { Grid } from "../../core/grid";
import { allocate } from "../../core/heap";
import { Random } from "../../core/random";
import { SCAN_STRIDE } from "../../core/scan";
import { Cell, Move, SetupWord, StartWord } from "../../layout";
import { firstStart, word } from "../setup";
import { SnakeGame } from "../state";
import { VECTOR } from "./state";
import { DEADLY, SEEN_MASK, WAY_BYTES, WAY_MASK, Way } from "./ways";

/** Beyond this the margins would waste more than they save. */
const WIDEST_VISION = 16;

/** What every tick needs. */
@unmanaged
export class Lane {
  head: usize;
  tail: usize;
  /** The next time on the `clock` at which it uncoils or meets the step limit. */
  due: u32;
  /** The head's. */
  way: Way;

  @inline get next(): Lane {
    return changetype<Lane>(changetype<usize>(this) + offsetof<Lane>());
  }
}

/** What only meals and new episodes need. */
@unmanaged
export class Pantry extends Random {
  /** When its episode began, and when it is truncated, by the `clock`. */
  born: u32;
  deadline: u32;
  coil: u32;
  score: u32;
  free: u32;
  foods: u32;
  /** The one that was placed last. */
  food: usize;
}

/** After the games' lanes comes one more, `opening`. */
@unmanaged
export class Lanes {
  // The four `Way`s lie here.
  private up: v128;
  private right: v128;
  private down: v128;
  private left: v128;
  // These three are kept because V8 would work them out again for each lane, but reads a field only once.
  seenMask: v128;
  /** Of a window. */
  side: usize;
  /** How far a window's first cell lies before the head. */
  corner: usize;
  /** Counts the batch's steps, so that no lane has to. It may wrap round. */
  clock: u32;
  stepLimit: u32;
  stride: i32;
  width: i32;
  height: i32;
  boardBytes: usize;
  /** The first lane's cell at (0, 0). */
  origins: usize;
  pantries: usize;
  /** Just enough of a game for the rules to draw a free cell from. It is pointed at each lane in turn. */
  standIn: SnakeGame;
  startLength: u32;
  /** The index of a lane that holds the start without its food, if all episodes share that; otherwise 0. */
  opening: u32;

  @inline way(offset: u32): Way {
    return changetype<Way>(changetype<usize>(this) + offset);
  }

  @inline wayAt(cell: usize): Way {
    return this.way(<u32>load<u8>(cell) & WAY_MASK);
  }

  @inline steer(lane: Lane, move: u32): Way {
    return this.way(lane.way.turn(move));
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
    return cell + this.wayAt(cell).step;
  }

  @inline schedule(lane: Lane, pantry: Pantry): void {
    lane.due = pantry.coil > 0 ? this.clock + 1 : pantry.deadline;
  }
}

const HEADER_BYTES = (offsetof<Lanes>() + VECTOR - 1) & ~(VECTOR - 1);
const STAND_IN_BYTES = offsetof<SnakeGame>() + offsetof<Grid>();

function makeStandIn(lanes: Lanes, address: usize, scanned: usize): SnakeGame {
  const game = changetype<SnakeGame>(address);
  game.grid = changetype<Grid>(address + offsetof<SnakeGame>());
  game.grid.width = lanes.width;
  game.grid.height = lanes.height;
  game.grid.stride = lanes.stride;
  game.grid.size = scanned;
  return game;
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
export function createLanes(model: SnakeGame, count: u32, vision: i32, stepLimit: u32): Lanes | null {
  const margin = max(vision, 1);
  const stride = model.grid.width + margin;
  // A count of free cells reads whole blocks, which must not reach the next board.
  const scanned = (<usize>(stride * model.grid.height) + SCAN_STRIDE - 1) & ~(SCAN_STRIDE - 1);
  const boardBytes = max(scanned, <usize>(stride * (model.grid.height + margin)));
  const opening = hasOneOpening(model) ? count : 0;
  const total = <u64>(opening ? count + 1 : count);
  const lead = <usize>(margin * stride + margin);
  const allBoards = total * boardBytes + lead + VECTOR;
  const address = allocate(total * (offsetof<Lane>() + offsetof<Pantry>()) + HEADER_BYTES + STAND_IN_BYTES + allBoards);
  if (!address) return null;
  const lanes = changetype<Lanes>(address);
  for (let heading = Move.up; heading < Move.none; heading++) lanes.way(heading * WAY_BYTES).describe(heading, stride);
  lanes.seenMask = i8x16.splat(SEEN_MASK);
  lanes.side = 2 * vision + 1;
  lanes.corner = vision * (stride + 1);
  lanes.clock = 0;
  lanes.stepLimit = stepLimit;
  lanes.stride = stride;
  lanes.width = model.grid.width;
  lanes.height = model.grid.height;
  lanes.boardBytes = boardBytes;
  lanes.startLength = model.snake(0).length;
  lanes.opening = opening;
  lanes.pantries = changetype<usize>(lanes.lane(<u32>total));
  lanes.standIn = makeStandIn(lanes, changetype<usize>(lanes.pantry(<u32>total)), scanned);
  const boards = changetype<usize>(lanes.standIn) + STAND_IN_BYTES;
  lanes.origins = boards + lead;
  memory.fill(boards, <u8>Cell.wall | DEADLY, <usize>allBoards);
  return lanes;
}
