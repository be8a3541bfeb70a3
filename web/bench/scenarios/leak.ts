import { ROUNDS } from "../measure.ts";
import type { Scenario } from "../scenario.ts";
import { making } from "../snake/making.ts";

const GAMES = 1_000_000;

/** The memory lost over a million games made and disposed of. */
export const leak: Scenario<"leak"> = {
  name: "leak",
  unit: "game",
  sizes: [16],
  largestSize: 64,
  onRequest: true,
  entrants: (side) => [making(side, Math.ceil(GAMES / ROUNDS))],
};
