// A compact game keeps only what a batch needs, so that a thousand fit the processor's cache. Its board has a margin of
// wall as wide as the vision, shared with its neighbours, so a window is a plain copy. Each body cell says which way
// the body goes on, so there is no ring. The tests check that compact games play exactly as full ones do.

import { Grid, opposite } from "../../core/grid";
import { allocate } from "../../core/heap";
import { Random } from "../../core/random";
import { SCAN_STRIDE } from "../../core/scan";
import { Cell, Move, Seen, SetupWord, StartWord } from "../../layout";
import { BASIC_RULES, firstStart, word } from "../setup";
import { SnakeGame, steer } from "../state";

/** The rules that compact-step.ts plays: moving, eating an apple, dying and winning. */
const COMPACT_RULES: u64 = BASIC_RULES | (1 << SetupWord.goal);
/** The rules that leave nothing at the start to the seed, except where the food lies. */
const FIXED_OPENING_RULES: u64 =
  (BASIC_RULES | (1 << SetupWord.goal)) & ~((1 << SetupWord.obstacles) | (1 << SetupWord.listedApples));

/** Beyond this the margins would waste more than they save. */
const WIDEST_VISION = 16;
/** Observations are written in whole vectors, in rising order, so each spills up to this far into the next. */
export const VECTOR: usize = 16;

/** The low half of a byte on a compact board is what an observation shows. */
export const SEEN_MASK: u8 = 0x0f;
/** A body's way on, or the head's heading. Unshifted, these bits are the offset of its `Way`. */
const WAY_MASK: u32 = 0x30;
/** Set on every cell that kills: walls, and the snake except for a tail that is about to leave. */
export const DEADLY: u8 = 0x80;
export const WAY_BYTES: u32 = 16;

/** A byte for each direction: 1 for all but the way back. */
export function allowedMoves(heading: Move): u32 {
  return rotl<u32>(0x01010100, opposite(heading) * 8);
}

/** The bytes of the four cells beside the head, in the order of `Move`. */
export function aroundHead(head: usize, stride: usize): u32 {
  // One load has the cells to the left and right. Turned by a byte, it has each at its move's place.
  const sides = rotr<u32>(load<u32>(head - 1), 8) & 0xff00ff00;
  return sides | <u32>load<u8>(head - stride) | ((<u32>load<u8>(head + stride)) << 16);
}

/** Moves bit n of four to byte n. */
export function spread(moves: u32): u32 {
  return (moves * 0x204081) & 0x01010101;
}

/** All that a tick would work out from a heading, to look up instead. */
@unmanaged
export class Way {
  /** What one step adds to a cell. */
  step: usize;
  allowed: u32;
  trunkByte: u8;
  headByte: u8;
  /** The first of a byte for each `Move`: the offset of the way that it turns into. */
  private turns: u8;

  @inline turn(move: u32): u32 {
    return load<u8>(changetype<usize>(this) + move, offsetof<Way>("turns"));
  }

  describe(heading: Move, stride: i32): void {
    const offset = heading * WAY_BYTES;
    this.step = (heading & 1 ? 1 : stride) * (heading === Move.right || heading === Move.down ? 1 : -1);
    this.allowed = allowedMoves(heading);
    this.trunkByte = <u8>(offset + Cell.snake) | DEADLY;
    this.headByte = <u8>(offset + Seen.head + heading) | DEADLY;
    for (let move = Move.up; move <= Move.none; move++) {
      store<u8>(changetype<usize>(this) + move, steer(heading, move) * WAY_BYTES, offsetof<Way>("turns"));
    }
  }
}

export function freeTail(tail: usize): void {
  store<u8>(tail, load<u8>(tail) & ~DEADLY);
}

/** The part of a compact game that every tick needs. */
@unmanaged
export class CompactSnake {
  head: usize;
  tail: usize;
  /** The next time on the `clock` at which it uncoils or meets the step limit. */
  due: u32;
  /** The head's way. */
  way: Way;

  @inline get next(): CompactSnake {
    return changetype<CompactSnake>(changetype<usize>(this) + offsetof<CompactSnake>());
  }
}

/** The part that only meals and new episodes need. */
@unmanaged
class Episode extends Random {
  /** When its episode began, and when it is truncated, by the `clock`. */
  startedAt: u32;
  deadline: u32;
  coil: u32;
  score: u32;
  free: u32;
  foods: u32;
  /** The apple that was placed last. */
  food: usize;
}

