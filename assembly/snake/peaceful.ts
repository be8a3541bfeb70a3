// The rule `peaceful`: a snake waits where it would have died, and the game ends when no snake can move again.

import { opposite } from "../core/grid";
import { Cause, Cell, Move, SetupWord } from "../layout";
import { followerOf } from "./collisions";
import { meeting } from "./danger";
import { endOnScores, mayEndByPlay } from "./ending";
import { landingOf } from "./movement";
import { isLooseTail, NOBODY, SnakeGame } from "./state";

/** A snake that waits keeps its tail in place, so the one behind it waits too, and so on down the queue. */
export function holdUpFollowers(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) {
    if (game.snake(i).fate === Cause.none) continue;
    let follower = followerOf(game, game.snake(i));
    while (follower) {
      follower.fate = Cause.snake;
      follower = followerOf(game, follower);
    }
  }
}

// A snake can move if it has an open cell ahead, or the tail of a snake that can move. A circle of snakes that each
// follow a tail can all move at once. A search along the tails looks for either.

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
    const met = meeting(game, snake, move, target);
    if (met === Cell.wall || met === Cell.portal) continue;
    if (met !== Cell.snake) return true;
    const leader = game.snake(game.ownerOf(target));
    if (!isLooseTail(game, leader, target) || leader.searchedMoves === DONE) continue;
    if (leader.searchedMoves !== UNSEEN) return true;
    leader.searchedFrom = index;
    leader.searchedMoves = 0;
    index = game.ownerOf(target);
  }
  return false;
}

/** Whether no moves at all would let any snake move. All must be alive. */
function isStuck(game: SnakeGame): bool {
  for (let i = 0; i < game.snakeCount; i++) game.snake(i).searchedMoves = UNSEEN;
  for (let i = 0; i < game.snakeCount; i++) {
    if (game.snake(i).searchedMoves === UNSEEN && findsWayOut(game, i)) return false;
  }
  return true;
}

export function endIfStuck(game: SnakeGame): void {
  // Stones crumble in time.
  if (game.has(SetupWord.peaceful) && mayEndByPlay(game) && game.stoneCount === 0 && isStuck(game)) endOnScores(game);
}
