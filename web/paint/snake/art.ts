// The art that the first game of Snake does without.

import type { SnakeGame } from "../../engine/index.ts";
import { TWISTS } from "../../engine/snake/presets.ts";
import { Lazy } from "../lazy.ts";

export const FLAT_ART = new Lazy(() => import("./flat-themes.ts"));
export const OVERVIEW_ART = new Lazy(() => import("./overview.ts"));
export const TWIST_ART = new Lazy(() => import("./twists/layer.ts"));
export const BATTLESNAKE_ART = new Lazy(() => import("./battlesnake.ts"));

export function hasTwist({ options }: SnakeGame): boolean {
  return TWISTS.some((twist) => options[twist]);
}
