// On a huge board nearly every row that a bot reads misses the cache, and WebAssembly cannot prefetch. But when no
// decision hangs on a run of reads, the processor waits for them all at once. So cells are read once for nothing.

import { Snake, SnakeGame } from "../state";

const sink = memory.data(4);

/** Takes the sum of what was read, or the compiler would drop the reads. */
export function warmed(sum: u32): void {
  store<u32>(sink, sum);
}

export function warmAhead(game: SnakeGame, snake: Snake): u32 {
  const grid = game.grid;
  const step = grid.step(snake.heading);
  const side = grid.step((snake.heading + 1) & 3);
  const front = snake.head + step;
  const beyond = select<usize>(front + step, front, front + step - grid.bytes < grid.size);
  return load<u8>(front - side) + load<u8>(front + side) + load<u8>(beyond);
}
