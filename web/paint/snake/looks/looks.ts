import { FOODS, type FoodPicture } from "../foods.ts";
import { garden } from "../garden/world.ts";
import type { World } from "./world.ts";

/** What a viewer has chosen for the standard theme. No rule and no record depends on it. */
export interface Looks {
  readonly world: World;
  /** It stands for the apple. */
  readonly fruit: FoodPicture;
  /** Of the viewer's snake: see `skinOf`. */
  readonly colour: number;
}

export const FIRST_LOOKS: Looks = { world: garden, fruit: FOODS.apple, colour: 0 };
