import { WHOLE_BOARD } from "../../assembly/layout.ts";
import { core } from "../core.ts";
import { OuroError } from "../error.ts";
import { outOfMemory } from "../faults.ts";
import { createSnake } from "../snake/create.ts";
import type { CoreSnakeGame } from "../snake/game.ts";
import type { SnakeOptions } from "../snake/types.ts";
import { CoreBatch } from "./batch.ts";
import { checkRoom, MOST_STEPS, splitOptions } from "./options.ts";
import type { Batch, BatchOptions } from "./types.ts";

function createModel(options: SnakeOptions): CoreSnakeGame {
  try {
    return createSnake(options) as CoreSnakeGame;
  } catch (error) {
    if (!(error instanceof OuroError && /^unknown option "[^".]*";/.test(error.message))) throw error;
    throw new OuroError(`${error.message}, count, vision, maxSteps, rewards`);
  }
}

/** Many games of Snake, each at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createBatch(options: BatchOptions): Batch {
  const [{ count, vision, maxSteps = MOST_STEPS, rewards = {} }, gameOptions] = splitOptions(options);
  const model = createModel(gameOptions);
  try {
    const { width, height, seed } = model;
    const [rows, columns] = vision === undefined ? [height, width] : [2 * vision + 1, 2 * vision + 1];
    checkRoom(count, width * height, "a board");
    checkRoom(count, rows * columns, "a window");
    const handle = core.batchCreate(model.handle, count, vision ?? WHOLE_BOARD, maxSteps);
    if (!handle) throw outOfMemory();
    const { step = 0, food = 1, death = -1, win = 1 } = rewards;
    core.batchSetRewards(handle, step, food, death, win);
    if (core.batchReset(handle, seed)) return new CoreBatch(handle, count, [rows, columns], seed);
    core.batchDestroy(handle);
    throw outOfMemory();
  } finally {
    model.dispose();
  }
}
