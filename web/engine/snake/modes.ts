import type { SnakeRules } from "./types.ts";

export const MODE_NAMES = ["feast", "rockery", "mason", "warp", "blitz", "zen", "chaos"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export const MODES: Readonly<Record<ModeName, SnakeRules>> = {
  feast: { specials: true, food: 3 },
  rockery: { obstacles: true, specials: ["gold", "ghost"] },
  mason: { walls: true },
  warp: { portals: true, wrap: true },
  blitz: { sprint: true, food: 5, specials: ["gold", "fast"] },
  zen: { peaceful: true, wrap: true },
  chaos: { specials: true, food: 3, wrap: true, obstacles: true, walls: true, portals: true },
};
