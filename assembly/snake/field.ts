// Lays out the walls and portals of the setup, and finds the field among them.

import { refuse } from "../core/fault";
import { Grid, kindOf } from "../core/grid";
import { Cell, Fault, Move, SEALED, SetupWord, StartWord } from "../layout";
import { addPortals } from "./portals";
import { firstStart, listedPortals, listedWalls, nextStart, pointsOf, word } from "./setup";
import { landing } from "./sight";
import { SnakeGame } from "./state";

function layBorder(grid: Grid): void {
  grid.fill(0, 0, grid.width, 1, <u8>Cell.wall);
  grid.fill(0, grid.height - 1, grid.width, 1, <u8>Cell.wall);
  grid.fill(0, 0, 1, grid.height, <u8>Cell.wall);
  grid.fill(grid.width - 1, 0, 1, grid.height, <u8>Cell.wall);
}

/** A board that is not a level is all field, but for its border. */
export function layOpenBoard(game: SnakeGame): void {
  const grid = game.grid;
  const inset = 2 * <i32>game.option(SetupWord.border);
  grid.clear();
  if (inset) layBorder(grid);
  game.field = (grid.width - inset) * (grid.height - inset);
}

function layPortals(game: SnakeGame): Fault {
  const grid = game.grid;
  const points = listedPortals(game);
  for (let i: u32 = 0; i < 2 * game.option(SetupWord.listedPortals); i++) {
    const cell = grid.atPoint(word(points, i));
    if (kindOf(cell) === Cell.wall) return refuse(Fault.portalOnWall, word(points, i));
    if (kindOf(cell) === Cell.portal) return refuse(Fault.portalTwice, word(points, i));
    store<u8>(cell, Cell.portal);
    if (i & 1) addPortals(game, grid.atPoint(word(points, i - 1)), cell);
  }
  return Fault.none;
}

function join(game: SnakeGame, queue: usize, cell: usize): void {
  if (load<u8>(cell) !== SEALED) return;
  store<u8>(cell, Cell.empty);
  store<usize>(queue + ((<usize>game.field) << 2), cell);
  game.field++;
}

/** Unseals all the floor that can be reached from the starts. */
function flood(game: SnakeGame, queue: usize): void {
  game.field = 0;
  let start = firstStart(game);
  for (let left = game.option(SetupWord.listedStarts); left > 0; left--) {
    for (let i: u32 = 0; i < word(start, StartWord.points); i++) {
      join(game, queue, game.grid.atPoint(word(pointsOf(start), i)));
    }
    start = nextStart(start);
  }
  for (let i: u32 = 0; i < game.field; i++) {
    for (let way = Move.up; way < Move.none; way++) join(game, queue, landing(game, word(queue, i), way, false));
  }
}

/** `queue` has room for a word for each cell. */
export function layLevel(game: SnakeGame, queue: usize): Fault {
  const grid = game.grid;
  grid.clear();
  grid.fill(0, 0, grid.width, grid.height, <u8>SEALED);
  if (game.option(SetupWord.border)) layBorder(grid);
  for (let i: u32 = 0; i < game.option(SetupWord.listedWalls); i++) {
    store<u8>(grid.atPoint(word(listedWalls(game), i)), Cell.wall);
  }
  const fault = layPortals(game);
  if (fault === Fault.none) flood(game, queue);
  return fault;
}
