// The starts and first foods of a fresh game under Battlesnake's rules. Here y counts upwards, as it does there, which
// matters where a side has no middle cell.

import { refuse } from "../../core/fault";
import { Grid } from "../../core/grid";
import { Cell, Fault, Move, SetupWord } from "../../layout";
import { putFood } from "../food";
import { listedHealths, word } from "../setup";
import { laySnakes, revive, spawn, USUAL_LENGTH } from "../spawn";
import { SnakeGame } from "../state";
import { scatterFood } from "./food";

/** The sides of the square boards from which on there are fixed starts for 8 snakes, and for 16. */
const SMALL_SIDE = 7;
const MEDIUM_SIDE = 11;

function cellAt(grid: Grid, x: i32, y: i32): usize {
  return grid.at(x, grid.height - 1 - y);
}

function centreOf(grid: Grid): usize {
  return cellAt(grid, (grid.width - 1) >> 1, (grid.height - 1) >> 1);
}

/** 0 for a board that is not square. */
function sideOf(grid: Grid): i32 {
  return grid.width === grid.height ? grid.width : 0;
}

/** A cell on which a snake may start, if it is free. `luck`, from 0 to 3, is the same for all snakes. */
function drawStart(game: SnakeGame, index: i32, luck: i32): usize {
  const grid = game.grid;
  const side = sideOf(grid);
  const pick = game.random.below(4);
  if (side >= SMALL_SIDE && game.snakeCount <= 8) {
    // Four take the corners and four the middles of the sides, one cell in.
    const isCorner = ((luck + (index >> 2)) & 1) === 0;
    const edge = pick & 1 ? side - 2 : 1;
    const middle = (side - 1) >> 1;
    if (isCorner) return cellAt(grid, edge, pick & 2 ? side - 2 : 1);
    return pick & 2 ? cellAt(grid, edge, middle) : cellAt(grid, middle, edge);
  }
  if (side >= MEDIUM_SIDE) {
    // They go round the quarters of the board, of which each has four places.
    const quarter = luck + index;
    const inset = side / 6;
    const x = pick & 1 ? side / 2 - inset : inset;
    const y = pick & 2 ? side / 2 - inset : inset;
    return cellAt(grid, quarter & 1 ? side - 1 - x : x, quarter & 2 ? side - 1 - y : y);
  }
  // Any cell of one colour of a chessboard, so that heads can meet. The frame stands for the others.
  const x = game.random.below(grid.width);
  const y = game.random.below(grid.height);
  return (x + y) & 1 || cellAt(grid, x, y) === centreOf(grid) ? grid.bytes : cellAt(grid, x, y);
}

/** Whether a step leads away from the middle, from a place that is not on it. */
function isOutward(place: i32, step: i32, middle: i32): bool {
  return (place - middle) * step > 0;
}

/** Diagonally beside a head, further out in at least one direction, and in no corner. */
function putFoodNear(game: SnakeGame, head: usize): void {
  const grid = game.grid;
  const last = grid.width - 1;
  const x = grid.xOf(head);
  const y = last - grid.yOf(head);
  let chosen: usize = 0;
  for (let diagonal = 0, seen = 0; diagonal < 4; diagonal++) {
    const dx = diagonal & 1 ? 1 : -1;
    const dy = diagonal & 2 ? 1 : -1;
    const cell = cellAt(grid, x + dx, y + dy);
    if (load<u8>(cell) !== Cell.empty || ((x + dx) % last === 0 && (y + dy) % last === 0)) continue;
    if ((isOutward(x, dx, last >> 1) || isOutward(y, dy, last >> 1)) && game.random.below(++seen) === 0) chosen = cell;
  }
  if (chosen) putFood(game, chosen);
}

/** The host has checked that the board has a start for each snake. */
function layFreshGame(game: SnakeGame): Fault {
  const luck = game.random.below(4);
  for (let i = 0; i < game.snakeCount; i++) {
    if (!game.makeRoom(game.snake(i), USUAL_LENGTH)) return refuse(Fault.outOfMemory);
    revive(game.snake(i), USUAL_LENGTH - 1);
    let cell = game.grid.bytes;
    while (load<u8>(cell) !== Cell.empty) cell = drawStart(game, i, luck);
    spawn(game, i, cell, Move.up);
  }
  const side = sideOf(game.grid);
  if (side < SMALL_SIDE) {
    scatterFood(game, game.snakeCount);
  } else {
    putFood(game, centreOf(game.grid));
    const hasRoom = game.snakeCount <= 4 || side >= MEDIUM_SIDE;
    for (let i = 0; i < game.snakeCount && hasRoom; i++) putFoodNear(game, game.snake(i).head);
  }
  return Fault.none;
}

/** A game with listed starts begins with no food but the listed. */
export function layBattlesnakes(game: SnakeGame): Fault {
  const fault = game.has(SetupWord.listedStarts) ? laySnakes(game) : layFreshGame(game);
  for (let i = 0; i < game.snakeCount; i++) game.snake(i).health = word(listedHealths(game), i);
  return fault;
}
