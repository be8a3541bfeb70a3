// The careful bot's way to what it wants next: a food by an open side, a key, the back of a crate, or the place where a
// flying apple will be. A short way is searched afresh for each move, since the twists keep changing the board.

import { kindOf, opposite } from "../../core/grid";
import { Cell, Drift, FLIGHT_TICKS, FULL_HEALTH, Move, PieceKind, SetupWord, Strength } from "../../layout";
import { landing } from "../movement";
import { beginSearch, cellAt, enqueue, LONGEST_SEARCH, noteAt, queued } from "../search";
import { holdsAnyOf, reversingKinds } from "../specials";
import { isSolid, Snake, SnakeGame } from "../state";
import { exitOf } from "../twists/apples";
import { CRATE, findPiece } from "../twists/pieces";
import { isShielded } from "../twists/shields";
import { forecast, forecastWay, isFreeAt, LONGEST_WALK, movesAfterWay, passOver } from "./forecast";
import { Bot, findGoal, isWorthEating, mealTicks, ROUTE_MOVES, setGoal, stepsBetween, stepsToGoal } from "./goal";
import { canWaitForFood, damageAt, healthOf, tollAt, wayBack } from "./health";
import { goodPushes, nearestPiece } from "./pushes";
import { floodedStage, nextStage } from "./scout";

/** The cells that one search looks at: among a few snakes, and in a crowd. */
const WIDE_SEARCH: u32 = 2000;
const NARROW_SEARCH: u32 = 300;
export const CROWD = 8;
const EVERY_PUSH: u32 = 15;
/** A nearer flying apple is simply chased. */
const CHASING_STEPS = 3;

/** A way keeps off so many cells of a lane. */
const LANE_CELLS = 32;
/** A note holds the time at which its cell is reached, the entry before it, and the move from there. */
const TIME_SHIFT = 16;

// What the search is after, besides food: a crate with a bit for each push that is wanted, or one cell.
let crate: usize = 0;
let pushes: u32 = 0;
let meetingPlace: usize = 0;
/** A food to pass by. */
let shunned: usize = 0;
/** Whether the way may lead through hazards, and whether it is only to lead out of them. */
let bravesHazards = false;
let flees = false;
/** A byte for each entry of the search: the snake's health there. */
const healths = memory.data(LONGEST_SEARCH + 8);

// What it found: a cell, and the note of the step onto it.
let found: usize = 0;
let lastStep: u32 = 0;
/** The head's entry. Those before it are lanes. */
let root: u32 = 0;

function timeOf(note: u32): i32 {
  return <i32>(note >> TIME_SHIFT);
}

function entryBefore(note: u32): u32 {
  return (note & ((1 << TIME_SHIFT) - 1)) >> 2;
}

function firstMove(step: u32): Move {
  let note = step;
  while (entryBefore(note) !== root) note = noteAt(entryBefore(note));
  return <Move>(note & 3);
}

function isWanted(game: SnakeGame, cell: usize, move: Move, time: i32): bool {
  if (flees) return damageAt(game, cell) <= 0 && isFreeAt(game, cell, time);
  if (meetingPlace) return cell === meetingPlace;
  if (cell !== crate) return cell !== shunned && isWorthEating(cell) && !isShielded(game, cell, move);
  const front = game.grid.neighbour(crate, move);
  return (pushes & (1 << move)) !== 0 && kindOf(front) !== Cell.food && isFreeAt(game, front, time - 1);
}

/** Keeps the way off a straight line of cells, so that the body cannot cut it. */
function keepLane(game: SnakeGame, head: usize, from: usize, way: Move, cells: i32): void {
  let cell = game.grid.neighbour(from, way);
  for (let i = 0; i < cells && cell !== head && !isSolid(cell); i++) {
    enqueue(cell, 0);
    cell = game.grid.neighbour(cell, way);
  }
}

/** Queues the cell that was found from an entry, unless the snake's health forbids it. */
function goOn(game: SnakeGame, entry: u32): void {
  if (game.has(SetupWord.battlesnake)) {
    const toll = tollAt(game, found);
    const health = min(<i32>load<u8>(healths + entry) - toll, FULL_HEALTH);
    if (health <= 0 || (toll > 1 && !bravesHazards)) return;
    store<u8>(healths + queued(), health);
  }
  enqueue(found, lastStep);
}

