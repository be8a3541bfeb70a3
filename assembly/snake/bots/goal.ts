// What a bot remembers, which food it is after, and how it gets there.

import { Grid, opposite } from "../../core/grid";
import { findMasked } from "../../core/scan";
import { Cell, Move, SetupWord, Strength } from "../../layout";
import { nearestIndexedFood } from "../food-index";
import { landing } from "../movement";
import { beginSearch, cellAt, enqueue, noteAt, queued } from "../search";
import { HARMFUL_KINDS, holdsAnyOf } from "../specials";
import { Snake, SnakeGame } from "../state";
import { isFloor } from "./room";
import { gap } from "./sight";

const NEARBY = 24;
/** Further off, only this many rows with food in them are read, so the food that is found may not be the nearest. */
const FAR_ROWS = 12;
export const LONGEST_REST: u32 = 8;
export const ROUTE_MOVES = 31;
const FULL_ROUTE: u64 = 1 << 62;

/** What a bot remembers between ticks. It is checked against the board before use, so it survives a restore. */
@unmanaged
export class Bot {
  /** The next moves of a planned route, two bits each under a leading 1; at most 1 when there are none. */
  route: u64;
  /** The cell from which the route goes on. */
  routeFrom: usize;
  /** The cell of the food that it is after, or 0. */
  goal: usize;
  goalX: u16;
  goalY: u16;
  /** Ticks until it looks for food again. */
  rest: u8;
  /** Moves on the way to this goal that led away from it. */
  detours: u8;
  /** How many searches for this goal have fallen short. Each is twice as wide as the last. */
  effort: u8;
  /** Ticks since a goal was last eaten, by anyone. It wraps round. */
  hunger: u8;
  strength: u8;
  /** Whether the quick rules have left its meal overdue. */
  isLost: bool;
  /** Ticks that it has spent on this meal. */
  fasting: u32;
  /** The cell of the scout of scout.ts, or 0, and the fewest steps from the goal that a search has come. */
  scout: usize;
  fewestSteps: u16;
  scoutHeading: u8;

  @inline forgetGoal(): void {
    this.goal = 0;
    this.route = 0;
    this.detours = 0;
    this.effort = 0;
    this.hunger = 0;
    this.isLost = false;
    this.fasting = 0;
  }

  /** A distant food is looked at in every fourth tick, which is as quick as a person would be. */
  @inline checksGoal(game: SnakeGame, index: i32): bool {
    return ((<i32>game.tick + index) & 3) === 0;
  }

  /** Nobody can be trapped or killed in a peaceful game, so there is nothing to search for. */
  @inline searches(game: SnakeGame): bool {
    return this.is(Strength.expert) && !game.has(SetupWord.peaceful);
  }

  /** `expert` does all that `hard` does. */
  @inline get isKeen(): bool {
    return <Strength>this.strength >= Strength.hard;
  }

  @inline is(strength: Strength): bool {
    return <Strength>this.strength === strength;
  }
}

export function isWorthEating(cell: usize): bool {
  return holdsAnyOf(cell, ~HARMFUL_KINDS);
}

/** A meal that takes longer than this is overdue. */
export function mealTicks(game: SnakeGame, snake: Snake): u32 {
  return 3 * <u32>(game.grid.width + game.grid.height) + 3 * snake.length;
}

/**
 * A food within `reach` steps, in the first `rowsLeft` rows that have any; or 0. It stops once no other can be less than
 * half as far.
 */
