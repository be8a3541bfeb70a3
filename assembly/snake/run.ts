// `step` and `run`, with fast paths for the common ticks: one snake moving onto an empty cell or an apple. Every other
// tick goes to rules.ts, and the tests check that both give the same game.

import { Grid, kindOf } from "../core/grid";
import { Cell, Fault, Move, SetupWord, SnakeEvent, Status } from "../layout";
import { cover, dropSegment } from "./body";
import { endIfTimeIsUp, passTime, steadyTicks, usualTickMs } from "./clock";
import { endIfCovered, endIfGoalReached } from "./ending";
import { restock } from "./food";
import { endIfStuck } from "./peaceful";
import { tick } from "./rules";
import { BASIC_RULES, PORTAL_RULES } from "./setup";
import { eat, expireSpecials, offerSpecial } from "./specials";
import { bodyByte, headingAt, Snake, SnakeGame, steer } from "./state";

/** The rules under which eating an apple needs no more than `eatApple` does. */
const MEAL_RULES: u64 =
  BASIC_RULES |
  PORTAL_RULES |
  (1 << SetupWord.wrap) |
  (1 << SetupWord.goal) |
  (1 << SetupWord.peaceful) |
  (1 << SetupWord.sprintMs) |
  (1 << SetupWord.arena);
/** The rules under which a move onto an empty cell does nothing else. */
const MOVE_RULES: u64 = MEAL_RULES | (1 << SetupWord.buildsWalls);
/** With these, foods also come and go in such a tick. */
const SPECIAL_RULES: u64 = MOVE_RULES | (1 << SetupWord.specialKinds) | (1 << SetupWord.listedSpecials);
/** The rules under which a tick may come with the snake dead, or be the last. */
const TIMED_RULES: u64 = (1 << SetupWord.sprintMs) | (1 << SetupWord.arena);

/** The moves that one vector holds. */
const BLOCK: u32 = 16;

/** How many of the `count` moves come before the first turn. It may read 15 bytes more. */
function countStraight(moves: usize, count: u32, heading: Move): u32 {
  const oneSide = i8x16.splat(<i8>((heading + 1) & 3));
  const otherSide = i8x16.splat(<i8>((heading + 3) & 3));
  for (let done: u32 = 0; done < count; done += BLOCK) {
    const block = v128.load(moves + done);
    const turns = i8x16.bitmask(v128.or(i8x16.eq(block, oneSide), i8x16.eq(block, otherSide)));
    if (turns) return min(done + ctz<u32>(turns), count);
  }
  return count;
}

/**
 * The hot loop: plays up to `count` common ticks, and returns how many there were.
 * It writes only cells and slots, and must not reach the end of the ring. A long straight needs no steering. Other moves
 * are steered a block at a time without a branch, since turns are hard to predict.
 */
function moveLoop(snake: Snake, grid: Grid, moves: usize, count: u32, uncoiling: bool): u32 {
  let tailSlot = snake.slot(snake.first);
  const toHeadSlot = snake.slot(snake.first + snake.count) - tailSlot;
  let heading = snake.heading;
  let head = snake.at(snake.count - 1);
  let move = moves;
  const end = moves + count;
  do {
    heading = steer(heading, load<u8>(move));
    const straight = inline.always(countStraight(move, <u32>(end - move), heading));
    if (straight >= BLOCK) {
      const step = grid.step(heading);
      const byte = bodyByte(heading);
      const lastSlot = tailSlot + straight * sizeof<usize>();
      do {
        head += step;
        if (!inline.always(enter(head, byte, tailSlot, toHeadSlot, uncoiling))) return slotsPassed(snake, tailSlot);
        tailSlot += sizeof<usize>();
      } while (tailSlot !== lastSlot);
      move += straight;
    } else {
      const last = move + min<usize>(end - move, BLOCK);
      do {
        heading = steer(heading, load<u8>(move));
        head += grid.step(heading);
        const byte = bodyByte(heading);
        if (!inline.always(enter(head, byte, tailSlot, toHeadSlot, uncoiling))) return slotsPassed(snake, tailSlot);
        tailSlot += sizeof<usize>();
      } while (++move !== last);
    }
  } while (move !== end);
  return count;
}

function slotsPassed(snake: Snake, tailSlot: usize): u32 {
  return <u32>((tailSlot - snake.slot(snake.first)) / sizeof<usize>());
}

/** Moves the head onto `cell`. False, with nothing changed, unless that is empty or the tail is leaving it. */
function enter(cell: usize, byte: u8, tailSlot: usize, toHeadSlot: usize, uncoiling: bool): bool {
  if (load<u8>(cell) !== Cell.empty) {
    if (uncoiling || cell !== load<usize>(tailSlot)) return false;
  }
  if (!uncoiling) store<u8>(load<usize>(tailSlot), Cell.empty);
  store<u8>(cell, byte);
  store<usize>(tailSlot + toHeadSlot, cell);
  return true;
}

