// A server is told at the end how its dead snake lay after the fatal move, which no grid can hold. So the segments of the
// dead are listed here. The list only grows, and a look-ahead puts it back by its count.

import { allocate, enlarge } from "../../core/heap";
import { isWithin } from "../../core/snapshot";
import { GraveWord } from "../../layout";
import { eats, SnakeGame } from "../state";

export const GRAVE_BYTES: usize = GraveWord.count * 4;

/** False, with nothing changed, when memory has run out. */
export function makeRoomForGraves(game: SnakeGame, count: u32): bool {
  if (count <= game.graveRoom) return true;
  const bytes = <u64>count * GRAVE_BYTES;
  const graves = game.graves ? enlarge(game.graves, bytes) : allocate(bytes);
  if (!graves) return false;
  game.graves = graves;
  game.graveRoom = count;
  return true;
}

/** Lists a snake that has not moved as if it had, head first. */
export function bury(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  let cell = snake.target;
  for (let i: u32 = 1; i <= snake.length + u32(eats(snake)); i++) {
    const grave = game.graves + game.graveCount++ * GRAVE_BYTES;
    store<i32>(grave, index, GraveWord.snake * 4);
    store<i32>(grave, game.grid.xOf(cell), GraveWord.x * 4);
    store<i32>(grave, game.grid.yOf(cell), GraveWord.y * 4);
    if (i < snake.length && i <= snake.count) cell = snake.at(snake.count - i);
  }
}

/** A head may have run into the frame. */
export function hasValidGraves(draft: SnakeGame): bool {
  for (let i: u32 = 0; i < draft.graveCount; i++) {
    const grave = draft.graves + i * GRAVE_BYTES;
    const isValid =
      isWithin(load<i32>(grave, GraveWord.snake * 4), 0, draft.snakeCount - 1) &&
      isWithin(load<i32>(grave, GraveWord.x * 4), -1, draft.grid.width) &&
      isWithin(load<i32>(grave, GraveWord.y * 4), -1, draft.grid.height);
    if (!isValid) return false;
  }
  return true;
}
