// Puts snakes on the board: with the body that the setup lists, spread evenly, or at random.

import { refuse } from "../core/fault";
import { Grid, kindOf, opposite } from "../core/grid";
import { Cause, Cell, Fault, FoodKind, Move, SetupWord, StartWord } from "../layout";
import { cover } from "./body";
import { landing } from "./movement";
import { drawFreeCell, isNearHead } from "./placement";
import { firstStart, nextStart, pointsOf, word } from "./setup";
import { holdsAnyOf } from "./specials";
import { Snake, SnakeGame } from "./state";
import { isLooseWall } from "./twists/pieces";

export const USUAL_LENGTH: u32 = 3;
export const ROOM_AHEAD = 3;
export const SPAWN_CLEAR_OF_HEADS = 2;
const GUESSES_ALONE = 256;
const GUESSES_IN_COMPANY = 16;

/** Makes it a living snake with no cells yet. */
export function revive(snake: Snake, coil: u32): void {
  snake.first = 0;
  snake.count = 0;
  snake.coil = coil;
  snake.score = 0;
  snake.cause = Cause.none;
  snake.ghostLeft = 0;
  snake.returnsIn = 0;
  snake.diedAt = 0;
  snake.stonesDue = 0;
  snake.ticksUnworn = 0;
  snake.gloom = 0;
}

export function spawn(game: SnakeGame, index: i32, cell: usize, heading: Move): void {
  game.snake(index).heading = heading;
  cover(game, index, cell, heading);
}

export function roomAhead(grid: Grid, from: usize, heading: Move): i32 {
  let room = 0;
  let cell = grid.neighbour(from, heading);
  for (; room < ROOM_AHEAD && cell !== from && kindOf(cell) === Cell.empty; room++)
    cell = grid.neighbour(cell, heading);
  return room;
}

/** A random free cell and heading, with room ahead and no head nearby; on a tight board, the best that was drawn. */
function spawnAnywhere(game: SnakeGame, index: i32): void {
  const perfect = 2 * ROOM_AHEAD + 1;
  let best: usize = 0;
  let bestHeading = Move.up;
  let bestScore = -1;
  for (let left = game.snakeCount > 1 ? GUESSES_IN_COMPANY : GUESSES_ALONE; left > 0 && bestScore < perfect; left--) {
    const cell = drawFreeCell(game, game.grid.origin);
    const heading = <Move>game.random.below(4);
    const score = 2 * roomAhead(game.grid, cell, heading) + (isNearHead(game, cell, SPAWN_CLEAR_OF_HEADS) ? 0 : 1);
    if (score <= bestScore) continue;
    best = cell;
    bestHeading = heading;
    bestScore = score;
  }
  spawn(game, index, best, bestHeading);
}

/** The middle of part `index` of `parts` equal ones. Rounded away from the centre, so that mirrored parts match. */
function middleOf(index: i32, parts: i32, size: i32): i32 {
  const mirror = parts - 1 - index;
  const fromEdge = ((2 * min(index, mirror) + 1) * size - 1) / (2 * parts);
  return index <= mirror ? fromEdge : size - 1 - fromEdge;
}

/** Clockwise round the centre, so that all have the same room and no two face each other. */
function clockwise(right: i32, down: i32): Move {
  if (right < 0 && down >= 0) return Move.up;
  if (right > 0 && down <= 0) return Move.down;
  return down > 0 ? Move.left : Move.right;
}

/** The fewest rows in which the snakes stand no closer side by side than the rows do, within a factor of two. */
function latticeRows(game: SnakeGame): i32 {
  const grid = game.grid;
  let rows = 1;
  while (<i64>(rows * (rows + 1)) * grid.width < <i64>game.snakeCount * grid.height && rows < game.snakeCount) rows++;
  return min(rows, grid.height - 2 * <i32>game.option(SetupWord.border));
}

