// The characters that a board's picture and a level's map have in common.

import type { Direction, FoodKind } from "./names.ts";

export const HEAD_MARKS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };
export const FOOD_MARKS: Readonly<Record<FoodKind, string>> = {
  apple: "*",
  gold: "$",
  fast: "+",
  slow: "-",
  shrink: "%",
  flip: "~",
  ghost: "?",
  poison: "!",
};
