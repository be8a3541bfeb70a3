import { LARGEST_SIDE } from "../../engine/snake/limits.ts";
import type { Scenario } from "../scenario.ts";
import { halfFull } from "../snake/course.ts";
import { lapping } from "../snake/entrants.ts";

/** A snake that covers half the board sweeps its columns, where on a large board every tick misses the cache. */
export const columns: Scenario<"columns"> = {
  name: "columns",
  unit: "tick",
  sizes: [64, 512, 4096],
  largestSize: LARGEST_SIDE,
  entrants: (side, contenders) => lapping(halfFull(side, true), contenders, "run"),
};
