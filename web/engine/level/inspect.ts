// Finds the flaws of a playable level for the editor, by laying it out in the core and playing one tick.

import { SEALED } from "../../../assembly/layout.ts";
import type { Point } from "../point.ts";
import { createSnake } from "../snake/definition.ts";
import type { SnakeGame } from "../snake/types.ts";
import type { Level } from "./types.ts";

interface Inspection {
  /** The floor that no start can reach, in reading order. */
  readonly sealed: Point[];
  /** The indices of the starts that cannot make their first move straight ahead. */
  readonly deadlyStarts: number[];
}

function sealedCells({ width, height, grid, stride }: SnakeGame): Point[] {
  const cells: Point[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (grid[y * stride + x] === SEALED) cells.push({ x, y });
  }
  return cells;
}

/** Throws an `OuroError` for a level that `createSnake` refuses. */
export function inspectLevel(level: Level): Inspection {
  const rules = { wrap: level.rules.wrap };
  const game = createSnake({ level: { ...level, rules }, snakes: level.starts.length || 1, food: 0, seed: 0 });
  try {
    const sealed = sealedCells(game);
    game.step();
    // A snake that is walled in on its one cell has won before its first tick.
    const deadlyStarts = game.snakes.flatMap(({ alive }, index) => (alive && game.tick > 0 ? [] : [index]));
    return { sealed, deadlyStarts };
  } finally {
    game.dispose();
  }
}
