// Checks a batch's options, and lays it out.

import * as v from "valibot";
import { Strength, WHOLE_BOARD } from "../../../assembly/layout.ts";
import { fields, oneOf, parseOptions, randomSeed, whole } from "../checks.ts";
import { faultError, mustBe, OuroError, outOfMemory, typeName } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { isBattlesnake, parseAnyPreset, toBattlesnakeSetup } from "../snake/battlesnake.ts";
import { STRENGTHS } from "../snake/bots.ts";
import type { SnakeOptions } from "../snake/options.ts";
import { toSetup } from "../snake/setup.ts";
import { type BatchCore, CoreBatch, createBatchCore, type Dimensions } from "./batch.ts";
import { observationFields, planeNames, shapeOf, sizeOf } from "./observation.ts";
import type { Batch, BatchOptions, Observations } from "./types.ts";

type OwnOptions = Pick<BatchOptions, "count" | "vision" | "observe" | "rivals" | "maxSteps" | "rewards">;

// Made when it is needed, so that a bundle without batches is without this too.
function batchSchema(): v.GenericSchema<OwnOptions> {
  const isReward = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= LIMITS.batch.reward;
  const reward = v.optional(
    v.custom<number>(isReward, `a number from ${-LIMITS.batch.reward} to ${LIMITS.batch.reward}`),
  );
  return fields({
    count: whole(1, LIMITS.batch.games),
    ...observationFields(),
    rivals: v.optional(oneOf(STRENGTHS)),
    maxSteps: v.optional(whole(1, LIMITS.batch.steps)),
    rewards: v.optional(fields({ food: reward, death: reward, win: reward, step: reward })),
  });
}

/** The batch's own options, checked, and those that are left for `createSnake` to check. */
function splitOptions(options: BatchOptions): [own: OwnOptions, game: SnakeOptions] {
  if (typeName(options) !== "Object") throw mustBe("the options", "an object with a count", options);
  const { count, vision, observe, rivals, maxSteps, rewards, record, ...game } = options as BatchOptions & SnakeOptions;
  const own = parseOptions(batchSchema(), { count, vision, observe, rivals, maxSteps, rewards });
  if (record) throw mustBe("record", "left out of a batch, whose episodes are replayed from their seeds", record);
  return [own, game];
}

/** Each game takes `each` of what `limit` bounds. */
function checkRoom(count: number, each: number, limit: number, what: string): void {
  const most = Math.floor(limit / each);
  if (most === 0) throw new OuroError(`a batch has no room for even one game with ${what}`);
  if (count > most) throw mustBe("count", `at most ${most} with ${what}`, count);
}

/** Every snake has room to fill its board. */
function checkBoards(count: number, snakes: number, cells: number): void {
  if (cells > LIMITS.batch.cells) throw mustBe("width × height", `at most ${LIMITS.batch.cells} in a batch`, cells);
  checkRoom(count, snakes, LIMITS.batch.games, `${snakes} snakes`);
  const board = `a board of ${cells} cells`;
  checkRoom(count, snakes * cells, LIMITS.batch.cells, snakes > 1 ? `${snakes} snakes on ${board}` : board);
}

function checkObservations({ count, agents, planes, shape }: Dimensions): void {
  const cells = `${sizeOf(shape.slice(-2))} cells${agents > 1 ? ` for each of ${agents} snakes` : ""}`;
  const bytes = sizeOf(shape) * (planes.length > 0 ? Float32Array.BYTES_PER_ELEMENT : 1);
  checkRoom(
    count,
    agents * bytes,
    LIMITS.batch.cells,
    `${planes.length > 0 ? `${planes.length} planes` : "a window"} of ${cells}`,
  );
}

// The default limit on steps without a meal. A snake that sweeps the board meets its food within one step for each cell.
const HUNGRY_STEPS_PER_CELL = 4;
const LEAST_HUNGRY_STEPS = 1000;

function parseGameOptions(options: SnakeOptions): SnakeOptions {
  try {
    return parseAnyPreset(options);
  } catch (error) {
    if (!(error instanceof OuroError && /^unknown option "[^".]*";/.test(error.message))) throw error;
    throw new OuroError(`${error.message}, count, vision, maxSteps, rewards, observe, rivals`);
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
export function createBatch(options: BatchOptions & { readonly observe?: "bytes" }): Batch;
export function createBatch(options: BatchOptions & { readonly observe: "planes" }): Batch<Float32Array>;
export function createBatch(options: BatchOptions): Batch<Observations>;
export function createBatch(options: BatchOptions): Batch<Observations> {
  const [{ count, vision, observe, rivals, maxSteps, rewards = {} }, given] = splitOptions(options);
  const { seed = randomSeed(), ...rules } = parseGameOptions(given);
  const { settings, words } = (isBattlesnake(rules) ? toBattlesnakeSetup : toSetup)(rules);
  const snakes = settings.snakeCount;
  if (rivals && snakes === 1) throw mustBe("snakes", "at least 2 with rivals, who are all but the first", snakes);
  const cells = settings.rules.width * settings.rules.height;
  checkBoards(count, snakes, cells);

  const core = createBatchCore();
  const model = createModel(core, words, seed);
  const planes = observe === "planes" ? planeNames(core.planesOf(model)) : [];
  const grid = shapeOf(settings.rules, vision);
  const shape = planes.length > 0 ? [planes.length, ...grid] : grid;
  const dimensions = { count, snakes, agents: rivals ? 1 : snakes, planes, shape };
  checkObservations(dimensions);
  const handle = core.create(
    model,
    count,
    vision ?? WHOLE_BOARD,
    sizeOf(grid),
    planes.length > 0,
    rivals ? STRENGTHS.indexOf(rivals) : Strength.none,
    maxSteps ?? Math.max(LEAST_HUNGRY_STEPS, HUNGRY_STEPS_PER_CELL * cells),
    maxSteps === undefined,
  );
  if (!handle) throw outOfMemory();
  const { step = 0, food = 1, death = -1, win = 1 } = rewards;
  core.setRewards(handle, step, food, death, win);
  return new CoreBatch(core, handle, dimensions, seed);
}