/** Looks for a shortest way to what is wanted, with a lane kept ahead of the crate, and one from `exit` if that is not 0. */
function search(game: SnakeGame, snake: Snake, limit: u32, laneCells: i32, exit: usize = 0, way: Move = Move.up): bool {
  forecast(game, snake);
  beginSearch(limit);
  if (exit) keepLane(game, snake.head, exit, way, LANE_CELLS);
  for (let push = Move.up; push < Move.none; push++) {
    if (pushes & (1 << push) && !(pushes & (1 << opposite(push)))) keepLane(game, snake.head, crate, push, laneCells);
  }
  root = queued();
  enqueue(snake.head, snake.heading);
  store<u8>(healths + root, healthOf(game, snake));
  for (let i = root; i < queued() && queued() < limit; i++) {
    const time = timeOf(noteAt(i)) + 1;
    const isGhost = <i32>snake.ghostLeft >= time;
    // Straight on comes first, which gives ways with few bends.
    for (let turn = 0; turn < 4; turn++) {
      if (turn === 2 && (i > root || wayBack(game, snake) !== Move.none)) continue;
      const move = <Move>((noteAt(i) + turn) & 3);
      found = landing(game, cellAt(i), move, isGhost);
      lastStep = (time << TIME_SHIFT) | (i << 2) | move;
      if (isWanted(game, found, move, time)) return true;
      if (kindOf(found) !== Cell.food && isFreeAt(game, found, time)) goOn(game, i);
    }
  }
  return false;
}

/** Whether the snake would have `wanted` moves left at the end of the way that was found. */
function leadsOn(game: SnakeGame, snake: Snake, wanted: i32): bool {
  const end = timeOf(lastStep);
  // Too much may change on a long way, and a tail leaves room behind it for a flip.
  if (end > LONGEST_WALK || (end > 1 && holdsAnyOf(found, reversingKinds(game)))) return true;
  forecastWay(game, snake, found, end);
  for (let i = entryBefore(lastStep); i !== root; i = entryBefore(noteAt(i))) passOver(cellAt(i), timeOf(noteAt(i)));
  return movesAfterWay(game, snake, <Move>(lastStep & 3), found, end, wanted) >= wanted;
}

/** The shortest way often fences in its own end. So this tries ways that leave an exit on each side, and then other food. */
function findSaferWay(game: SnakeGame, snake: Snake, limit: u32, wanted: i32): bool {
  const goal = found;
  for (let way = Move.up; way < Move.none; way++) {
    if (search(game, snake, limit, 1, exitOf(game, goal), way) && leadsOn(game, snake, wanted)) return true;
  }
  shunned = goal;
  return game.foods > 1 && search(game, snake, limit, 1) && leadsOn(game, snake, wanted);
}

/**
 * The first move of a long way, whose start the bot then keeps to. That spares searches, and they could disagree for ever
 * about a food that lies just at their edge.
 */
function setOut(game: SnakeGame, bot: Bot, head: usize, step: u32): Move {
  const moves = min((timeOf(step) + 1) >> 1, ROUTE_MOVES);
  bot.route = 1;
  for (let note = step; timeOf(note) > 0; note = noteAt(entryBefore(note))) {
    if (timeOf(note) <= moves) bot.route = (bot.route << 2) | (note & 3);
  }
  return followRoute(game, bot, head);
}

function followRoute(game: SnakeGame, bot: Bot, head: usize): Move {
  const move = <Move>(bot.route & 3);
  bot.route >>= 2;
  bot.routeFrom = landing(game, head, move, false);
  return move;
}

/** After a search that fell short: the first move of the next stage of the way. */
function approach(game: SnakeGame, snake: Snake, bot: Bot, isOverdue: bool): Move {
  const head = snake.head;
  const grid = game.grid;
  if (!bot.goal || !isWorthEating(bot.goal)) {
    if (!findGoal(game, bot, grid.xOf(head), grid.yOf(head))) bot.goal = 0;
    const isCrateNearer = crate !== 0 && (!bot.goal || stepsBetween(grid, head, crate) < stepsToGoal(grid, bot, head));
    if (isCrateNearer) setGoal(grid, bot, crate);
    if (!bot.goal) return Move.none;
  }
  // A long way is no reason to take risks.
  bot.fasting = min(bot.fasting, mealTicks(game, snake));
  const flooded = isOverdue ? floodedStage(game, bot, root + 1) : 0;
  return setOut(game, bot, head, noteAt(flooded ? flooded : nextStage(grid, bot, root + 1)));
}

