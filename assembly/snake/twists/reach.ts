// Whether a food could be had, as far as the cells near it tell.

import { kindOf } from "../../core/grid";
import { Cell, Move, SetupWord } from "../../layout";
import { landing } from "../movement";
import { Suits } from "../placement";
import { beginSearch, cellAt, enqueue, queued, SEARCH_WORK } from "../search";
import { isHead, isSolid, SnakeGame } from "../state";

/** With these rules a body does not simply make way, so it may fence a part of the field off. */
export const FENCING_RULES: u64 = (1 << SetupWord.statues) | (1 << SetupWord.trail);
/** A room with this many cells counts as open. That judges the standard board exactly. */
const OPEN_ROOM: u32 = 256;

export function isPassable(game: SnakeGame, cell: usize): bool {
  return kindOf(cell) === Cell.snake ? !game.hasAny(FENCING_RULES) : !isSolid(cell);
}

/** Whether a head can come to a cell over those that suit. `closed` is one that it may not pass on its way, or 0. */
function leadsToHead(game: SnakeGame, cell: usize, closed: usize, suits: Suits): bool {
  game.work += <u64>OPEN_ROOM;
  beginSearch(OPEN_ROOM);
  if (closed) enqueue(closed, 0);
  let next = queued();
  enqueue(cell, 0);
  for (; next < queued(); next++) {
    game.work += SEARCH_WORK;
    for (let move = Move.up; move < Move.none; move++) {
      const beside = landing(game, cellAt(next), move, false);
      if (isHead(game, beside)) return true;
      if (suits(game, beside)) enqueue(beside, 0);
    }
    if (queued() >= OPEN_ROOM) return true;
  }
  return false;
}

export function canBeReached(game: SnakeGame, cell: usize): bool {
  return leadsToHead(game, cell, 0, isPassable);
}

/** How many moves lead on from a cell. With fewer than two, a snake that goes in cannot come out. */
export function exitsOf(game: SnakeGame, cell: usize): i32 {
  let exits = 0;
  for (let move = Move.up; move < Move.none; move++) exits += i32(isPassable(game, landing(game, cell, move, false)));
  return exits;
}

/** Whether a head can come in over this side of a cell, by way of cells that suit. */
export function isWayIn(game: SnakeGame, cell: usize, side: Move, suits: Suits): bool {
  const beside = game.grid.neighbour(cell, side);
  return isHead(game, beside) || (suits(game, beside) && leadsToHead(game, beside, cell, suits));
}

/** From now on there is too little room to work round what the twists put in the way, and the board should still be winnable. */
export function isCrowded(game: SnakeGame): bool {
  return (game.free + game.foods) * 2 < game.field;
}
