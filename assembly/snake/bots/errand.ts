// The careful bot's way to what it wants next: a food by an open side, a key, the back of a crate, or the place where a
// flying apple will be. It is searched afresh for each move, since the twists keep changing the board.

import { kindOf, opposite } from "../../core/grid";
import { Cell, Drift, FLIGHT_TICKS, Move, PieceKind, SetupWord, Strength } from "../../layout";
import { landing } from "../movement";
import { beginSearch, cellAt, enqueue, LONGEST_SEARCH, noteAt, queued } from "../search";
import { Snake, SnakeGame } from "../state";
import { CRATE, findPiece } from "../twists/pieces";
import { isShielded } from "../twists/shields";
import { forecast, isFreeAt } from "./forecast";
import { Bot, findGoal, isWorthEating, setGoal, stepsBetween, stepsToGoal } from "./goal";
import { goodPushes, nearestPiece } from "./pushes";

/** The cells that one search looks at: among a few snakes, and in a crowd. */
const WIDE_SEARCH: u32 = 2000;
const NARROW_SEARCH: u32 = 300;
const CROWD = 8;
const EVERY_PUSH: u32 = 15;
/** A nearer flying apple is simply chased. */
const CHASING_STEPS = 3;

/** What the search is after, besides food: a crate with a bit for each push that is wanted, or one cell. */
let crate: usize = 0;
let pushes: u32 = 0;
let meetingPlace: usize = 0;
/** A food to pass by. */
let shunned: usize = 0;

/** Whether a body on this cell would be in the way of a push. */
function isInLane(game: SnakeGame, cell: usize): bool {
  for (let push = Move.up; push < Move.none; push++) {
    const isOneWay = (pushes & (1 << push)) !== 0 && (pushes & (1 << opposite(push))) === 0;
    if (isOneWay && game.grid.neighbour(crate, push) === cell) return true;
  }
  return false;
}

function isWanted(game: SnakeGame, cell: usize, move: Move, time: i32): bool {
  if (meetingPlace) return cell === meetingPlace;
  if (cell !== crate) return cell !== shunned && isWorthEating(cell) && !isShielded(game, cell, move);
  const front = game.grid.neighbour(crate, move);
  return (pushes & (1 << move)) !== 0 && kindOf(front) !== Cell.food && isFreeAt(game, front, time - 1);
}

/** The first move of a shortest way to what is wanted, which becomes the goal. A note holds a time and a first move. */
function search(game: SnakeGame, snake: Snake, bot: Bot, limit: u32): Move {
  beginSearch(limit);
  enqueue(snake.head, 0);
  for (let i: u32 = 0; i < queued() && queued() < limit; i++) {
    const time = <i32>(noteAt(i) >> 2) + 1;
    const isGhost = <i32>snake.ghostLeft >= time;
    // Straight on comes first, which gives ways with few bends.
    for (let turn = 0; turn < 4; turn++) {
      if (i === 0 && turn === 2) continue;
      const move = (snake.heading + turn) & 3;
      const first = i === 0 ? move : <Move>(noteAt(i) & 3);
      const next = landing(game, cellAt(i), move, isGhost);
      if (isWanted(game, next, move, time)) {
        if (!meetingPlace) setGoal(game.grid, bot, next);
        return first;
      }
      if (kindOf(next) === Cell.food || !isFreeAt(game, next, time) || (pushes && isInLane(game, next))) continue;
      enqueue(next, (time << 2) | first);
    }
  }
  return Move.none;
}

/** After a search that fell short: the first move towards the searched cell that is nearest to the goal. */
function approach(game: SnakeGame, bot: Bot): Move {
  let best: u32 = 1;
  let fewest = i32.MAX_VALUE;
  for (let i: u32 = 1; i < queued(); i++) {
    const steps = stepsToGoal(game.grid, bot, cellAt(i));
    if (steps >= fewest) continue;
    fewest = steps;
    best = i;
  }
  return <Move>(noteAt(best) & 3);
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

/** `Move.none` if nothing can be had for now. While a bot rests, it passes its goal by. */
export function errandMove(game: SnakeGame, snake: Snake, bot: Bot, overdue: u32): Move {
  const grid = game.grid;
  const head = snake.head;
  crate = 0;
  pushes = 0;
  meetingPlace = 0;
  shunned = bot.rest > 0 ? bot.goal : 0;
  if (game.has(SetupWord.crates) && !shunned) pickCrate(game, head, bot, overdue > 1 && (overdue & 1) === 0);
  if (!crate && game.foods === 0) return Move.none;
  const limit = overdue > 0 ? LONGEST_SEARCH : game.snakeCount > CROWD ? NARROW_SEARCH : WIDE_SEARCH;
  forecast(game, snake);
  const move = search(game, snake, bot, limit);
  if (move !== Move.none) {
    bot.rest = 0;
    if (!game.has(SetupWord.flying) || bot.is(Strength.easy) || overdue > 0) return move;
    meetingPlace = interception(game, head, bot.goal);
    const shortCut = meetingPlace ? search(game, snake, bot, limit) : Move.none;
    return shortCut === Move.none ? move : shortCut;
  }
  if (queued() < limit || shunned) return Move.none;
  if (!bot.goal || !isWorthEating(bot.goal)) {
    if (!findGoal(game, bot, grid.xOf(head), grid.yOf(head))) bot.goal = 0;
    if (crate && (!bot.goal || stepsBetween(grid, head, crate) < stepsToGoal(grid, bot, head)))
      setGoal(grid, bot, crate);
  }
  return bot.goal ? approach(game, bot) : Move.none;
}
