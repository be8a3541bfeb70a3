// Choosing one move without a search, in constant time and memory. It steers on huge boards, and elsewhere it is the
// move that is always there to fall back on.

import { kindOf, opposite } from "../../core/grid";
import { HASH_START, mix } from "../../core/hash";
import { Cell, FoodKind, Move } from "../../layout";
import { isLooseTail, landingOf, safeMoves } from "../sight";
import { foodAt, Snake, SnakeGame } from "../state";
import { cycleExit, innerExit, Lanes, outerExit } from "./lanes";

export const NO_GOAL = -1;
/** Where the lanes are broken, one move in this many is the other one, which shakes the snake out of any loop. */
const WHIM = 8;
/** A smaller pocket is a dead end. */
const ROOMY = 32;
const flooded = memory.data(ROOMY * 4);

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

/** How many empty cells `cell` leads to, up to `ROOMY`. */
function roomFrom(game: SnakeGame, snake: Snake, cell: usize): i32 {
  store<usize>(flooded, cell);
  let count = 1;
  for (let next = 0; next < count; next++) {
    for (let way = Move.up; way < Move.none; way++) {
      const to = game.grid.neighbour(load<usize>(flooded + (next << 2)), way);
      if (!isEnterable(snake, to)) continue;
      if (to === snake.tail) return ROOMY;
      let known = count - 1;
      while (known >= 0 && load<usize>(flooded + (known << 2)) !== to) known--;
      if (known < 0) store<usize>(flooded + (count++ << 2), to);
      if (count === ROOMY) return ROOMY;
    }
  }
  return count;
}

/** Whether the head can enter `cell` and go on. On an open board only a food by the odd corner puts that in doubt. */
function leadsOn(game: SnakeGame, snake: Snake, lanes: Lanes, cell: usize): bool {
  if (!isEnterable(snake, cell)) return false;
  if (!lanes.isOpen) return roomFrom(game, snake, cell) === ROOMY;
  if (kindOf(cell) !== Cell.food || game.free + game.foods === 1) return true;
  const exits = lanes.exitsOf(game, cell);
  const grid = game.grid;
  return (
    isEnterable(snake, cell + grid.step(innerExit(exits))) || isEnterable(snake, cell + grid.step(outerExit(exits)))
  );
}

/** The safe move with the most room. */
function swerve(game: SnakeGame, index: i32): Move {
  const snake = game.snake(index);
  const safe = safeMoves(game, index);
  let best = snake.heading;
  let most = 0;
  for (let move = Move.up; move < Move.none; move++) {
    const room = safe & (1 << move) ? roomFrom(game, snake, landingOf(game, snake, move)) : 0;
    if (room <= most) continue;
    most = room;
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
  if (!lanes.isOpen && (mix(HASH_START, game.tick) >> 32) % WHIM === 0) move = otherLane(exits, move);
  // Walls may have cut both of the lanes into a food.
  for (let way = Move.up; !lanes.isOpen && way < Move.none; way++) {
    const cell = head + grid.step(way);
    if (way !== opposite(snake.heading) && isWanted(cell) && leadsOn(game, snake, lanes, cell)) return way;
  }
  for (let tries = 0; tries < 2; tries++) {
    if (move !== opposite(snake.heading) && leadsOn(game, snake, lanes, head + grid.step(move))) return move;
    move = otherLane(exits, move);
  }
  return swerve(game, index);
}
