import { LARGEST_SIDE } from "../../engine/snake/limits.ts";
import type { Scenario } from "../scenario.ts";
import { making } from "../snake/making.ts";

/** The most memory that a game takes, and the time to make it and dispose of it. */
export const memory: Scenario<"memory"> = {
  name: "memory",
  unit: "game",
  sizes: [64, 512, 4096],
  largestSize: LARGEST_SIDE,
  entrants: (side) => [making(side)],
};
