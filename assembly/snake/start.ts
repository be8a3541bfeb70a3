// Lays out the board at tick 0 from the setup.

import { refuse } from "../core/fault";
import { Grid, kindOf, opposite } from "../core/grid";
import { Cause, Cell, Fault, Move, SetupWord, StartWord } from "../layout";
import { drawFreeCell, putFood, restock } from "./food";
import { checkWin } from "./rules";
import { bodyByte, Snake, SnakeGame } from "./state";

const ROOM_AHEAD = 3;
const START_GUESSES = 256;

function word(list: usize, index: u32): u32 {
  return load<u32>(list + ((<usize>index) << 2));
}

function layWalls(game: SnakeGame): void {
  const grid = game.grid;
  const width = grid.width;
  const height = grid.height;
  grid.clear();
  game.field = width * height;
  if (!game.option(SetupWord.border)) return;
  grid.fill(0, 0, width, 1, <u8>Cell.wall);
  grid.fill(0, height - 1, width, 1, <u8>Cell.wall);
  grid.fill(0, 0, 1, height, <u8>Cell.wall);
  grid.fill(width - 1, 0, 1, height, <u8>Cell.wall);
  game.field = (width - 2) * (height - 2);
}

function layFood(game: SnakeGame): Fault {
  const count = game.option(SetupWord.foodPoints);
  memory.fill(game.foodInRow, 0, (<usize>game.grid.height) << 1);
  for (let i: u32 = 0; i < count; i++) {
    const point = word(game.setup, game.setupWords - count + i);
    const cell = game.grid.atPoint(point);
    if (kindOf(cell) === Cell.wall) return refuse(Fault.foodOnWall, point);
    if (kindOf(cell) === Cell.food) return refuse(Fault.foodTwice, point);
    putFood(game, cell);
  }
  return Fault.none;
}

function cover(game: SnakeGame, snake: Snake, cell: usize, heading: Move): void {
  store<u8>(cell, bodyByte(heading));
  snake.push(cell);
  game.free--;
}

/** The way from one cell to the next, or `Move.none`. Where a narrow wrapping board has two, `preferred` wins. */
function wayBetween(grid: Grid, from: usize, to: usize, preferred: Move): Move {
  for (let turn = 0; turn < 4; turn++) {
    const way = (preferred + turn) & 3;
    if (grid.neighbour(from, way) === to) return way;
  }
  return Move.none;
}

function layBody(game: SnakeGame, snake: Snake, points: usize, count: u32): Fault {
  const grid = game.grid;
  let way = snake.heading;
  for (let i = <i32>count - 1; i >= 0; i--) {
    const point = word(points, i);
    const cell = grid.atPoint(point);
    if (kindOf(cell) === Cell.wall) return refuse(Fault.bodyOnWall, point);
    if (kindOf(cell) === Cell.snake) return refuse(Fault.bodyOverlaps, point);
    if (kindOf(cell) === Cell.food) return refuse(Fault.foodOnSnake, point);
    if (snake.count > 0) way = wayBetween(grid, snake.head, cell, snake.heading);
    if (way === Move.none) return refuse(Fault.bodyNotConnected, point);
    cover(game, snake, cell, way);
  }
  return way === opposite(snake.heading) ? refuse(Fault.facesNeck, word(points, 1)) : Fault.none;
}

function roomAhead(grid: Grid, from: usize, heading: Move): i32 {
  let room = 0;
  let cell = grid.neighbour(from, heading);
  for (; room < ROOM_AHEAD && cell !== from && kindOf(cell) === Cell.empty; room++)
    cell = grid.neighbour(cell, heading);
  return room;
}

/** A random cell and heading with room ahead; on a board too tight for that, the roomiest that was drawn. */
function drawStart(game: SnakeGame, snake: Snake): Fault {
  if (game.free === 0) return refuse(Fault.noRoomToStart);
  let best: usize = 0;
  let bestRoom = -1;
  for (let guess = 0; guess < START_GUESSES && bestRoom < ROOM_AHEAD; guess++) {
    const cell = drawFreeCell(game, game.grid.origin);
    const heading = <Move>game.random.below(4);
    const room = roomAhead(game.grid, cell, heading);
    if (room <= bestRoom) continue;
    best = cell;
    bestRoom = room;
    snake.heading = heading;
  }
  cover(game, snake, best, snake.heading);
  return Fault.none;
}

function laySnake(game: SnakeGame, snake: Snake, start: usize): Fault {
  const length = word(start, StartWord.length);
  const points = word(start, StartWord.points);
  if (length > game.field) return refuse(Fault.startTooLong, game.field);
  if (!game.makeRoom(snake, length)) return refuse(Fault.outOfMemory);
  snake.first = 0;
  snake.count = 0;
  snake.heading = <Move>word(start, StartWord.heading);
  snake.coil = length - max(points, 1);
  snake.score = 0;
  snake.cause = Cause.none;
  return points ? layBody(game, snake, start + StartWord.count * 4, points) : drawStart(game, snake);
}

/** A setup that passes once passes with every seed, and takes no more memory the next time. */
export function reset(game: SnakeGame, seed: u32): Fault {
  game.restart(seed);
  layWalls(game);
  game.free = game.field;
  game.foods = 0;
  game.eaten = 0;
  let fault = layFood(game);
  let start = game.setup + SetupWord.count * 4;
  for (let i = 0; i < game.snakeCount && fault === Fault.none; i++) {
    fault = laySnake(game, game.snake(i), start);
    start += (<usize>(StartWord.count + word(start, StartWord.points))) << 2;
  }
  if (fault !== Fault.none) return fault;
  restock(game);
  checkWin(game);
  return Fault.none;
}
