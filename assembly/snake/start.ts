// Lays out the board at tick 0 from the setup.

import { refuse } from "../core/fault";
import { kindOf } from "../core/grid";
import { allocate, release } from "../core/heap";
import { Cell, Fault, FoodKind, Move, SEALED, SetupWord, StartWord } from "../layout";
import { layBattlesnakes } from "./battlesnake/start";
import { endIfCovered } from "./ending";
import { putFood, restock } from "./food";
import { resetFoodIndex } from "./food-index";
import { landing } from "./movement";
import { layListedPortals, scatterPortals } from "./portals";
import { firstStart, listedApples, listedSpecials, nextStart, pointsOf, word } from "./setup";
import { clearBoard } from "./sparse";
import { laySnakes } from "./spawn";
import { clearSpecials, LISTED_LIFETIMES, putSpecial } from "./specials";
import { NOBODY, SnakeGame } from "./state";
import { giveListedApplesTraits, layListedPieces, restockWithCare, STOCKING_RULES } from "./twists/stock";
import { innerCells, layObstacles, layWalls } from "./walls";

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

/** A board that is not a level is all field, except for its border. */
function layOpenBoard(game: SnakeGame): Fault {
  clearBoard(game);
  game.portalPairs = 0;
  game.field = innerCells(game);
  return Fault.none;
}

/** A level's field is the floor that its starts can reach. The rest stays sealed. */
function layLevel(game: SnakeGame): Fault {
  const grid = game.grid;
  const queue = allocate((<u64>(grid.width * grid.height)) << 2);
  if (!queue) return refuse(Fault.outOfMemory);
  game.portalPairs = 0;
  grid.clear();
  grid.fill(0, 0, grid.width, grid.height, <u8>SEALED);
  layWalls(game);
  const fault = layListedPortals(game);
  if (fault === Fault.none) flood(game, queue);
  release(queue);
  return fault;
}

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
  resetFoodIndex(game, false);
  let fault = Fault.none;
  for (let i: u32 = 0; i < game.option(SetupWord.listedApples) && fault === Fault.none; i++) {
    fault = layFood(game, word(apples, i), FoodKind.apple);
  }
  for (let i: u32 = 0; i < game.option(SetupWord.listedSpecials) && fault === Fault.none; i++) {
    fault = layFood(game, word(specials, 2 * i), <FoodKind>word(specials, 2 * i + 1));
  }
  return fault;
}

function restartCounts(game: SnakeGame): void {
  game.free = game.field;
  game.foods = 0;
  clearSpecials(game);
  game.eaten = 0;
  game.alive = game.snakeCount;
  game.winner = NOBODY;
  game.msLeft = game.option(SetupWord.sprintMs);
  game.pace = FoodKind.apple;
  game.paceLeft = 0;
  game.pieceCount = 0;
  game.stoneCount = 0;
  game.cratesOwed = 0;
  game.graveCount = 0;
}

/** The snakes, and then all that chance puts down round them. */
function populate(game: SnakeGame): Fault {
  const fault = laySnakes(game);
  if (fault !== Fault.none) return fault;
  scatterPortals(game);
  layObstacles(game);
  giveListedApplesTraits(game);
  if (game.hasAny(STOCKING_RULES)) restockWithCare(game);
  else restock(game);
  endIfCovered(game);
  return Fault.none;
}

/**
 * A setup that is valid with one seed is valid with all, because random placements make do with the room there is.
 * After the first time only a level allocates, and it does so before changing anything.
 */
export function reset(game: SnakeGame, seed: u32): Fault {
  let fault = game.has(SetupWord.isLevel) ? layLevel(game) : layOpenBoard(game);
  if (fault !== Fault.none) return fault;
  game.restart(seed);
  restartCounts(game);
  fault = layFoods(game);
  if (fault === Fault.none) fault = layListedPieces(game);
  if (fault === Fault.none) fault = game.has(SetupWord.battlesnake) ? layBattlesnakes(game) : populate(game);
  // The limits on the options bound the cost of laying out.
  game.work = 0;
  return fault;
}
