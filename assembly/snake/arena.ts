// The rule `arena`: a dead snake turns into food, and comes back somewhere else after a while.

import { isWithin } from "../core/snapshot";
import { Cell, Move, SetupWord, SnakeEvent, Status } from "../layout";
import { vacateTail } from "./body";
import { putFood, takeFood } from "./food";
import { findSpot, isNearHead } from "./placement";
import { ROOM_AHEAD, revive, roomAhead, SPAWN_CLEAR_OF_HEADS, spawn, USUAL_LENGTH } from "./spawn";
import { Snake, SnakeGame } from "./state";
import { forgetApple } from "./twists/apples";

const RETURN_TICKS: u32 = 20;

/** Turns a dead snake's body into apples, and starts the countdown to its return. */
export function awaitReturn(game: SnakeGame, snake: Snake): void {
  while (snake.count > 0) {
    const cell = snake.tail;
    vacateTail(game, snake);
    // Only every second cell from the head. With all of them, each return would add matter until the board was full.
    if (snake.count % 2 === 0 && load<u8>(cell) === Cell.empty) putFood(game, cell);
  }
  snake.returnsIn = RETURN_TICKS;
}

function roomiestHeading(game: SnakeGame, cell: usize, first: Move): Move {
  let best = first;
  for (let turn = 1; turn < 4; turn++) {
    const heading = (first + turn) & 3;
    if (roomAhead(game.grid, cell, heading) > roomAhead(game.grid, cell, best)) best = heading;
  }
  return best;
}

function isQuiet(game: SnakeGame, cell: usize): bool {
  const room = roomAhead(game.grid, cell, roomiestHeading(game, cell, Move.up));
  return room === ROOM_AHEAD && !isNearHead(game, cell, SPAWN_CLEAR_OF_HEADS);
}

function anywhere(_game: SnakeGame, _cell: usize): bool {
  return true;
}

/** Any free cell, or else an apple's, which is taken away; 0 if there is neither. */
function clearAnyCell(game: SnakeGame): usize {
  if (game.free > 0) return findSpot(game, anywhere);
  const cell = findSpot(game, anywhere, <u8>Cell.food);
  if (!cell) return 0;
  takeFood(game, cell);
  forgetApple(game, cell);
  return cell;
}

/** Counts down for the dead of an arena, and brings back those that are due. One that finds no cell tries again. */
export function returnDead(game: SnakeGame): void {
  // A search that has failed is not repeated in this tick.
  let hasQuiet = true;
  let hasRoom = true;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (snake.returnsIn === 0) continue;
    if (snake.returnsIn > 1) {
      snake.returnsIn--;
      continue;
    }
    let cell: usize = hasQuiet ? findSpot(game, isQuiet) : 0;
    hasQuiet = cell !== 0;
    if (!cell && hasRoom) cell = clearAnyCell(game);
    hasRoom = cell !== 0;
    if (!cell) continue;
    revive(snake, USUAL_LENGTH - 1);
    spawn(game, i, cell, roomiestHeading(game, cell, <Move>game.random.below(4)));
    game.alive++;
    game.announce(SnakeEvent.returned, i, cell);
  }
}

/** For a snake that has left the board. */
export function hasValidCountdown(draft: SnakeGame, snake: Snake): bool {
  if (!draft.has(SetupWord.arena)) return snake.returnsIn === 0;
  return isWithin(snake.returnsIn, i32(draft.status === Status.running), RETURN_TICKS);
}
