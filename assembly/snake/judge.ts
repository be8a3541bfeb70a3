// The first half of a tick: each living snake gets a target and a fate. Nothing on the board changes yet, so every head
// is judged against the same picture and the order of the snakes cannot matter.

import { kindOf } from "../core/grid";
import { Cause, Cell, SetupWord } from "../layout";
import { claimOn, forgetClaims } from "./claims";
import { isLooseTail, isSolid, landingOf } from "./sight";
import { NOBODY, Snake, SnakeGame, steer } from "./state";

export function eats(snake: Snake): bool {
  return snake.meets === Cell.food;
}

/** False when memory has run out for a snake that may grow. */
function aim(game: SnakeGame, moves: usize): bool {
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    const heading = steer(snake.heading, load<u8>(moves + i));
    snake.nextHeading = heading;
    snake.target = inline.always(landingOf(game, snake, heading));
    snake.meets = <i16>kindOf(snake.target);
    if (eats(snake) && snake.length > snake.mask && !game.makeRoom(snake, snake.length + 1)) return false;
  }
  return true;
}

function fateOf(game: SnakeGame, snake: Snake): Cause {
  const target = snake.target;
  if (snake.meets === Cell.empty || snake.meets === Cell.food) return Cause.none;
  if (isSolid(target)) return Cause.wall;
  const owner = game.snake(game.ownerOf(target));
  if (!isLooseTail(owner, target) || eats(owner)) return owner === snake ? Cause.self : Cause.snake;
  const swaps = owner !== snake && owner.length === 1 && snake.length === 1 && owner.target === snake.head;
  return swaps ? Cause.headOn : Cause.none;
}

/** The longest snake so far keeps the claim on a cell, even if an equal has doomed it. */
function contest(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  const target = snake.target;
  const claim = inline.always(claimOn(game, target));
  if (load<i32>(claim) !== NOBODY) {
    const rival = game.snake(load<i32>(claim));
    if (snake.length >= rival.length) rival.fate = Cause.headOn;
    if (snake.length <= rival.length) {
      snake.fate = Cause.headOn;
      return;
    }
  }
  store<i32>(claim, index);
}

/** The snake that is to take the cell of this one's tail, and survive; or null. */
export function followerOf(game: SnakeGame, snake: Snake): Snake | null {
  if (!game.claims) return null;
  const index = load<i32>(claimOn(game, snake.tail));
  return index !== NOBODY && game.snake(index).fate === Cause.none ? game.snake(index) : null;
}

/** A snake that waits keeps its tail in place, so the one behind it waits too, and so on down the queue. */
function holdUpFollowers(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    if (game.snake(i).fate === Cause.none) continue;
    let follower = followerOf(game, game.snake(i));
    while (follower) {
      follower.fate = Cause.snake;
      follower = followerOf(game, follower);
    }
  }
}

/** False, with nothing changed that the rules can see, when memory has run out. */
export function judge(game: SnakeGame, moves: usize): bool {
  if (!aim(game, moves)) return false;
  if (game.snakeCount === 1) {
    if (game.snake(0).isAlive) game.snake(0).fate = fateOf(game, game.snake(0));
    return true;
  }
  forgetClaims(game);
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    snake.fate = inline.always(fateOf(game, snake));
    if (snake.fate === Cause.none || snake.fate === Cause.headOn) contest(game, i);
  }
  if (game.option(SetupWord.peaceful)) holdUpFollowers(game);
  return true;
}
