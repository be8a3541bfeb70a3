// Which moves would kill. Nothing here changes the game.

import { kindOf, opposite } from "../core/grid";
import { Cause, Cell, Move, SetupWord, Status } from "../layout";
import { dangerOf } from "./battlesnake/fates";
import { landingOf } from "./movement";
import { isLooseTail, Snake, SnakeGame } from "./state";
import { kindMet } from "./twists/phases";

/** What a snake's head would meet at `target`, which is where `move` lands. */
export function meeting(game: SnakeGame, snake: Snake, move: Move, target: usize): Cell {
  return game.pieces ? kindMet(game, target, move, snake.ghostLeft > 0) : kindOf(target);
}

function mayEat(game: SnakeGame, snake: Snake): bool {
  for (let move = Move.up; move < Move.none; move++) {
    if (move === opposite(snake.heading)) continue;
    if (meeting(game, snake, move, landingOf(game, snake, move)) === Cell.food) return true;
  }
  return false;
}

/** What may kill snake `index` if `move` lands it on `target` in the next tick, other heads aside. */
export function dangerAt(game: SnakeGame, index: i32, move: Move, target: usize): Cause {
  const snake = game.snake(index);
  if (game.has(SetupWord.battlesnake)) return dangerOf(game, snake, target);
  const met = inline.always(meeting(game, snake, move, target));
  if (met === Cell.wall || met === Cell.portal) return Cause.wall;
  if (met !== Cell.snake) return Cause.none;
  const owner = game.snake(game.ownerOf(target));
  if (owner === snake) return isLooseTail(game, owner, target) ? Cause.none : Cause.self;
  return isLooseTail(game, owner, target) && !mayEat(game, owner) ? Cause.none : Cause.snake;
}

/** A bit for each direction that is free of danger. Only under Battlesnake's rules can a snake take the way back. */
export function safeMoves(game: SnakeGame, index: i32): u32 {
  const snake = game.snake(index);
  if (game.status !== Status.running || !snake.isAlive) return 0;
  let safe: u32 = 0;
  for (let move = Move.up; move < Move.none; move++) {
    if (move === opposite(snake.heading) && !game.has(SetupWord.battlesnake)) continue;
    if (dangerAt(game, index, move, landingOf(game, snake, move)) === Cause.none) safe |= 1 << move;
  }
  return safe;
}
