// Checks a batch's options, and lays it out.

import * as v from "valibot";
import { WHOLE_BOARD } from "../../../assembly/layout.ts";
import { fields, parseOptions, randomSeed, whole } from "../checks.ts";
import { faultError, mustBe, OuroError, outOfMemory, typeName } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { parseSnakeOptions, type SnakeOptions } from "../snake/options.ts";
import { withoutPosition } from "../snake/position.ts";
import { toSetup } from "../snake/setup.ts";
import { type BatchCore, CoreBatch, createBatchCore } from "./batch.ts";
import type { Batch, BatchOptions } from "./types.ts";

type OwnOptions = Pick<BatchOptions, "count" | "vision" | "maxSteps" | "rewards">;

// Made when it is needed, so that a bundle without batches is without this too.
function batchSchema(): v.GenericSchema<OwnOptions> {
  const isReward = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= LIMITS.batch.reward;
  const reward = v.optional(
    v.custom<number>(isReward, `a number from ${-LIMITS.batch.reward} to ${LIMITS.batch.reward}`),
  );
  return fields({
    count: whole(1, LIMITS.batch.games),
    vision: v.optional(whole(1, LIMITS.batch.vision, ", or left out for the whole board")),
    maxSteps: v.optional(whole(1, LIMITS.batch.steps)),
    rewards: v.optional(fields({ food: reward, death: reward, win: reward, step: reward })),
  });
}

/** The batch's own options, checked, and those that are left for `createSnake` to check. */
function splitOptions(options: BatchOptions): [own: OwnOptions, game: SnakeOptions] {
  if (typeName(options) !== "Object") throw mustBe("the options", "an object with a count", options);
  const { count, vision, maxSteps, rewards, record, ...game }: BatchOptions & { record?: unknown } = options;
  const own = parseOptions(batchSchema(), { count, vision, maxSteps, rewards });
  if (record) throw mustBe("record", "left out of a batch, whose episodes are replayed from their seeds", record);
  const { snakes = 1 } = game;
  if ((Array.isArray(snakes) ? snakes.length : snakes) !== 1) {
    throw mustBe("snakes", "1, or a list of one start, in a batch", snakes);
  }
  return [own, game];
}

function checkRoom(count: number, cellsEach: number, what: string): void {
  const most = Math.floor(LIMITS.batch.cells / cellsEach);
  if (count > most) throw mustBe("count", `at most ${most} with ${what} of ${cellsEach} cells`, count);
}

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
  const { seed = randomSeed(), ...rules } = withoutPosition(parseGameOptions(given));
  const { settings, words } = toSetup(rules);
  if (settings.snakeCount > 1) throw new OuroError(`position must have 1 snake in a batch, not ${settings.snakeCount}`);
  const board = settings.rules;
  const cells = board.width * board.height;
  const [rows, columns] = vision === undefined ? [board.height, board.width] : [2 * vision + 1, 2 * vision + 1];
  if (cells > LIMITS.batch.cells) throw mustBe("width × height", `at most ${LIMITS.batch.cells} in a batch`, cells);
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
