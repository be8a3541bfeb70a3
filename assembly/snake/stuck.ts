// Whether a peaceful game can go on. A snake can move if it has an open cell ahead, or a tail whose snake can move; and
// a circle of snakes that each follow a tail can all move at once. So a search along tails looks for either.

import { kindOf, opposite } from "../core/grid";
import { Cell, Move } from "../layout";
import { isLooseTail, isSolid, landingOf } from "./sight";
import { NOBODY, SnakeGame } from "./state";

const UNSEEN: i16 = -1;
const DONE = Move.none + 1;

/** Depth first, with the path kept in the snakes themselves. */
function findsWayOut(game: SnakeGame, root: i32): bool {
  game.snake(root).searchedFrom = NOBODY;
  game.snake(root).searchedMoves = 0;
  let index = root;
  while (index !== NOBODY) {
    const snake = game.snake(index);
    const move: Move = snake.searchedMoves++;
    if (move === Move.none) index = snake.searchedFrom;
    if (move === Move.none || move === opposite(snake.heading)) continue;
    const target = landingOf(game, snake, move);
    if (isSolid(target)) continue;
    if (kindOf(target) !== Cell.snake) return true;
    const leader = game.snake(game.ownerOf(target));
    if (!isLooseTail(leader, target) || leader.searchedMoves === DONE) continue;
    if (leader.searchedMoves !== UNSEEN) return true;
    leader.searchedFrom = index;
    leader.searchedMoves = 0;
    index = game.ownerOf(target);
  }
  return false;
}

/** Whether no moves at all would let any snake move. All must be alive. */
export function isStuck(game: SnakeGame): bool {
  for (let i = 0; i < game.snakeCount; i++) game.snake(i).searchedMoves = UNSEEN;
  for (let i = 0; i < game.snakeCount; i++) {
    if (game.snake(i).searchedMoves === UNSEEN && findsWayOut(game, i)) return false;
  }
  return true;
}
