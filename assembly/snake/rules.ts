// One tick, by all the rules, in the order in which they apply.

import { refuse } from "../core/fault";
import { kindOf } from "../core/grid";
import { Cause, Cell, Fault, SetupWord, SnakeEvent, Status } from "../layout";
import { cover, dropSegment } from "./body";
import { removeDead, returnDead, yieldTail } from "./dead";
import { endIfCovered, endIfDecided, endIfGoalReached, endIfStuck, endIfTimeIsUp } from "./ending";
import { restock } from "./food";
import { eats, followerOf, judge } from "./judge";
import { eat } from "./meals";
import { changePace, passTime } from "./pace";
import { scatterWalls } from "./scatter";
import { ahead } from "./sight";
import { expireSpecials, offerSpecial } from "./specials";
import { Snake, SnakeGame } from "./state";

function kill(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  snake.heading = snake.nextHeading;
  snake.cause = snake.fate;
  snake.ghostLeft = 0;
  game.alive--;
  game.announce(SnakeEvent.died, index, snake.target, snake.cause);
  if (followerOf(game, snake)) yieldTail(game, snake);
}

function entersPortal(game: SnakeGame, snake: Snake): bool {
  return game.portalPairs > 0 && kindOf(ahead(game, snake.head, snake.heading, snake.ghostLeft > 0)) === Cell.portal;
}

/** Stops those whose move is fatal, and moves the others' tails. Returns how many were stopped. */
function moveTails(game: SnakeGame): i32 {
  let stopped = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    if (snake.fate === Cause.none) {
      snake.heading = snake.nextHeading;
      if (entersPortal(game, snake)) game.announce(SnakeEvent.warped, i, snake.target);
      if (!eats(snake)) inline.always(dropSegment(game, snake));
    } else {
      stopped++;
      if (game.option(SetupWord.peaceful)) game.announce(SnakeEvent.waited, i, snake.target);
      else kill(game, i);
    }
    if (snake.ghostLeft > 0) snake.ghostLeft--;
  }
  return stopped;
}

/** Returns how many ate. */
function moveHeads(game: SnakeGame): u32 {
  let meals: u32 = 0;
  let kinds: u32 = 0;
  let bestScore: u32 = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive || snake.fate !== Cause.none) continue;
    if (eats(snake)) {
      meals++;
      kinds |= 1 << eat(game, i);
      bestScore = max(bestScore, snake.score);
    } else {
      const target = snake.target;
      const heading = snake.heading;
      inline.always(cover(game, i, target, heading));
    }
  }
  if (meals > 0) {
    changePace(game, kinds);
    endIfGoalReached(game, bestScore);
  }
  return meals;
}

/** `moves` has a byte for each snake, and the game is running. If memory runs out, nothing has changed. */
export function tick(game: SnakeGame, moves: usize): Fault {
  if (!judge(game, moves)) return refuse(Fault.outOfMemory);
  passTime(game);
  const wereAlive = game.alive;
  const stopped = moveTails(game);
  const meals = moveHeads(game);

  endIfDecided(game);
  endIfCovered(game);
  endIfTimeIsUp(game);
  if (game.status === Status.running) {
    const someDied = game.alive < wereAlive;
    if (game.option(SetupWord.arena)) returnDead(game);
    if (someDied) removeDead(game);
  }

  if (game.specials) expireSpecials(game);
  restock(game);
  if (game.status !== Status.running) return Fault.none;
  if (game.option(SetupWord.buildsWalls)) {
    scatterWalls(game, meals, true);
    endIfCovered(game);
  }
  if (game.specials) offerSpecial(game);
  if (stopped === game.snakeCount) endIfStuck(game);
  return Fault.none;
}
