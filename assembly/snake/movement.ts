// Where a move leads. Nothing here changes the game, so bots ask the same questions as the rules.

import { kindOf } from "../core/grid";
import { Cell, Move } from "../layout";
import { partnerOf } from "./portals";
import { NOBODY, Snake, SnakeGame } from "./state";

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

export function ownerAt(game: SnakeGame, x: i32, y: i32): i32 {
  const cell = game.grid.at(x, y);
  return kindOf(cell) === Cell.snake ? game.ownerOf(cell) : NOBODY;
}
