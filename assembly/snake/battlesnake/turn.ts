// A turn under Battlesnake's rules, which takes the place of the tick in ../rules.ts. Every snake is judged before any
// moves, as there.

import { refuse } from "../../core/fault";
import { kindOf } from "../../core/grid";
import { NOTE_BYTES, reserve } from "../../core/journal";
import { Cause, Cell, Fault, Move, SetupWord, SnakeEvent } from "../../layout";
import { cover, dropSegment, shorten } from "../body";
import { endIfDecided, mostSurvivors } from "../ending";
import { takeFood } from "../food";
import { eats, Snake, SnakeGame } from "../state";
import { collisionFate, earlyFate, healthAfter } from "./fates";
import { spawnFood } from "./food";
import { bury, makeRoomForGraves } from "./graves";

/** Its tail, its meal and its head. */
const NOTES_PER_SNAKE: u32 = 3;

/** `moves` has a byte for each snake, and the game is running. If memory runs out, nothing has changed. */
export function playTurn(game: SnakeGame, moves: usize): Fault {
  aim(game, moves);
  if (!judge(game)) return refuse(Fault.outOfMemory);
  game.passTicks(1);
  const alive = game.alive;
  moveTails(game);
  if (game.alive < alive) removeDead(game);
  moveHeads(game);
  if (game.alive < alive) endIfDecided(game);
  spawnFood(game);
  return Fault.none;
}

/** The way back is a move like any other. With no move, a snake that has no neck goes up. */
function aim(game: SnakeGame, moves: usize): void {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    let move = <Move>load<u8>(moves + i);
    if (move === Move.none) move = snake.count > 1 ? snake.heading : Move.up;
    snake.nextHeading = move;
    const target = game.grid.neighbour(snake.head, move);
    snake.target = target;
    snake.meets = <u8>kindOf(target);
    snake.fate = inline.always(earlyFate(game, snake, target));
  }
}

/** Settles the collisions, and makes room for all that follows from them. False when memory has run out. */
function judge(game: SnakeGame): bool {
  let dying: u32 = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    if (snake.fate === Cause.none) snake.fate = inline.always(collisionFate(game, snake));
    if (snake.fate !== Cause.none) dying += snake.length + 1;
    if (eats(snake) && !game.makeRoom(snake, snake.length + 1)) return false;
  }
  if (dying > 0 && !makeRoomForGraves(game, game.graveCount + dying)) return false;
  const notes = NOTES_PER_SNAKE * game.snakeCount + dying + min(game.option(SetupWord.foodCount), game.field) + 1;
  return !game.isNoting || reserve(game, notes * NOTE_BYTES);
}

function moveTails(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    snake.heading = snake.nextHeading;
    const target = snake.target;
    snake.health = inline.always(healthAfter(game, snake, target));
    if (eats(snake)) {
      snake.score++;
      game.eaten++;
      game.announce(SnakeEvent.ate, i, target);
    }
    if (snake.fate === Cause.none) inline.always(dropSegment(game, snake));
    else kill(game, i);
  }
}

function kill(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  snake.cause = snake.fate;
  game.alive--;
  game.announce(SnakeEvent.died, index, snake.target, snake.cause);
  bury(game, index);
}

function isInTheWay(game: SnakeGame, dead: Snake): bool {
  for (let i = 0; i < game.snakeCount; i++) {
    const target = game.snake(i).target;
    if (game.snake(i).isAlive && kindOf(target) === Cell.snake && game.snake(game.ownerOf(target)) === dead)
      return true;
  }
  return false;
}

/** Those with whom the game ends stay where they were, to be seen, unless the winner moves onto them. */
function removeDead(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (snake.isAlive || snake.count === 0) continue;
    if (kindOf(snake.target) === Cell.food) takeFood(game, snake.target);
    if (game.alive <= mostSurvivors(game) && !isInTheWay(game, snake)) continue;
    snake.diedAt = game.grid.pointOf(snake.head);
    shorten(game, snake, 0);
  }
}

function moveHeads(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    const target = snake.target;
    if (kindOf(target) === Cell.food) takeFood(game, target);
    const heading = snake.heading;
    inline.always(cover(game, i, target, heading));
    if (eats(snake)) snake.coil++;
  }
}
