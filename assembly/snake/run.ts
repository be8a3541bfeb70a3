// `step` and `run`, with fast paths for the common ticks: one snake moving onto an empty cell or an apple. Every other
// tick goes to rules.ts, and the tests check that both give the same game.

import { Grid } from "../core/grid";
import { Cell, Fault, Move, SetupWord, Status } from "../layout";
import { endIfCovered, endIfGoalReached } from "./ending";
import { restock } from "./food";
import { tick } from "./rules";
import { BASIC_RULES, PORTAL_RULES } from "./setup";
import { eat } from "./specials";
import { bodyByte, headingAt, Snake, SnakeGame, steer } from "./state";

/** The rules under which eating an apple needs no more than `eatApple` does. */
const MEAL_RULES: u64 =
  BASIC_RULES | PORTAL_RULES | (1 << SetupWord.wrap) | (1 << SetupWord.goal) | (1 << SetupWord.peaceful);
/** The rules under which a move onto an empty cell does nothing else. */
const MOVE_RULES: u64 = MEAL_RULES | (1 << SetupWord.buildsWalls);

/**
 * The hot loop: plays up to `count` common ticks, and returns how many there were. `count` must be at least 1.
 * It writes only cells and slots, and must not reach the end of the ring. With no more live values than these, V8
 * keeps them all in registers.
 */
function moveLoop(snake: Snake, grid: Grid, moves: usize, count: u32, uncoiling: bool): u32 {
  let tailSlot = snake.slot(snake.first);
  let headSlot = snake.slot(snake.first + snake.count);
  let heading = snake.heading;
  // With `snake.head` here, V8 runs out of registers in the loop.
  let head = snake.at(snake.count - 1);
  let move = moves;
  const end = moves + count;
  do {
    heading = steer(heading, load<u8>(move));
    head += grid.step(heading);
    if (load<u8>(head) !== Cell.empty) {
      if (uncoiling || head !== load<usize>(tailSlot)) break;
    }
    if (!uncoiling) store<u8>(load<usize>(tailSlot), Cell.empty);
    store<u8>(head, bodyByte(heading));
    store<usize>(headSlot, head);
    tailSlot += sizeof<usize>();
    headSlot += sizeof<usize>();
  } while (++move !== end);
  return <u32>(move - moves);
}

/** Plays up to `count` common ticks, a stretch of the ring at a time, and returns how many there were. */
function runMoves(game: SnakeGame, moves: usize, count: u32): u32 {
  const grid = game.grid;
  const snake = game.snake(0);
  let done: u32 = 0;
  while (done < count) {
    const next = moves + done;
    let stretch = min(count - done, snake.slotsBeforeWrap);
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
    const isFast = game.mayHurry(MOVE_RULES);
    if (isFast) done += runMoves(game, moves + done, count - done);
    if (done === count) break;
    const next = moves + done++ * <u32>game.snakeCount;
    const fault = isFast ? step(game, <Move>load<u8>(next)) : tick(game, next);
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
  game.passTicks(1);
  snake.heading = heading;
  snake.target = apple;
  eat(game, 0);
  endIfGoalReached(game, snake.score);
  endIfCovered(game);
  restock(game);
  return true;
}

/** One tick of a game with one snake. */
export function step(game: SnakeGame, move: Move): Fault {
  assert(game.snakeCount === 1);
  if (game.status !== Status.running) return Fault.none;
  if (!game.mayHurry(MOVE_RULES)) return tickAlone(game, move);
  const snake = game.snake(0);
  const heading = steer(snake.heading, move);
  let target = snake.head + game.grid.step(heading);
  if (load<u8>(target) !== Cell.empty) {
    target = game.grid.neighbour(snake.head, heading);
    const met = load<u8>(target);
    if (met === Cell.food && eatApple(game, target, heading)) return Fault.none;
    if (met !== Cell.empty) return tickAlone(game, move);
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
  game.passTicks(1);
  return Fault.none;
}
