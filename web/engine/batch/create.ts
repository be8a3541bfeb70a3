import { WHOLE_BOARD } from "../../../assembly/layout.ts";
import { randomSeed } from "../checks.ts";
import { OuroError } from "../error.ts";
import { faultError, outOfMemory } from "../faults.ts";
import { parseSnakeOptions } from "../snake/options.ts";
import { toSetup } from "../snake/setup.ts";
import type { SnakeOptions } from "../snake/types.ts";
import { CoreBatch } from "./batch.ts";
import { type BatchCore, createBatchCore } from "./instance.ts";
import { checkRoom, splitOptions } from "./options.ts";
import type { Batch, BatchOptions } from "./types.ts";

// The default limit on steps without a meal. A snake that sweeps the board meets its food within one step for each cell.
const HUNGRY_STEPS_PER_CELL = 4;
const LEAST_HUNGRY_STEPS = 1000;

function parseGameOptions(options: SnakeOptions): SnakeOptions {
  try {
    return parseSnakeOptions(options);
  } catch (error) {
    if (!(error instanceof OuroError && /^unknown option "[^".]*";/.test(error.message))) throw error;
    throw new OuroError(`${error.message}, count, vision, maxSteps, rewards`);
  }
}

/** The game from which the batch lays out its episodes. */
function createModel(core: BatchCore, setup: readonly number[], seed: number): number {
  const address = core.allocate(BigInt(setup.length * 4)) >>> 0;
  if (!address) throw outOfMemory();
  new Uint32Array(core.memory.buffer, address).set(setup);
  const model = core.createModel(address, setup.length, seed);
  if (!model) throw faultError(core.lastFault(), core.lastFaultDetail());
  return model;
}

/** Many games of Snake, each at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createBatch(options: BatchOptions): Batch {
  const [{ count, vision, maxSteps, rewards = {} }, given] = splitOptions(options);
  const { seed = randomSeed(), ...rules } = parseGameOptions(given);
  const { board, words } = toSetup(rules);
  const cells = board.width * board.height;
  const [rows, columns] = vision === undefined ? [board.height, board.width] : [2 * vision + 1, 2 * vision + 1];
  checkRoom(count, cells, "a board");
  checkRoom(count, rows * columns, "a window");

  const core = createBatchCore();
  const model = createModel(core, words, seed);
  const stepLimit = maxSteps ?? Math.max(LEAST_HUNGRY_STEPS, HUNGRY_STEPS_PER_CELL * cells);
  const handle = core.create(model, count, vision ?? WHOLE_BOARD, stepLimit, maxSteps === undefined);
  if (!handle) throw outOfMemory();
  const { step = 0, food = 1, death = -1, win = 1 } = rewards;
  core.setRewards(handle, step, food, death, win);
  return new CoreBatch(core, handle, count, [rows, columns], seed);
}
