// Checks that the game in a snapshot has all that the rules, the fast paths, the bots and the host take for granted.
// Each check holds after every tick, so a new rule must keep it true or change it. A rule's own checks are in its file.

import { Grid, opposite } from "../core/grid";
import { copyFields, isWithin } from "../core/snapshot";
import {
  Cause,
  Cell,
  DETAIL_SHIFT,
  EventWord,
  FoodKind,
  FULL_HEALTH,
  GHOST_TICKS,
  Move,
  PieceKind,
  POINT_MASK,
  POINT_SHIFT,
  SetupWord,
  SnakeEvent,
  StartWord,
  Status,
} from "../layout";
import { hasValidCountdown } from "./arena";
import { hasValidGraves } from "./battlesnake/graves";
import { hasValidClocks } from "./clock";
import { hasValidOutcome } from "./ending";
import { hasValidFood } from "./food";
import { landing } from "./movement";
import { hasValidPortals } from "./portals";
import { firstStart, nextStart, word } from "./setup";
import { isSparse } from "./sparse";
import { USUAL_LENGTH } from "./spawn";
import { hasValidSpecials } from "./specials";
import { bodyByte, headingAt, NOBODY, SNAKE_NUMBER_BYTES, Snake, SnakeGame } from "./state";
import { hasValidPieces, hasValidTwistNumbers, hideSolids, showSolids } from "./twists/memory";
import { countPieces } from "./twists/pieces";
import { STOCKING_RULES } from "./twists/stock";
import { claimCell, MARK, markCells, markOccupants } from "./validate-grid";
import { hasValidWalls } from "./walls";

/** Each snake's cell count and length come before the board, so that all room is found before anything is changed. */
export const SIZE_BYTES: usize = 8;

/** The numbers of the snake that is being checked. */
const snake = changetype<Snake>(memory.data(offsetof<Snake>(), 8));

/** Through portals, edges and, where there may be ghosts, walls. After a flip, the way may lead only backwards. */
function isJoined(draft: SnakeGame, from: usize, to: usize): bool {
  const heading = headingAt(to);
  const mayBeGhost = draft.hasSpecials;
  // The tunnel that it took has gone, and so may the chest, crate or stone that it passed over.
  if (draft.has(SetupWord.tunnels) || (mayBeGhost && draft.hasAny(STOCKING_RULES))) return true;
  return landing(draft, from, heading, mayBeGhost) === to || landing(draft, to, opposite(heading), mayBeGhost) === from;
}

/**
 * Claims the cells whose offsets lie from `start` to `end`, for as long as each is one plain step from the one before.
 * Returns where it stopped. Without a call in it, V8 keeps the loop in registers.
 */
function claimSteps(grid: Grid, start: usize, end: usize): usize {
  const bytes = grid.bytes;
  const size = grid.size;
  let previous = load<usize>(start - 4);
  let at = start;
  for (; at < end; at += 4) {
    const offset = load<usize>(at);
    if (offset >= size) break;
    // Less the byte of a body, a heading is all that may be left.
    const heading = rotr<u32>(<u32>load<u8>(bytes + offset) - MARK - Cell.snake, DETAIL_SHIFT);
    if (heading >= <u32>Move.none || previous + grid.step(heading) !== offset) break;
    store<u8>(bytes + offset, bodyByte(heading));
    previous = offset;
  }
  return at;
}

/** `offsets` lists its cells, tail first. */
function claimBody(draft: SnakeGame, offsets: usize, count: u32): bool {
  const grid = draft.grid;
  const end = offsets + ((<usize>count) << 2);
  for (let at = offsets; at < end; at = claimSteps(grid, at + 4, end)) {
    const cell = grid.bytes + load<usize>(at);
    if (load<usize>(at) >= grid.size || !claimCell(cell, Cell.snake)) return false;
    if (at > offsets && !isJoined(draft, grid.bytes + load<usize>(at - 4), cell)) return false;
  }
  return true;
}

function isValidCause(draft: SnakeGame, cause: Cause): bool {
  return isWithin(cause, Cause.wall, draft.has(SetupWord.battlesnake) ? Cause.hazard : Cause.headOn);
}

function hasValidHealth(draft: SnakeGame): bool {
  return draft.has(SetupWord.battlesnake)
    ? isWithin(snake.health, i32(snake.isAlive), FULL_HEALTH)
    : snake.health === 0;
}

