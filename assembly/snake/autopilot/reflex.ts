// Choosing one move without a search, in constant time and memory. It steers on huge boards, and elsewhere it is the
// move that is always there to fall back on.

import { kindOf, opposite } from "../../core/grid";
import { Cell, FoodKind, Move } from "../../layout";
import { isLooseTail, landingOf, safeMoves } from "../sight";
import { foodAt, Snake, SnakeGame } from "../state";
import { cycleExit, innerExit, Lanes, outerExit } from "./lanes";

export const NO_GOAL = -1;

/** Poison costs score, and a flip sends the snake off from wherever its tail happens to be. */
export function isShunned(cell: usize): bool {
  return kindOf(cell) === Cell.food && (foodAt(cell) === FoodKind.poison || foodAt(cell) === FoodKind.flip);
}

export function isWanted(cell: usize): bool {
  return kindOf(cell) === Cell.food && !isShunned(cell);
}

function isEnterable(snake: Snake, cell: usize): bool {
  return kindOf(cell) === Cell.empty || isWanted(cell) || isLooseTail(snake, cell);
}

/** Whether the head can enter `cell` and leave it by a lane. Only by the corner of an odd board is that in doubt. */
function leadsOn(game: SnakeGame, snake: Snake, lanes: Lanes, cell: usize): bool {
  if (!isEnterable(snake, cell)) return false;
  if (kindOf(cell) !== Cell.food ? lanes.isOpen : game.free + game.foods === 1) return true;
  const exits = lanes.exitsOf(game, cell);
  const grid = game.grid;
  return (
    isEnterable(snake, cell + grid.step(innerExit(exits))) || isEnterable(snake, cell + grid.step(outerExit(exits)))
  );
}

/** The safe move with the most ways on from it. */
function swerve(game: SnakeGame, index: i32): Move {
  const snake = game.snake(index);
  const safe = safeMoves(game, index);
  let best = snake.heading;
  let most = -1;
  for (let move = Move.up; move < Move.none; move++) {
    if (!(safe & (1 << move))) continue;
    const cell = landingOf(game, snake, move);
    let ways = 0;
    for (let way = Move.up; way < Move.none; way++) ways += i32(isEnterable(snake, game.grid.neighbour(cell, way)));
    if (ways <= most) continue;
    most = ways;
    best = move;
  }
  return best;
}

/** How far the goal lies in the direction of a move; negative if it lies behind. */
function progress(move: Move, dx: i32, dy: i32): i32 {
  const along = select(dx, dy, (move & 1) !== 0);
  return select(along, -along, ((move + 1) & 2) !== 0);
}

/** Of a cell's two lanes, the one towards a goal that lies (dx, dy) away. */
export function laneTowards(exits: i32, dx: i32, dy: i32): Move {
  const byInner = inline.always(progress(innerExit(exits), dx, dy));
  const byOuter = inline.always(progress(outerExit(exits), dx, dy));
  return select(outerExit(exits), innerExit(exits), byOuter >= max(byInner, 1));
}

export function otherLane(exits: i32, move: Move): Move {
  return innerExit(exits) ^ outerExit(exits) ^ move;
}

/**
 * Takes the lane towards a point, or with `NO_GOAL` the lane of the cycle. Kept up for long enough, the latter draws
 * the whole body onto the cycle, and so comes to every food.
 */
export function reflex(game: SnakeGame, index: i32, lanes: Lanes, goalX: i32, goalY: i32): Move {
  const grid = game.grid;
  const snake = game.snake(index);
  const head = snake.head;
  const exits = lanes.exitsOf(game, head);
  let move = cycleExit(exits);
  if (goalX !== NO_GOAL) move = laneTowards(exits, goalX - grid.xOf(head), goalY - grid.yOf(head));
  else if (snake.coil === 0 && isWanted(head + grid.step(otherLane(exits, move)))) move = otherLane(exits, move);
  for (let tries = 0; tries < 2; tries++) {
    if (move !== opposite(snake.heading) && leadsOn(game, snake, lanes, head + grid.step(move))) return move;
    move = otherLane(exits, move);
  }
  return swerve(game, index);
}
