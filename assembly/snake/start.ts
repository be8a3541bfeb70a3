// Lays out the board at tick 0 from the setup.

import { refuse } from "../core/fault";
import { kindOf, opposite } from "../core/grid";
import { allocate, release } from "../core/heap";
import { Cell, Fault, FoodKind, Move, SEALED, SetupWord, StartWord } from "../layout";
import { hatchAnywhere, hatchSpread, latticeRows, renew, USUAL_LENGTH } from "./births";
import { cover } from "./body";
import { endIfCovered } from "./ending";
import { layLevel, layOpenBoard } from "./field";
import { putFood, restock } from "./food";
import { scatterPortals, scatterWalls } from "./scatter";
import { fillScents } from "./scent";
import { firstStart, listedApples, listedSpecials, nextStart, pointsOf, word } from "./setup";
import { landing } from "./sight";
import { LISTED_LIFETIMES, putSpecial } from "./specials";
import { NOBODY, SnakeGame } from "./state";

/** Food in a sealed room is left out. */
function layFood(game: SnakeGame, point: u32, kind: FoodKind): Fault {
  const cell = game.grid.atPoint(point);
  if (kindOf(cell) === Cell.wall) return refuse(Fault.foodOnWall, point);
  if (kindOf(cell) === Cell.portal) return refuse(Fault.foodOnPortal, point);
  if (kindOf(cell) === Cell.food) return refuse(Fault.foodTwice, point);
  if (load<u8>(cell) === SEALED) return Fault.none;
  if (kind === FoodKind.apple) putFood(game, cell);
  else putSpecial(game, cell, kind, LISTED_LIFETIMES);
  return Fault.none;
}

function layFoods(game: SnakeGame): Fault {
  const apples = listedApples(game);
  const specials = listedSpecials(game);
  memory.fill(game.foodInRow, 0, (<usize>game.grid.height) << 1);
  fillScents(game, false);
  let fault = Fault.none;
  for (let i: u32 = 0; i < game.option(SetupWord.listedApples) && fault === Fault.none; i++) {
    fault = layFood(game, word(apples, i), FoodKind.apple);
  }
  for (let i: u32 = 0; i < game.option(SetupWord.listedSpecials) && fault === Fault.none; i++) {
    fault = layFood(game, word(specials, 2 * i), <FoodKind>word(specials, 2 * i + 1));
  }
  return fault;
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
  renew(game.snake(index), length - max(points, 1));
  if (points > 0) {
    const fault = layBody(game, index, start);
    if (fault !== Fault.none) return fault;
  } else {
    if (game.free === 0) return refuse(Fault.noRoomToStart);
    hatchAnywhere(game, index);
  }
  return givenLength > game.field ? refuse(Fault.startTooLong, game.field) : Fault.none;
}

function laySnakes(game: SnakeGame): Fault {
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
    renew(game.snake(i), USUAL_LENGTH - 1);
    if (game.option(SetupWord.isLevel)) hatchAnywhere(game, i);
    else hatchSpread(game, i, rows);
  }
  return Fault.none;
}

function layBoard(game: SnakeGame): Fault {
  if (!game.option(SetupWord.isLevel)) {
    game.portalPairs = 0;
    layOpenBoard(game);
    return Fault.none;
  }
  const queue = allocate((<u64>(game.grid.width * game.grid.height)) << 2);
  if (!queue) return refuse(Fault.outOfMemory);
  game.portalPairs = 0;
  const fault = layLevel(game, queue);
  release(queue);
  return fault;
}

function restartCounts(game: SnakeGame): void {
  game.free = game.field;
  game.foods = 0;
  game.specialCount = 0;
  game.eaten = 0;
  game.alive = game.snakeCount;
  game.winner = NOBODY;
  game.msLeft = game.option(SetupWord.sprintMs);
  game.pace = FoodKind.apple;
  game.paceLeft = 0;
}

/**
 * A setup that passes once passes with every seed, since all that is left to chance takes what room there is. Only a
 * level needs memory the next time, and it asks before anything is changed.
 */
export function reset(game: SnakeGame, seed: u32): Fault {
  let fault = layBoard(game);
  if (fault !== Fault.none) return fault;
  game.restart(seed);
  restartCounts(game);
  fault = layFoods(game);
  if (fault === Fault.none) fault = laySnakes(game);
  if (fault !== Fault.none) return fault;
  scatterPortals(game);
  scatterWalls(game, game.option(SetupWord.obstacles), false);
  restock(game);
  endIfCovered(game);
  // The limits on the options bound the cost of laying out.
  game.work = 0;
  return Fault.none;
}