/** On its place in an even lattice, or anywhere if that is taken. */
function spawnOnLattice(game: SnakeGame, index: i32, rows: i32): void {
  const grid = game.grid;
  const count = <i64>game.snakeCount;
  const inset = <i32>game.option(SetupWord.border);
  const row = <i32>((<i64>index * rows) / count);
  const first = <i32>((count * row + rows - 1) / rows);
  const columns = <i32>((count * (row + 1) + rows - 1) / rows) - first;
  const column = index - first;
  const x = inset + middleOf(column, columns, grid.width - 2 * inset);
  const cell = grid.at(x, inset + middleOf(row, rows, grid.height - 2 * inset));
  if (load<u8>(cell) !== Cell.empty) spawnAnywhere(game, index);
  else spawn(game, index, cell, clockwise(2 * column + 1 - columns, 2 * row + 1 - rows));
}

/** The way from one cell to the next, or `Move.none`. Of several, `preferred` wins and its opposite loses. */
function wayBetween(game: SnakeGame, from: usize, to: usize, preferred: Move): Move {
  for (let turn = 0; turn < 4; turn++) {
    const way = (preferred + (turn ^ (turn >> 1))) & 3;
    if (landing(game, from, way, false) === to) return way;
  }
  return Move.none;
}

function faultOfCovering(game: SnakeGame, index: i32, cell: usize): Fault {
  const kind = kindOf(cell);
  if (isLooseWall(cell) || holdsAnyOf(cell, 1 << FoodKind.key)) return Fault.pieceOnSnake;
  if (kind === Cell.wall) return Fault.bodyOnWall;
  if (kind === Cell.portal) return Fault.bodyOnPortal;
  if (kind === Cell.snake) return game.ownerOf(cell) === index ? Fault.bodyOverlaps : Fault.bodiesOverlap;
  return kind === Cell.food ? Fault.foodOnSnake : Fault.none;
}

function layBody(game: SnakeGame, index: i32, start: usize): Fault {
  const snake = game.snake(index);
  const points = pointsOf(start);
  snake.heading = <Move>word(start, StartWord.heading);
  let way = snake.heading;
  for (let i = <i32>word(start, StartWord.points) - 1; i >= 0; i--) {
    const point = word(points, i);
    const cell = game.grid.atPoint(point);
    const fault = faultOfCovering(game, index, cell);
    if (fault !== Fault.none) return refuse(fault, point);
    if (snake.count > 0) way = wayBetween(game, snake.head, cell, snake.heading);
    if (way === Move.none) return refuse(Fault.bodyNotConnected, point);
    cover(game, index, cell, way);
  }
  return way === opposite(snake.heading) ? refuse(Fault.facesNeck, word(points, 1)) : Fault.none;
}

function layListedSnake(game: SnakeGame, index: i32, start: usize): Fault {
  const givenLength = word(start, StartWord.length);
  const length = givenLength ? givenLength : USUAL_LENGTH;
  const points = word(start, StartWord.points);
  if (!game.makeRoom(game.snake(index), length)) return refuse(Fault.outOfMemory);
  revive(game.snake(index), length - max(points, 1));
  if (points > 0) {
    const fault = layBody(game, index, start);
    if (fault !== Fault.none) return fault;
  } else {
    if (game.free === 0) return refuse(Fault.noRoomToStart);
    spawnAnywhere(game, index);
  }
  // Under Battlesnake's rules a snake that fills the board still has its last meal coiled on its tail.
  const isTooLong = givenLength > game.field && !game.has(SetupWord.battlesnake);
  return isTooLong ? refuse(Fault.startTooLong, game.field) : Fault.none;
}

export function laySnakes(game: SnakeGame): Fault {
  const listed = <i32>game.option(SetupWord.listedStarts);
  let start = firstStart(game);
  for (let i = 0; i < listed; i++) {
    const fault = layListedSnake(game, i, start);
    if (fault !== Fault.none) return fault;
    start = nextStart(start);
  }
  if (listed === game.snakeCount) return Fault.none;
  if (<u32>(game.snakeCount - listed) > game.free) return refuse(Fault.tooManySnakes, listed + game.free);
  const rows = latticeRows(game);
  for (let i = listed; i < game.snakeCount; i++) {
    if (!game.makeRoom(game.snake(i), USUAL_LENGTH)) return refuse(Fault.outOfMemory);
    revive(game.snake(i), USUAL_LENGTH - 1);
    if (game.has(SetupWord.isLevel)) spawnAnywhere(game, i);
    else spawnOnLattice(game, i, rows);
  }
  return Fault.none;
}
