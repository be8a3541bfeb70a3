// Chooses one move without a search, in constant time and memory. It steers on large open boards, and on small
// ones it is the fallback when no plan is found.

import { kindOf, opposite } from "../../core/grid";
import { Cell, FoodKind, Move } from "../../layout";
import { safeMoves } from "../danger";
import { landingOf } from "../movement";
import { HARMFUL_KINDS, holdsAnyOf, REVERSING_KINDS } from "../specials";
import { bodyByte, isLooseTail, Snake, SnakeGame } from "../state";
import { cycleExit, innerExit, outerExit, Streets } from "./streets";

export const NO_GOAL = -1;
/** A smaller pocket is a dead end. */
const ROOMY = 32;
const flooded = memory.data(ROOMY * 4);

/** The autopilot cannot plan past a food that reverses the snake, and would never fill the board if it chased `shrink`. */
const AVOIDED_KINDS = HARMFUL_KINDS | REVERSING_KINDS | (1 << FoodKind.shrink);

export function isAvoided(cell: usize): bool {
  return holdsAnyOf(cell, AVOIDED_KINDS);
}

export function isWanted(cell: usize): bool {
  return holdsAnyOf(cell, ~AVOIDED_KINDS);
}

function isEnterable(game: SnakeGame, snake: Snake, cell: usize): bool {
  return kindOf(cell) === Cell.empty || isWanted(cell) || isLooseTail(game, snake, cell);
}

/** How many empty cells `cell` leads to, up to `ROOMY`. */
function roomFrom(game: SnakeGame, snake: Snake, cell: usize): i32 {
  store<usize>(flooded, cell);
  let count = 1;
  for (let next = 0; next < count; next++) {
    for (let way = Move.up; way < Move.none; way++) {
      const to = game.grid.neighbour(load<usize>(flooded + (next << 2)), way);
      if (!isEnterable(game, snake, to)) continue;
      if (to === snake.tail) return ROOMY;
      let known = count - 1;
      while (known >= 0 && load<usize>(flooded + (known << 2)) !== to) known--;
      if (known < 0) store<usize>(flooded + (count++ << 2), to);
      if (count === ROOMY) return ROOMY;
    }
  }
  return count;
}

/** Whether the head can enter `cell` and go on. Only a food by the odd corner puts that in doubt. */
function leadsOn(game: SnakeGame, snake: Snake, streets: Streets, cell: usize): bool {
  if (!isEnterable(game, snake, cell)) return false;
  if (kindOf(cell) !== Cell.food || game.free + game.foods === 1) return true;
  const exits = streets.exitsOf(game, cell);
  const grid = game.grid;
  return (
    isEnterable(game, snake, cell + grid.step(innerExit(exits))) ||
    isEnterable(game, snake, cell + grid.step(outerExit(exits)))
  );
}

/** The safe move with the most room, and of those one that eats nothing avoided. */
function swerve(game: SnakeGame, index: i32): Move {
  const snake = game.snake(index);
  const safe = safeMoves(game, index);
  let best = snake.heading;
  let most = 0;
  for (let move = Move.up; move < Move.none; move++) {
    if (!(safe & (1 << move))) continue;
    const cell = landingOf(game, snake, move);
    const room = 2 * roomFrom(game, snake, cell) - i32(isAvoided(cell));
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

/** Of a cell's two streets, the one towards a goal that lies (dx, dy) away. */
function exitTowards(exits: i32, dx: i32, dy: i32): Move {
  const byInner = inline.always(progress(innerExit(exits), dx, dy));
  const byOuter = inline.always(progress(outerExit(exits), dx, dy));
  return select(outerExit(exits), innerExit(exits), byOuter >= max(byInner, 1));
}

function otherExit(exits: i32, move: Move): Move {
  return innerExit(exits) ^ outerExit(exits) ^ move;
}

/**
 * Takes the street towards a point, or with `NO_GOAL` the street of the cycle. Kept up for long enough, the latter draws
 * the whole body onto the cycle, and so comes to every food.
 */
export function greedyMove(game: SnakeGame, index: i32, streets: Streets, goalX: i32, goalY: i32): Move {
  const grid = game.grid;
  const snake = game.snake(index);
  const head = snake.head;
  const exits = streets.exitsOf(game, head);
  let move = cycleExit(exits);
  if (goalX !== NO_GOAL) move = exitTowards(exits, goalX - grid.xOf(head), goalY - grid.yOf(head));
  else if (snake.coil === 0 && isWanted(head + grid.step(otherExit(exits, move)))) move = otherExit(exits, move);
  for (let tries = 0; tries < 2; tries++) {
    if (move !== opposite(snake.heading) && leadsOn(game, snake, streets, head + grid.step(move))) return move;
    move = otherExit(exits, move);
  }
  return swerve(game, index);
}

/**
 * The fast path for the common tick on an open board: a snake with no coil follows a street onto an empty cell. Plays up
 * to `count` ticks, and returns how many. The tests check that it plays as `greedyMove` and the rules do.
 */
export function runGreedy(game: SnakeGame, streets: Streets, goalX: i32, goalY: i32, count: i32): i32 {
  const grid = game.grid;
  const snake = game.snake(0);
  let head = snake.head;
  let heading = snake.heading;
  let x = grid.xOf(head);
  let y = grid.yOf(head);
  let done = 0;
  for (; done < count; done++) {
    const exits = streets.exitsAt(x, y);
    let move = goalX === NO_GOAL ? cycleExit(exits) : inline.always(exitTowards(exits, goalX - x, goalY - y));
    const other = inline.always(otherExit(exits, move));
    let target = head + grid.step(move);
    if (kindOf(head + grid.step(other)) === Cell.food) break;
    if (kindOf(target) === Cell.snake && target !== snake.tail) {
      move = other;
      target = head + grid.step(other);
    }
    if (move === opposite(heading) || (load<u8>(target) !== Cell.empty && target !== snake.tail)) break;
    store<u8>(snake.advance(target), Cell.empty);
    store<u8>(target, bodyByte(move));
    head = target;
    heading = move;
    x += (move & 1) * (2 - move);
    y += (~move & 1) * (move - 1);
  }
  snake.heading = heading;
  if (done > 0) game.passTicks(done);
  return done;
}
