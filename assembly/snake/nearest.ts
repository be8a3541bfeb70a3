import { findMasked } from "../core/scan";
import { Cell } from "../layout";
import { SnakeGame } from "./state";

/** The point of the food that is fewest steps from (x, y), walls and wrapping aside; −1 if there is none. */
export function nearestFood(game: SnakeGame, x: i32, y: i32): i32 {
  const grid = game.grid;
  let nearest = -1;
  let fewest = grid.width + grid.height;
  // Rows are tried outwards, each only as far to the sides as could still be nearer.
  for (let i = 0; (i + 1) >> 1 < min(fewest, grid.height); i++) {
    const rows = (i + 1) >> 1;
    const row = i & 1 ? y - rows : y + rows;
    if (<u32>row >= <u32>grid.height || !load<u16>(game.foodInRow + ((<usize>row) << 1))) continue;
    const end = grid.at(min(grid.width, x + fewest - rows), row);
    let cell = findMasked(grid.at(max(0, x - fewest + rows), row), end, <u8>Cell.mask, <u8>Cell.food);
    for (; cell < end; cell = findMasked(cell + 1, end, <u8>Cell.mask, <u8>Cell.food)) {
      const steps = rows + abs(<i32>(cell - grid.at(x, row)));
      if (steps >= fewest) continue;
      fewest = steps;
      nearest = grid.pointOf(cell);
    }
  }
  return nearest;
}