function scanRows(game: SnakeGame, x: i32, y: i32, reach: i32, rowsLeft: i32): usize {
  const grid = game.grid;
  let nearest: usize = 0;
  for (let i = 0; (i + 1) >> 1 < min(nearest ? (reach + 1) >> 1 : reach, grid.height) && rowsLeft > 0; i++) {
    const rows = (i + 1) >> 1;
    const row = i & 1 ? y - rows : y + rows;
    if (<u32>row >= <u32>grid.height || !load<u16>(game.foodInRow + ((<usize>row) << 1))) continue;
    rowsLeft--;
    const middle = grid.at(x, row);
    for (let cell = middle - <usize>min(x, reach - rows); ; cell++) {
      const end = middle + <usize>min(grid.width - x, reach - rows);
      cell = findMasked(cell, end, <u8>Cell.mask, <u8>Cell.food);
      if (cell >= end) break;
      const steps = rows + abs(<i32>(cell - middle));
      if (steps >= reach || !isWorthEating(cell)) continue;
      reach = steps;
      nearest = cell;
    }
  }
  return nearest;
}

export function setGoal(grid: Grid, bot: Bot, cell: usize): void {
  if (cell === bot.goal) return;
  bot.goal = cell;
  bot.scout = 0;
  bot.fewestSteps = u16.MAX_VALUE;
  bot.goalX = <u16>grid.xOf(cell);
  bot.goalY = <u16>grid.yOf(cell);
}

/** Sets the goal to a food near (x, y), walls aside. False if it saw none. */
export function findGoal(game: SnakeGame, bot: Bot, x: i32, y: i32): bool {
  const grid = game.grid;
  if (game.foods === 0) return false;
  let cell = game.foodIndex ? nearestIndexedFood(game, x, y, ~HARMFUL_KINDS) : scanRows(game, x, y, NEARBY, 2 * NEARBY);
  if (!cell) cell = scanRows(game, x, y, grid.width + grid.height, FAR_ROWS);
  if (cell) setGoal(grid, bot, cell);
  return cell !== 0;
}

export function stepsBetween(grid: Grid, from: usize, to: usize): i32 {
  const across = gap(grid.xOf(from), grid.xOf(to), grid.width, grid.wraps);
  return abs(across) + abs(gap(grid.yOf(from), grid.yOf(to), grid.height, grid.wraps));
}

export function stepsToGoal(grid: Grid, bot: Bot, cell: usize): i32 {
  const across = gap(grid.xOf(cell), bot.goalX, grid.width, grid.wraps);
  return abs(across) + abs(gap(grid.yOf(cell), bot.goalY, grid.height, grid.wraps));
}

/**
 * Searches `limit` cells for the shortest way to any food, which becomes the goal. Failing that, the route leads to the
 * cell that is nearest to the goal, and it returns false. Each note holds the entry before it and the move from there.
 */
export function planRoute(game: SnakeGame, bot: Bot, head: usize, heading: Move, limit: u32): bool {
  beginSearch(limit);
  enqueue(head, heading);
  let end: u32 = 0;
  for (; end < queued() && !isWorthEating(cellAt(end)); end++) {
    // Straight on comes first, which gives routes with few bends.
    for (let turn = 0; turn < 4 && queued() < limit; turn++) {
      const move = (noteAt(end) + turn) & 3;
      if (end === 0 && move === opposite(heading)) continue;
      const next = inline.always(landing(game, cellAt(end), move, false));
      if (isFloor(next) && !holdsAnyOf(next, HARMFUL_KINDS)) inline.always(enqueue(next, (end << 2) | move));
    }
  }
  const foundFood = end < queued();
  if (foundFood) {
    setGoal(game.grid, bot, cellAt(end));
  } else {
    let fewest = i32.MAX_VALUE;
    for (let i = --end; i > 0; i--) {
      const steps = stepsToGoal(game.grid, bot, cellAt(i));
      if (steps >= fewest) continue;
      fewest = steps;
      end = i;
    }
  }
  let route: u64 = 1;
  for (; end > 0; end = noteAt(end) >> 2) {
    // Of a long route only the start fits: its far end is pushed out under the leading 1.
    const longer = (route << 2) | (noteAt(end) & 3);
    route = route < FULL_ROUTE ? longer : FULL_ROUTE | (longer & (FULL_ROUTE - 1));
  }
  bot.route = route;
  bot.routeFrom = head;
  return foundFood;
}
