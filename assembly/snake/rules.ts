// One tick with all the rules, as a list of phases. Each rule keeps its code in its own file, and is called from the
// phases that it needs.

import { refuse } from "../core/fault";
import { kindOf } from "../core/grid";
import { Cause, Cell, Fault, SetupWord, SnakeEvent, Status } from "../layout";
import { awaitReturn, returnDead } from "./arena";
import { playTurn } from "./battlesnake/turn";
import { cover, dropSegment, shorten, vacateTail } from "./body";
import { changePace, endIfTimeIsUp, passTime } from "./clock";
import { aim, followerOf, judge } from "./collisions";
import { endIfCovered, endIfDecided, endIfGoalReached } from "./ending";
import { restock } from "./food";
import { reserveNotes } from "./look-ahead";
import { ahead } from "./movement";
import { endIfStuck, holdUpFollowers } from "./peaceful";
import { prefetchHeads, prefetchTails, startsGroup } from "./prefetch";
import { eat, expireSpecials, offerSpecial } from "./specials";
import { eats, Snake, SnakeGame } from "./state";
import { aimWithTwists, clearWays, followMoves, TWISTS, tendFood } from "./twists/phases";
import { leaveStone } from "./twists/statues";
import { buildWalls } from "./walls";

/** `moves` has a byte for each snake, and the game is running. If memory runs out, nothing has changed. */
export function tick(game: SnakeGame, moves: usize): Fault {
  if (game.has(SetupWord.battlesnake)) return playTurn(game, moves);
  const isTwisted = game.hasAny(TWISTS);
  if (!aim(game, moves) || (isTwisted && !aimWithTwists(game))) return refuse(Fault.outOfMemory);
  decideFates(game);
  if (game.isNoting && !reserveNotes(game)) return Fault.outOfMemory;
  passTime(game);
  const stopped = moveTails(game);
  if (game.pieces) clearWays(game);
  const meals = moveHeads(game);
  const hasMetPiece = isTwisted && followMoves(game);
  checkEndings(game);
  if (game.status === Status.running) settleDead(game, stopped);
  if (game.specials) expireSpecials(game);
  if (isTwisted) tendFood(game, meals > 0 || hasMetPiece);
  else restock(game);
  if (game.status === Status.running) changeBoard(game, meals);
  if (stopped === game.snakeCount) endIfStuck(game);
  return Fault.none;
}

function decideFates(game: SnakeGame): void {
  judge(game);
  if (game.has(SetupWord.peaceful)) holdUpFollowers(game);
}

/** Stops those whose move is fatal, and moves the others' tails. Returns how many were stopped. */
function moveTails(game: SnakeGame): i32 {
  let stopped = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    if (startsGroup(i)) prefetchTails(game, i);
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    if (snake.fate === Cause.none) {
      snake.heading = snake.nextHeading;
      if (entersPortal(game, snake)) game.announce(SnakeEvent.warped, i, snake.target);
      if (!eats(snake)) inline.always(moveTail(game, i, snake));
    } else {
      stopped++;
      if (game.has(SetupWord.peaceful)) game.announce(SnakeEvent.waited, i, snake.target);
      else kill(game, i);
    }
    if (snake.ghostLeft > 0) snake.ghostLeft--;
  }
  return stopped;
}

function moveTail(game: SnakeGame, index: i32, snake: Snake): void {
  if (snake.stonesDue > 0) leaveStone(game, index);
  else if (!game.has(SetupWord.trail)) inline.always(dropSegment(game, snake));
}

function entersPortal(game: SnakeGame, snake: Snake): bool {
  return game.portalPairs > 0 && kindOf(ahead(game, snake.head, snake.heading, snake.ghostLeft > 0)) === Cell.portal;
}

function kill(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  snake.heading = snake.nextHeading;
  snake.cause = snake.fate;
  snake.ghostLeft = 0;
  game.alive--;
  game.announce(SnakeEvent.died, index, snake.target, snake.cause);
  if (followerOf(game, snake)) yieldTail(game, snake);
}

/** A dead snake stays where it was. If a survivor takes its tail's cell, that segment is coiled on the next. */
function yieldTail(game: SnakeGame, snake: Snake): void {
  if (snake.count === 1) snake.diedAt = game.grid.pointOf(snake.head);
  else snake.coil++;
  vacateTail(game, snake);
}

/** Returns how many ate. */
function moveHeads(game: SnakeGame): u32 {
  let meals: u32 = 0;
  let kinds: u32 = 0;
  let bestScore: u32 = 0;
  for (let i = 0; i < game.snakeCount; i++) {
    if (startsGroup(i)) prefetchHeads(game, i);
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

function checkEndings(game: SnakeGame): void {
  endIfDecided(game);
  inline.always(endIfCovered(game));
  endIfTimeIsUp(game);
}

/** Brings back the snakes that are due, and then takes away those that died in this tick. */
function settleDead(game: SnakeGame, stopped: i32): void {
  if (game.has(SetupWord.arena)) returnDead(game);
  if (stopped === 0) return;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (snake.isAlive || snake.returnsIn > 0) continue;
    // A snake that has yielded its only cell has none left.
    if (snake.count > 0) snake.diedAt = game.grid.pointOf(snake.head);
    snake.coil = 0;
    if (game.has(SetupWord.arena)) awaitReturn(game, snake);
    else shorten(game, snake, 0);
  }
}

function changeBoard(game: SnakeGame, meals: u32): void {
  if (game.has(SetupWord.buildsWalls)) buildWalls(game, meals);
  if (game.specials) offerSpecial(game);
}
