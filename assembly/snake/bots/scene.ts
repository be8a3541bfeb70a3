// The small model of the board in which `expert` looks ahead: the cells round its head, and when each will be free. It
// holds only what the snake can see, no new food ever falls in it, and its size does not depend on the board's.

import { Grid, kindOf } from "../../core/grid";
import { Cell, FULL_HEALTH, Move, SetupWord } from "../../layout";
import { landing } from "../movement";
import { isHead, isSolid, Snake, SnakeGame } from "../state";
import { isShielded } from "../twists/shields";
import { isMeal } from "./forecast";
import { isWorthEating, stepsBetween } from "./goal";
import { healthOf, tollAt, wayBack } from "./health";
import { isHidden } from "./sight";

const SIDE = 21;
/** On a board that does not fit, a rival that is further off would seem to be trapped by the scene's edge. */
const NEAR_STEPS = 8;
/** A segment that is further from its tail is taken to stay. */
const LONGEST_WAIT: u32 = 250;
export const NEVER = 30_000;
const MOST_BYSTANDERS = 8;

/** A cell of the scene. */
@unmanaged
export class Spot {
  private up: Spot;
  private right: Spot;
  private down: Spot;
  private left: Spot;
  /** The first move that may land here. 1 is the next. */
  freeAt: i32;
  /** The duellist whose body was here last. */
  owner: Duellist | null;
  /** The latest count of the ground that has reached it. */
  countedIn: u32;
  /** The health that a move onto it takes, unless it holds food. */
  toll: i16;
  hasFood: bool;

  @inline beside(move: Move): Spot {
    return load<Spot>(changetype<usize>(this) + ((<usize>move) << 2));
  }
}

@unmanaged
export class Duellist {
  head: Spot;
  wayBack: Move;
  length: i32;
  health: i32;
}

export const SPOT_BYTES: usize = (offsetof<Spot>() + 3) & ~3;
export const MOST_SPOTS = SIDE * SIDE + 1;
const spots = memory.data(MOST_SPOTS * <i32>SPOT_BYTES, 16);
/** The first spot stands for all that is solid or outside the scene. */
export const WALL = changetype<Spot>(spots);

export const us = changetype<Duellist>(memory.data(offsetof<Duellist>(), 4));
export const them = changetype<Duellist>(memory.data(offsetof<Duellist>(), 4));
/** The heads of other snakes. They take ground, but the search does not move them. */
export const bystanders = memory.data(MOST_BYSTANDERS * 4, 4);
export let bystanderCount = 0;
/** Whether bodies never leave a cell. */
export let hasTrails: bool = false;
/** Whether Battlesnake's rules hold: health runs out, and a meal holds the tail up only in the move after it. */
export let hasHealth: bool = false;
/** Whether a goal or a clock lets the higher score win. */
export let isRace: bool = false;

// The part of the board that the scene shows.
let left = 0;
let top = 0;
let columns = 0;
let rows = 0;

function firstShown(middle: i32, side: i32, wraps: bool): i32 {
  if (side <= SIDE) return 0;
  const first = middle - SIDE / 2;
  return wraps ? (first + side) % side : min(max(first, 0), side - SIDE);
}

function cellShown(grid: Grid, column: i32, row: i32): usize {
  const x = left + column;
  const y = top + row;
  return grid.at(x < grid.width ? x : x - grid.width, y < grid.height ? y : y - grid.height);
}

function spotAt(column: i32, row: i32): Spot {
  return changetype<Spot>(spots + <usize>(1 + row * columns + column) * SPOT_BYTES);
}

export function spotOf(grid: Grid, cell: usize): Spot {
  if (isSolid(cell)) return WALL;
  let column = grid.xOf(cell) - left;
  let row = grid.yOf(cell) - top;
  if (column < 0) column += grid.width;
  if (row < 0) row += grid.height;
  return column < columns && row < rows ? spotAt(column, row) : WALL;
}