/** All the compact games of a batch. One more may follow them: see `opening`. */
@unmanaged
export class CompactGames {
  // The four `Way`s lie here.
  private up: v128;
  private right: v128;
  private down: v128;
  private left: v128;
  // These three are kept because V8 would work them out again for each game, but reads a field only once.
  seenMask: v128;
  /** The side of a window. */
  side: usize;
  /** How far a window's first cell lies before the head. */
  corner: usize;
  /** Counts the batch's steps, so that no game has to. It may wrap round. */
  clock: u32;
  stepLimit: u32;
  stride: i32;
  width: i32;
  height: i32;
  boardBytes: usize;
  /** The first game's cell at (0, 0). */
  origins: usize;
  episodes: usize;
  /** Just enough of a game for the rules to draw a free cell from. It is pointed at each game in turn. */
  standIn: SnakeGame;
  startLength: u32;
  /** The index of a game that holds the start without its food, if all episodes share that; otherwise 0. */
  opening: u32;

  @inline way(offset: u32): Way {
    return changetype<Way>(changetype<usize>(this) + offset);
  }

  @inline wayAt(cell: usize): Way {
    return this.way(<u32>load<u8>(cell) & WAY_MASK);
  }

  @inline steer(snake: CompactSnake, move: u32): Way {
    return this.way(snake.way.turn(move));
  }

  @inline snake(index: u32): CompactSnake {
    return changetype<CompactSnake>(changetype<usize>(this) + HEADER_BYTES + <usize>index * offsetof<CompactSnake>());
  }

  @inline episode(index: u32): Episode {
    return changetype<Episode>(this.episodes + <usize>index * offsetof<Episode>());
  }

  @inline origin(index: u32): usize {
    return this.origins + <usize>index * this.boardBytes;
  }

  /** The body cell after this one, towards the head. */
  @inline onward(cell: usize): usize {
    return cell + this.wayAt(cell).step;
  }

  @inline schedule(snake: CompactSnake, episode: Episode): void {
    snake.due = episode.coil > 0 ? this.clock + 1 : episode.deadline;
  }
}

const HEADER_BYTES = (offsetof<CompactGames>() + VECTOR - 1) & ~(VECTOR - 1);
const STAND_IN_BYTES = offsetof<SnakeGame>() + offsetof<Grid>();

function makeStandIn(compact: CompactGames, address: usize, scanned: usize): SnakeGame {
  const game = changetype<SnakeGame>(address);
  game.grid = changetype<Grid>(address + offsetof<SnakeGame>());
  game.grid.width = compact.width;
  game.grid.height = compact.height;
  game.grid.stride = compact.stride;
  game.grid.size = scanned;
  return game;
}

/** Obstacles must leave a free cell with every seed, since a compact game cannot be won at tick 0. */
export function canBeCompact(game: SnakeGame, vision: i32): bool {
  const hasRoom = game.free + game.foods > game.option(SetupWord.obstacles);
  return game.hasOnly(COMPACT_RULES) && hasRoom && vision <= WIDEST_VISION;
}

/** Whether all episodes start alike, except for where the only apple lies. */
function hasOneOpening(game: SnakeGame): bool {
  const hasFixedBody = word(firstStart(game), StartWord.points) > 0;
  return game.hasOnly(FIXED_OPENING_RULES) && hasFixedBody && game.option(SetupWord.foodCount) === 1;
}

/** One allocation, whose boards are all wall as yet. Null when memory has run out. */
export function createCompact(model: SnakeGame, count: u32, vision: i32, stepLimit: u32): CompactGames | null {
  const margin = max(vision, 1);
  const stride = model.grid.width + margin;
  // A count of free cells reads whole blocks, which must not reach the next board.
  const scanned = (<usize>(stride * model.grid.height) + SCAN_STRIDE - 1) & ~(SCAN_STRIDE - 1);
  const boardBytes = max(scanned, <usize>(stride * (model.grid.height + margin)));
  const opening = hasOneOpening(model) ? count : 0;
  const total = <u64>(opening ? count + 1 : count);
  const lead = <usize>(margin * stride + margin);
  const allBoards = total * boardBytes + lead + VECTOR;
  const address = allocate(
    total * (offsetof<CompactSnake>() + offsetof<Episode>()) + HEADER_BYTES + STAND_IN_BYTES + allBoards,
  );
  if (!address) return null;
  const compact = changetype<CompactGames>(address);
  for (let heading = Move.up; heading < Move.none; heading++)
    compact.way(heading * WAY_BYTES).describe(heading, stride);
  compact.seenMask = i8x16.splat(SEEN_MASK);
  compact.side = 2 * vision + 1;
  compact.corner = vision * (stride + 1);
  compact.clock = 0;
  compact.stepLimit = stepLimit;
  compact.stride = stride;
  compact.width = model.grid.width;
  compact.height = model.grid.height;
  compact.boardBytes = boardBytes;
  compact.startLength = model.snake(0).length;
  compact.opening = opening;
  compact.episodes = changetype<usize>(compact.snake(<u32>total));
  compact.standIn = makeStandIn(compact, changetype<usize>(compact.episode(<u32>total)), scanned);
  const boards = changetype<usize>(compact.standIn) + STAND_IN_BYTES;
  compact.origins = boards + lead;
  memory.fill(boards, <u8>Cell.wall | DEADLY, <usize>allBoards);
  return compact;
}
