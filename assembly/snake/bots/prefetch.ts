// On a huge board nearly every row that a bot reads misses the cache, and WebAssembly has no prefetch instruction. But the
// processor overlaps reads that lie close together in the code, so cells are listed first and then read in a bare loop.

import { SnakeGame } from "../state";
import { Bot } from "./goal";

/** So many bots are fetched for at a time. Their cells are still in the cache when they choose. */
export const BATCH = 64;
const MOST_CELLS_EACH = 4;

export const cells = memory.data(BATCH * MOST_CELLS_EACH * 4, 4);
/** The sum of what was read goes here, or the compiler would drop the reads. */
const sink = memory.data(4);

/** Lists, from `end` on, the cells that tell whether a bot may go straight on. Returns the list's new end. */
export function listAhead(game: SnakeGame, index: i32, bot: Bot, end: usize): usize {
  const grid = game.grid;
  const snake = game.snake(index);
  const front = snake.head + grid.step(snake.heading);
  const isAcross = snake.heading & 1;
  const stride = <usize>grid.stride;
  const second = front + grid.step(snake.heading);
  const beyond = select<usize>(second, front, second - grid.bytes < grid.size);
  // One cell of each row is enough: three rows for a snake that goes across, and two for the others.
  store<usize>(end, front);
  store<usize>(end, select<usize>(front - stride, beyond, isAcross), 4);
  store<usize>(end, front + stride, 8);
  end += 8 + 4 * isAcross;
  store<usize>(end, bot.goal);
  return end + 4 * (usize(bot.goal !== 0) & usize(bot.checksGoal(game, index)));
}

export function fetchListed(end: usize): void {
  let sum: u32 = 0;
  for (let at = cells; at < end; at += 4) sum += load<u8>(load<usize>(at));
  store<u32>(sink, sum);
}