/** The first cell of a flying apple's straight course that a head could be at in time, or 0 if it is best chased. */
function interception(game: SnakeGame, head: usize, apple: usize): usize {
  const grid = game.grid;
  const flier = findPiece(game, apple, PieceKind.apple);
  if (!flier || stepsBetween(grid, head, apple) <= CHASING_STEPS) return 0;
  let cell = apple;
  for (let time = FLIGHT_TICKS; time < stepsBetween(grid, head, cell); time += FLIGHT_TICKS) {
    const beside = grid.neighbour(cell, flier.drift & Drift.left ? Move.left : Move.right);
    if (load<u8>(beside) !== Cell.empty) break;
    const next = grid.neighbour(beside, flier.drift & Drift.up ? Move.up : Move.down);
    if (load<u8>(next) !== Cell.empty) break;
    cell = next;
  }
  return cell === apple ? 0 : cell;
}

/** A bot keeps to its crate. One that is overdue also tries any push, which at worst breaks the crate and brings another. */
function pickCrate(game: SnakeGame, head: usize, bot: Bot, isDesperate: bool): void {
  const hasCrate = bot.goal !== 0 && load<u8>(bot.goal) === CRATE && !isDesperate;
  crate = hasCrate ? bot.goal : nearestPiece(game, PieceKind.crate, head);
  if (crate) pushes = isDesperate ? EVERY_PUSH : goodPushes(game, crate);
}

/** The first move of the shortest way out of the hazards, if the snake is among them. */
function leaveHazards(game: SnakeGame, snake: Snake, limit: u32): Move {
  bravesHazards = true;
  flees = damageAt(game, snake.head) > 0;
  return flees && search(game, snake, limit, 0) ? firstMove(lastStep) : Move.none;
}

/** `Move.none` if nothing can be had for now with `wanted` moves to spare. */
export function errandMove(game: SnakeGame, snake: Snake, bot: Bot, overdue: u32, wanted: i32): Move {
  const isOnRoute = bot.route > 1 && bot.goal !== 0 && bot.routeFrom === snake.head;
  if (isOnRoute && (isWorthEating(bot.goal) || load<u8>(bot.goal) === CRATE)) return followRoute(game, bot, snake.head);
  bot.route = 0;
  bravesHazards = false;
  flees = false;
  crate = 0;
  pushes = 0;
  meetingPlace = 0;
  shunned = 0;
  if (game.has(SetupWord.crates)) pickCrate(game, snake.head, bot, overdue > 1 && (overdue & 1) === 0);
  const hasHazards = game.has(SetupWord.listedHazards);
  if (!crate && game.foods === 0 && !hasHazards) return Move.none;
  const limit = overdue > 0 ? LONGEST_SEARCH : game.snakeCount > CROWD ? NARROW_SEARCH : WIDE_SEARCH;
  let isFound = search(game, snake, limit, LANE_CELLS);
  // Lanes may fence the head off from the crate, and yet leave it more room than a search, as through a portal.
  const mayBeFenced = pushes !== 0 && (queued() < limit || overdue > 0);
  if (!isFound && mayBeFenced) isFound = search(game, snake, limit, 1) || search(game, snake, limit, 0);
  if (!isFound && hasHazards && queued() < limit && !canWaitForFood(game, snake)) {
    bravesHazards = true;
    isFound = search(game, snake, limit, 0);
  }
  if (!isFound) return queued() < limit ? leaveHazards(game, snake, limit) : approach(game, snake, bot, overdue > 0);
  if (!leadsOn(game, snake, wanted) && !findSaferWay(game, snake, limit, wanted))
    return leaveHazards(game, snake, limit);
  setGoal(game.grid, bot, found);
  if (timeOf(lastStep) > 2 * ROUTE_MOVES) return setOut(game, bot, snake.head, lastStep);
  const move = firstMove(lastStep);
  if (!game.has(SetupWord.flying) || bot.is(Strength.easy) || overdue > 0) return move;
  meetingPlace = interception(game, snake.head, found);
  return meetingPlace && search(game, snake, limit, 1) ? firstMove(lastStep) : move;
}