/** The snake whose head is nearest, walls aside, if it is near enough for a duel. */
function findOpponent(game: SnakeGame, snake: Snake): Snake | null {
  const grid = game.grid;
  let opponent: Snake | null = null;
  let fewest = max(grid.width, grid.height) <= SIDE ? i32.MAX_VALUE : NEAR_STEPS + 1;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = inline.always(cellShown(grid, column, row));
      if (!inline.always(isHead(game, cell)) || cell === snake.head || isHidden(game, cell)) continue;
      const steps = stepsBetween(grid, snake.head, cell);
      if (steps >= fewest) continue;
      fewest = steps;
      opponent = game.snake(game.ownerOf(cell));
    }
  }
  return opponent;
}

function copyCell(game: SnakeGame, cell: usize, spot: Spot): void {
  spot.freeAt = kindOf(cell) === Cell.snake && !isHidden(game, cell) ? NEVER : 0;
  spot.owner = null;
  spot.countedIn = 0;
  spot.hasFood = isMeal(cell) && isWorthEating(cell);
  spot.toll = <i16>max(min(tollAt(game, cell), FULL_HEALTH), -FULL_HEALTH);
  if (spot.toll === FULL_HEALTH && !spot.hasFood) spot.freeAt = NEVER;
  for (let move = Move.up; move < Move.none; move++) {
    const next = inline.always(landing(game, cell, move, false));
    const beside = isShielded(game, next, move) ? WALL : spotOf(game.grid, next);
    store<Spot>(changetype<usize>(spot) + ((<usize>move) << 2), beside);
  }
}

function scheduleBody(game: SnakeGame, snake: Snake, owner: Duellist | null): void {
  // In the dark there is no telling how far a rival's segment is from its tail.
  if (hasTrails || (owner !== us && game.has(SetupWord.dark)) || snake.coil > LONGEST_WAIT) return;
  for (let i = snake.stonesDue; i < min(snake.count, LONGEST_WAIT); i++) {
    const spot = spotOf(game.grid, snake.at(i));
    if (spot === WALL) continue;
    // Two heads cannot swap cells, however short their snakes are.
    spot.freeAt = max(1 + <i32>(snake.coil + i), snake.length === 1 ? 2 : 1);
    spot.owner = owner;
  }
}

function enter(game: SnakeGame, snake: Snake, duellist: Duellist): void {
  duellist.head = spotOf(game.grid, snake.head);
  duellist.wayBack = wayBack(game, snake);
  duellist.health = healthOf(game, snake);
  duellist.length = <i32>snake.length;
  scheduleBody(game, snake, duellist);
}

function addBystander(game: SnakeGame, snake: Snake): void {
  if (bystanderCount === MOST_BYSTANDERS) return;
  store<Spot>(bystanders + ((<usize>bystanderCount) << 2), spotOf(game.grid, snake.head));
  bystanderCount++;
}

/** Sets the scene for a duel of `snake` with its nearest rival, and returns that rival. Null if none is near. */
export function setScene(game: SnakeGame, snake: Snake): Snake | null {
  const grid = game.grid;
  left = firstShown(grid.xOf(snake.head), grid.width, grid.wraps);
  top = firstShown(grid.yOf(snake.head), grid.height, grid.wraps);
  columns = min(grid.width, SIDE);
  rows = min(grid.height, SIDE);
  const opponent = findOpponent(game, snake);
  if (!opponent) return null;
  hasTrails = game.has(SetupWord.trail);
  isRace = game.has(SetupWord.goal) || game.has(SetupWord.sprintMs);
  hasHealth = game.has(SetupWord.battlesnake);
  bystanderCount = 0;
  WALL.freeAt = NEVER;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = inline.always(cellShown(grid, column, row));
      if (isSolid(cell)) continue;
      copyCell(game, cell, spotAt(column, row));
      if (!inline.always(isHead(game, cell)) || isHidden(game, cell)) continue;
      if (cell !== snake.head && cell !== opponent.head) addBystander(game, game.snake(game.ownerOf(cell)));
    }
  }
  enter(game, snake, us);
  enter(game, opponent, them);
  return opponent;
}

/** Makes a duellist's segments stay for `moves` longer, but for those that are gone before move `from`. */
export function delayBody(duellist: Duellist, from: i32, moves: i32): void {
  const end = changetype<usize>(spotAt(0, rows));
  for (let at = spots + SPOT_BYTES; at < end; at += SPOT_BYTES) {
    const spot = changetype<Spot>(at);
    if (spot.owner === duellist && spot.freeAt >= from) spot.freeAt += moves;
  }
}