/** Plays up to `count` common ticks, a stretch of the ring at a time, and returns how many there were. */
function runMoves(game: SnakeGame, moves: usize, count: u32): u32 {
  const grid = game.grid;
  const snake = game.snake(0);
  let done: u32 = 0;
  while (done < count) {
    const next = moves + done;
    let stretch = min(count - done, snake.slotsBeforeWrap);
    if (game.has(SetupWord.sprintMs)) stretch = min(stretch, steadyTicks(game));
    if (stretch === 0) break;
    let played: u32;
    // Inlining gives each case a loop of its own, with no test of `uncoiling` in it.
    if (snake.coil === 0) {
      played = inline.always(moveLoop(snake, grid, next, stretch, false));
      snake.first = (snake.first + played) & snake.mask;
    } else {
      // The last free cell is left to the rules, since taking it may win.
      if (game.free <= 1) break;
      stretch = min(stretch, min(snake.coil, game.free - 1));
      played = inline.always(moveLoop(snake, grid, next, stretch, true));
      snake.count += played;
      snake.coil -= played;
      game.free -= played;
    }
    if (played === 0) break;
    snake.heading = headingAt(snake.findNewest());
    if (game.has(SetupWord.sprintMs)) game.msLeft -= played * usualTickMs(game);
    game.passTicks(played);
    done += played;
    if (played < stretch) break;
  }
  return done;
}

/**
 * Plays `count` ticks, each with a move for every snake, or until the game ends. Returns the ticks played; −1 if memory
 * ran out on the way.
 */
export function run(game: SnakeGame, moves: usize, count: u32): i32 {
  let done: u32 = 0;
  while (done < count && game.status === Status.running) {
    if (game.mayHurry(MOVE_RULES) && game.alive > 0) done += runMoves(game, moves + done, count - done);
    if (done === count) break;
    const next = moves + done++ * <u32>game.snakeCount;
    const fault = game.snakeCount === 1 ? step(game, <Move>load<u8>(next)) : tick(game, next);
    if (fault !== Fault.none) return -1;
  }
  return done;
}

const loneMove = memory.data(1);

function tickAlone(game: SnakeGame, move: Move): Fault {
  store<u8>(loneMove, move);
  return tick(game, loneMove);
}

/** The tick onto an apple. False, with nothing changed, if the ring has to grow or the rules need the full tick. */
function eatApple(game: SnakeGame, apple: usize, heading: Move): bool {
  const snake = game.snake(0);
  if (snake.length > snake.mask || !game.mayHurry(MEAL_RULES)) return false;
  passTime(game);
  snake.heading = heading;
  snake.target = apple;
  eat(game, 0);
  endIfGoalReached(game, snake.score);
  endIfCovered(game);
  restock(game);
  return true;
}

/** The tick in which a peaceful snake faces a wall. False, with nothing changed, for any other. */
function waitAtWall(game: SnakeGame, target: usize): bool {
  if (!game.has(SetupWord.peaceful) || kindOf(target) !== Cell.wall) return false;
  passTime(game);
  game.announce(SnakeEvent.waited, 0, target);
  endIfStuck(game);
  return true;
}

/** A tick under `MOVE_RULES` that takes `ms` off a sprint's clock, and leaves some. The snake is alive. */
function moveOnce(game: SnakeGame, move: Move, ms: u32): Fault {
  const snake = game.snake(0);
  const heading = steer(snake.heading, move);
  let target = snake.head + game.grid.step(heading);
  if (load<u8>(target) !== Cell.empty) {
    target = game.grid.neighbour(snake.head, heading);
    const met = load<u8>(target);
    if (met === Cell.food && eatApple(game, target, heading)) return Fault.none;
    if (met !== Cell.empty) return waitAtWall(game, target) ? Fault.none : tickAlone(game, move);
  }
  if (snake.coil === 0) {
    store<u8>(snake.advance(target), Cell.empty);
  } else {
    if (game.free === 1) return tickAlone(game, move);
    snake.push(target);
    snake.coil--;
    game.free--;
  }
  store<u8>(target, bodyByte(heading));
  snake.heading = heading;
  if (ms > 0) game.msLeft -= ms;
  game.passTicks(1);
  return Fault.none;
}

/** A tick under `SPECIAL_RULES`. The snake is alive. */
function moveAmongSpecials(game: SnakeGame, move: Move): Fault {
  const snake = game.snake(0);
  const heading = steer(snake.heading, move);
  const target = game.grid.neighbour(snake.head, heading);
  if (load<u8>(target) !== Cell.empty || game.free === 1) return tickAlone(game, move);
  inline.always(passTime(game));
  snake.heading = heading;
  if (snake.ghostLeft > 0) snake.ghostLeft--;
  inline.always(dropSegment(game, snake));
  inline.always(cover(game, 0, target, heading));
  inline.always(endIfTimeIsUp(game));
  expireSpecials(game);
  restock(game);
  if (game.status === Status.running) offerSpecial(game);
  return Fault.none;
}

/** One tick of a game with one snake. */
export function step(game: SnakeGame, move: Move): Fault {
  assert(game.snakeCount === 1);
  if (game.status !== Status.running) return Fault.none;
  if (game.mayHurry(MOVE_RULES & ~TIMED_RULES)) return inline.always(moveOnce(game, move, 0));
  if (!game.mayHurry(SPECIAL_RULES) || game.alive === 0) return tickAlone(game, move);
  if (game.specials) return moveAmongSpecials(game, move);
  const ms = game.has(SetupWord.sprintMs) ? inline.always(usualTickMs(game)) : 0;
  if (ms > 0 && ms >= game.msLeft) return tickAlone(game, move);
  return inline.always(moveOnce(game, move, ms));
}
