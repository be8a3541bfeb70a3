// What becomes of the dead: they leave the board, and in an arena they turn into food and come back.

import { Cell, Move, SetupWord, SnakeEvent } from "../layout";
import { CLEAR_OF_HEADS, hatch, ROOM_AHEAD, renew, roomAhead, USUAL_LENGTH } from "./births";
import { vacateTail } from "./body";
import { putFood, takeFood } from "./food";
import { findSpot, isNearHead } from "./spots";
import { Snake, SnakeGame } from "./state";

export const RETURN_TICKS: u32 = 20;

/** A dead snake stays where it was, but for a tail whose cell a survivor takes: that segment is coiled on the next. */
export function yieldTail(game: SnakeGame, snake: Snake): void {
  if (snake.count === 1) snake.diedAt = game.grid.pointOf(snake.head);
  else snake.coil++;
  vacateTail(game, snake);
}

function remove(game: SnakeGame, snake: Snake, leavesFood: bool): void {
  snake.diedAt = game.grid.pointOf(snake.head);
  snake.coil = 0;
  while (snake.count > 0) {
    const cell = snake.tail;
    vacateTail(game, snake);
    // Every second cell from the head: with all of them, an arena would gain matter at each return and fill up.
    if (leavesFood && snake.count % 2 === 0 && load<u8>(cell) === Cell.empty) putFood(game, cell);
  }
}

/** Takes away those that died in this tick. */
export function removeDead(game: SnakeGame): void {
  const isArena = game.option(SetupWord.arena) !== 0;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    // One that has already yielded its only cell is known by the countdown that it lacks.
    if (snake.isAlive || snake.returnsIn > 0) continue;
    if (snake.count > 0) remove(game, snake, isArena);
    if (isArena) snake.returnsIn = RETURN_TICKS;
  }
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
  return room === ROOM_AHEAD && !isNearHead(game, cell, CLEAR_OF_HEADS);
}

function anywhere(_game: SnakeGame, _cell: usize): bool {
  return true;
}

/** Any free cell, or else an apple's, which is taken away; 0 if there is neither. */
function clearAnyCell(game: SnakeGame): usize {
  if (game.free > 0) return findSpot(game, anywhere);
  const cell = findSpot(game, anywhere, <u8>Cell.food);
  if (cell) takeFood(game, cell);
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
    renew(snake, USUAL_LENGTH - 1);
    hatch(game, i, cell, roomiestHeading(game, cell, <Move>game.random.below(4)));
    game.alive++;
    game.announce(SnakeEvent.returned, i, cell);
  }
}
