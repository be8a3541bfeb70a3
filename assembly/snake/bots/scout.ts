// Where a careful bot heads when its goal lies beyond its search. Heading for the searched cell that is nearest to the goal
// would hold it in the first dead end that is larger than a search. So from there a scout goes ahead along the wall, which
// must lead round to the goal's side, and the bot follows it until it sees a cell that is nearer than any before.
// No wall leads to a portal, so on a level with portals a bot whose meal is overdue floods the board instead.

import { Grid, kindOf, opposite } from "../../core/grid";
import { allocate, release } from "../../core/heap";
import { Cell, Move, SetupWord } from "../../layout";
import { distances, distancesBytes } from "../flood/index";
import { cellAt, LONGEST_SEARCH, queued, wasQueued } from "../search";
import { isSolid, SnakeGame } from "../state";
import { Bot, stepsToGoal } from "./goal";
import { gap } from "./sight";

/** Of the search's entries from `first` on, the one that is nearest to a cell, walls aside. */
function nearestEntry(grid: Grid, first: u32, cell: usize): u32 {
  const x = grid.xOf(cell);
  const y = grid.yOf(cell);
  let nearest = first;
  let fewest = i32.MAX_VALUE;
  for (let i = first; i < queued(); i++) {
    const across = gap(grid.xOf(cellAt(i)), x, grid.width, grid.wraps);
    const steps = abs(across) + abs(gap(grid.yOf(cellAt(i)), y, grid.height, grid.wraps));
    if (steps >= fewest) continue;
    fewest = steps;
    nearest = i;
  }
  return nearest;
}

/** A move from `cell` towards the goal, if all such moves meet a wall. */
function barredMove(grid: Grid, bot: Bot, cell: usize): Move {
  let barred = Move.none;
  for (let move = Move.up; move < Move.none; move++) {
    const next = grid.neighbour(cell, move);
    if (stepsToGoal(grid, bot, next) >= stepsToGoal(grid, bot, cell)) continue;
    if (!isSolid(next)) return Move.none;
    barred = move;
  }
  return barred;
}

// Quarter turns, clockwise.
const RIGHT = 1;
const LEFT = 3;

/** The next move from a cell for one who has come there with `heading`, and keeps a hand on the wall. */
function alongWall(grid: Grid, cell: usize, heading: Move, hand: i32): Move {
  let move = <Move>((heading + hand) & 3);
  for (let turns = 0; turns < 3 && isSolid(grid.neighbour(cell, move)); turns++) move = (move - hand) & 3;
  return move;
}

function isOutOfSight(cell: usize): bool {
  return kindOf(cell) === Cell.empty && !wasQueued(cell);
}

/** The scout keeps the wall on its right, and stays at the edge of what the search has seen. */
function moveScout(grid: Grid, bot: Bot): void {
  let cell = bot.scout;
  let heading = <Move>bot.scoutHeading;
  for (let i: u32 = 0; i < LONGEST_SEARCH && isOutOfSight(cell); i++) {
    const back = grid.neighbour(cell, opposite(heading));
    if (isSolid(back)) break;
    cell = back;
    heading = opposite(alongWall(grid, cell, opposite(heading), LEFT));
  }
  for (let i: u32 = 0; i < LONGEST_SEARCH; i++) {
    const move = alongWall(grid, cell, heading, RIGHT);
    const next = grid.neighbour(cell, move);
    if (isSolid(next) || isOutOfSight(next)) break;
    cell = next;
    heading = move;
  }
  bot.scout = cell;
  bot.scoutHeading = <u8>heading;
}

/** The entry of the latest search to head for. Those from `first` on are ways from the head. */
export function nextStage(grid: Grid, bot: Bot, first: u32): u32 {
  const nearest = nearestEntry(grid, first, bot.goal);
  const steps = stepsToGoal(grid, bot, cellAt(nearest));
  if (steps < <i32>bot.fewestSteps || (!bot.scout && steps === <i32>bot.fewestSteps)) {
    const barred = barredMove(grid, bot, cellAt(nearest));
    bot.fewestSteps = <u16>steps;
    bot.scout = barred === Move.none ? 0 : cellAt(nearest);
    bot.scoutHeading = <u8>((barred + LEFT) & 3);
  }
  if (!bot.scout) return nearest;
  moveScout(grid, bot);
  return nearestEntry(grid, first, bot.scout);
}

/** What `floodedStage` borrows, or 0 if it is never needed: only a level's own portals can be the only way somewhere. */
export function floodBytes(game: SnakeGame): usize {
  return game.has(SetupWord.listedPortals) ? distancesBytes(game) : 0;
}

/** Of the search's entries from `first` on, the one with the shortest way to the goal. 0 if none is known to have a way. */
export function floodedStage(game: SnakeGame, bot: Bot, first: u32): u32 {
  const bytes = floodBytes(game);
  const space = bytes ? allocate(bytes) : 0;
  if (!space) return 0;
  const grid = game.grid;
  distances(game, bot.goalX, bot.goalY, space);
  let nearest: u32 = 0;
  // The -1 of a cell with no way reads as the most steps.
  let fewest = u32.MAX_VALUE;
  for (let i = first; i < queued(); i++) {
    const steps = load<u32>(space + ((<usize>(grid.yOf(cellAt(i)) * grid.width + grid.xOf(cellAt(i)))) << 2));
    if (steps >= fewest) continue;
    fewest = steps;
    nearest = i;
  }
  release(space);
  return nearest;
}
