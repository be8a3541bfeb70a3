import { SnakeGame } from "./state";

/** The point of one segment, counted from the head. Coiled segments lie on the tail's cell. */
export function segment(game: SnakeGame, index: i32, fromHead: u32): u32 {
  const snake = game.snake(index);
  return game.grid.pointOf(snake.at(fromHead < snake.count ? snake.count - 1 - fromHead : 0));
}

export function listSegments(game: SnakeGame, index: i32, start: u32, count: u32, points: usize): void {
  for (let i: u32 = 0; i < count; i++) store<u32>(points + ((<usize>i) << 2), segment(game, index, start + i));
}
