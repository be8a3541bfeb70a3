// The quick way through the common tick: one snake moving onto an empty cell. Every other tick goes to `rules.ts`,
// and the tests hold the two equal.

import { Cell, Fault, Move, Status } from "../layout";
import { tick } from "./rules";
import { bodyByte, SnakeGame, steer } from "./state";

/** Plays up to `count` common ticks with all state in locals, and returns how many there were. */
function cruise(game: SnakeGame, moves: usize, count: u32, uncoiling: bool): u32 {
  const grid = game.grid;
  const snake = game.snake(0);
  const slots = snake.slots;
  const mask = snake.mask;
  const first = snake.first;
  const last = first + snake.count;
  let heading = snake.heading;
  let head = snake.head;
  let done: u32 = 0;
  for (; done < count; done++) {
    const turned = steer(heading, load<u8>(moves + done));
    const target = head + grid.step(turned);
    const tail = load<usize>(slots + (((first + done) & mask) << 2));
    if (load<u8>(target) !== Cell.empty && (uncoiling || target !== tail)) break;
    if (!uncoiling) store<u8>(tail, Cell.empty);
    store<u8>(target, bodyByte(turned));
    store<usize>(slots + (((last + done) & mask) << 2), target);
    heading = turned;
    head = target;
  }
  if (done === 0) return 0;
  snake.heading = heading;
  if (uncoiling) {
    snake.count += done;
    snake.coil -= done;
    game.free -= done;
  } else {
    snake.first = (first + done) & mask;
  }
  game.tick += done;
  game.eventCount = 0;
  return done;
}

/** Plays `count` moves, or until the game ends, and returns the ticks played; −1 if memory ran out on the way. */
export function run(game: SnakeGame, moves: usize, count: u32): i32 {
  let done: u32 = 0;
  while (done < count && game.status === Status.running) {
    const coil = game.snake(0).coil;
    // The last free cell is left to the rules, since taking it may win.
    if (coil > 0) done += cruise(game, moves + done, min(count - done, min(coil, max(game.free, 1) - 1)), true);
    else done += cruise(game, moves + done, count - done, false);
    if (done < count && tick(game, load<u8>(moves + done++)) !== Fault.none) return -1;
  }
  return done;
}

export function step(game: SnakeGame, move: Move): Fault {
  if (game.status !== Status.running) return Fault.none;
  const snake = game.snake(0);
  const heading = steer(snake.heading, move);
  const target = snake.head + game.grid.step(heading);
  if (load<u8>(target) !== Cell.empty || snake.coil > 0) return tick(game, move);
  store<u8>(snake.shift(), Cell.empty);
  store<u8>(target, bodyByte(heading));
  snake.push(target);
  snake.heading = heading;
  game.tick++;
  game.eventCount = 0;
  return Fault.none;
}