/** The dead stay on the board only when the game ends with them. */
function hasValidLife(draft: SnakeGame): bool {
  if (snake.isAlive) return snake.count > 0 && snake.returnsIn === 0 && snake.diedAt === 0;
  if (!isValidCause(draft, snake.cause) || draft.has(SetupWord.peaceful)) return false;
  const isRunning = draft.status === Status.running;
  if (snake.count > 0) return !isRunning && snake.returnsIn === 0 && snake.diedAt === 0;
  return (
    snake.coil === 0 &&
    hasValidCountdown(draft, snake) &&
    <i32>(snake.diedAt & POINT_MASK) < draft.grid.width &&
    <i32>(snake.diedAt >> POINT_SHIFT) < draft.grid.height
  );
}

function hasValidSnakes(draft: SnakeGame, sizes: usize, snakes: usize): bool {
  let numbers = snakes;
  let start = firstStart(draft);
  let alive = 0;
  for (let i = 0; i < draft.snakeCount; i++) {
    // Play makes no coil longer than a start's, so a snapshot cannot ask for more memory than its options and its size do.
    let firstLength = USUAL_LENGTH;
    if (<u32>i < draft.option(SetupWord.listedStarts)) {
      firstLength = max(firstLength, word(start, StartWord.length));
      start = nextStart(start);
    }
    const size = sizes + <usize>i * SIZE_BYTES;
    const offsets = numbers + SNAKE_NUMBER_BYTES;
    copyFields(snake.numbers, numbers, SNAKE_NUMBER_BYTES);
    snake.count = load<u32>(size);
    const isValid =
      snake.coil < firstLength &&
      snake.length === load<u32>(size, 4) &&
      isWithin(snake.heading, Move.up, Move.left) &&
      isWithin(snake.ghostLeft, 0, draft.hasSpecials && snake.isAlive ? GHOST_TICKS : 0) &&
      hasValidLife(draft) &&
      hasValidHealth(draft) &&
      hasValidTwistNumbers(draft, snake) &&
      claimBody(draft, offsets, snake.count);
    if (!isValid) return false;
    alive += i32(snake.isAlive);
    numbers = offsets + ((<usize>snake.count) << 2);
  }
  return alive === draft.alive;
}

const WITHOUT_ACTOR: u32 =
  (1 << SnakeEvent.expired) |
  (1 << SnakeEvent.built) |
  (1 << SnakeEvent.timeUp) |
  (1 << SnakeEvent.broke) |
  (1 << SnakeEvent.crumbled);

function isValidEvent(draft: SnakeGame, index: u32): bool {
  const type = draft.eventWord(index, EventWord.type);
  const actor = draft.eventWord(index, EventWord.actor);
  const value = draft.eventWord(index, EventWord.value);
  const hasActor = (WITHOUT_ACTOR & (1 << type)) === 0;
  // A snake may run into the frame.
  const margin = i32(type === SnakeEvent.died || type === SnakeEvent.waited);
  return (
    isWithin(type, SnakeEvent.ate, SnakeEvent.crumbled) &&
    (hasActor ? isWithin(actor, 0, draft.snakeCount - 1) : actor === NOBODY) &&
    isWithin(draft.eventWord(index, EventWord.x), -margin, draft.grid.width - 1 + margin) &&
    isWithin(draft.eventWord(index, EventWord.y), -margin, draft.grid.height - 1 + margin) &&
    (type === SnakeEvent.died ? isValidCause(draft, value) : isWithin(value, 0, FoodKind.count - 1))
  );
}

/** `draft` has the options of `game`. `sizes`, `board` and `snakes` are those parts of the snapshot. */
export function isValid(draft: SnakeGame, game: SnakeGame, sizes: usize, board: usize, snakes: usize): bool {
  for (let i: u32 = 0; i < draft.eventCount; i++) if (!isValidEvent(draft, i)) return false;
  let bodyCells: u32 = 0;
  for (let i = 0; i < draft.snakeCount; i++) bodyCells += load<u32>(sizes + <usize>i * SIZE_BYTES);
  if (!hasValidClocks(draft) || !hasValidOutcome(draft) || !hideSolids(draft)) return false;
  const listed = bodyCells + draft.specialCount + 2 * draft.portalPairs + countPieces(draft, PieceKind.key);
  if (!(isSparse(draft) ? markOccupants(draft, board, listed) : markCells(draft, game.grid, listed))) return false;
  showSolids(draft);
  return (
    hasValidWalls(draft, game) &&
    hasValidPortals(draft, game) &&
    hasValidPieces(draft) &&
    hasValidSpecials(draft) &&
    hasValidFood(draft, draft.hasAny(STOCKING_RULES | (1 << SetupWord.battlesnake))) &&
    (draft.has(SetupWord.battlesnake) ? hasValidGraves(draft) : draft.graveCount === 0) &&
    hasValidSnakes(draft, sizes, snakes)
  );
}
