import * as v from "valibot";
import { fields, parseOptions, whole } from "../checks.ts";
import { mustBe, typeName } from "../error.ts";
import type { SnakeOptions } from "../snake/types.ts";
import type { BatchOptions } from "./types.ts";

const MOST_GAMES = 1_048_576;
const MOST_STEPS = 0xffff_ffff;
/** In all the boards of a batch together, and again in all its observations. */
const MOST_CELLS = 268_435_456;
const WIDEST_VISION = 255;
const LARGEST_REWARD = 1_000_000;

export type OwnOptions = Pick<BatchOptions, "count" | "vision" | "maxSteps" | "rewards">;

// Made when it is needed, so that a bundle without batches is without this too.
function ownSchema(): v.GenericSchema<OwnOptions> {
  const isReward = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= LARGEST_REWARD;
  const reward = v.optional(v.custom<number>(isReward, `a number from ${-LARGEST_REWARD} to ${LARGEST_REWARD}`));
  return fields({
    count: whole(1, MOST_GAMES),
    vision: v.optional(whole(1, WIDEST_VISION, ", or left out for the whole board")),
    maxSteps: v.optional(whole(1, MOST_STEPS)),
    rewards: v.optional(fields({ food: reward, death: reward, win: reward, step: reward })),
  });
}

/** The batch's own options, checked, and those that are left for `createSnake` to check. */
export function splitOptions(options: BatchOptions): [own: OwnOptions, game: SnakeOptions] {
  if (typeName(options) !== "Object") throw mustBe("the options", "an object with a count", options);
  const { count, vision, maxSteps, rewards, record, ...game }: BatchOptions & { record?: unknown } = options;
  const own = parseOptions(ownSchema(), { count, vision, maxSteps, rewards });
  if (record) throw mustBe("record", "left out of a batch, whose episodes are replayed from their seeds", record);
  const { snakes = 1 } = game;
  if ((Array.isArray(snakes) ? snakes.length : snakes) !== 1) {
    throw mustBe("snakes", "1, or a list of one start, in a batch", snakes);
  }
  return [own, game];
}

export function checkRoom(count: number, cellsEach: number, what: string): void {
  const most = Math.floor(MOST_CELLS / cellsEach);
  if (count > most) throw mustBe("count", `at most ${most} with ${what} of ${cellsEach} cells`, count);
}
