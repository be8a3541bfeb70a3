// Where a move leads and what is there. Nothing here changes the game, so bots ask the same questions as the rules.

import { kindOf, opposite } from "../core/grid";
import { Cause, Cell, Move, Status } from "../layout";
import { partnerOf } from "./portals";
import { isLooseTail, isSolid, NOBODY, Snake, SnakeGame } from "./state";

/** The cell that a head on `from` meets first. For a ghost the edges always wrap. */
export function ahead(game: SnakeGame, from: usize, heading: Move, isGhost: bool): usize {
  return game.grid.beside(from, heading, game.grid.wraps || isGhost);
}

function passThrough(game: SnakeGame, entry: usize, heading: Move, isGhost: bool): usize {
  const first = kindOf(entry) === Cell.portal ? partnerOf(game, entry) : entry;
  let cell = ahead(game, first, heading, isGhost);
  while (cell !== first && (kindOf(cell) === Cell.portal || (isGhost && kindOf(cell) === Cell.wall))) {
    cell = ahead(game, cell, heading, isGhost);
  }
  return cell;
}

/**
 * Where a head on `from` lands: round edges, beyond portals and, for a ghost, beyond walls. It may be a wall or a cell
 * of the frame, or a portal if the line that it leads into has no floor at all. `isSolid` is true for those.
 */
export function landing(game: SnakeGame, from: usize, heading: Move, isGhost: bool): usize {
  const cell = inline.always(ahead(game, from, heading, isGhost));
  const kind = kindOf(cell);
  return kind === Cell.portal || (isGhost && kind === Cell.wall) ? passThrough(game, cell, heading, isGhost) : cell;
}

export function landingOf(game: SnakeGame, snake: Snake, heading: Move): usize {
  const head = snake.head;
  const isGhost = snake.ghostLeft > 0;
  return inline.always(landing(game, head, heading, isGhost));
}

function mayEat(game: SnakeGame, snake: Snake): bool {
  for (let move = Move.up; move < Move.none; move++) {
    if (move !== opposite(snake.heading) && kindOf(landingOf(game, snake, move)) === Cell.food) return true;
  }
  return false;
}

/** What may kill snake `index` if it lands on `target` in the next tick, other heads aside. */
export function dangerAt(game: SnakeGame, index: i32, target: usize): Cause {
  if (isSolid(target)) return Cause.wall;
  if (kindOf(target) !== Cell.snake) return Cause.none;
  const owner = game.snake(game.ownerOf(target));
  if (owner === game.snake(index)) return isLooseTail(owner, target) ? Cause.none : Cause.self;
  return isLooseTail(owner, target) && !mayEat(game, owner) ? Cause.none : Cause.snake;
}

/** A bit for each direction that is free of danger. A snake cannot take the way back. */
export function safeMoves(game: SnakeGame, index: i32): u32 {
  const snake = game.snake(index);
  if (game.status !== Status.running || !snake.isAlive) return 0;
  let safe: u32 = 0;
  for (let move = Move.up; move < Move.none; move++) {
    if (move === opposite(snake.heading)) continue;
    if (dangerAt(game, index, landingOf(game, snake, move)) === Cause.none) safe |= 1 << move;
  }
  return safe;
}

export function ownerAt(game: SnakeGame, x: i32, y: i32): i32 {
  const cell = game.grid.at(x, y);
  return kindOf(cell) === Cell.snake ? game.ownerOf(cell) : NOBODY;
}
