import type { SnakeRules } from "./types.ts";

export const MODE_NAMES = ["feast", "rockery", "mason", "warp", "blitz", "zen", "chaos"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

/** None has a goal, which options cannot take away again: a replay must be able to override all that a mode says. */
export const MODES: Readonly<Record<ModeName, Omit<SnakeRules, "goal">>> = {
  feast: { specials: true, food: 3 },
  rockery: { obstacles: true, specials: ["gold", "ghost"] },
  mason: { walls: true },
  warp: { portals: true, wrap: true },
  blitz: { sprint: true, food: 5, specials: ["gold", "fast"] },
  zen: { peaceful: true, wrap: true },
  chaos: { specials: true, food: 3, wrap: true, obstacles: true, walls: true, portals: true },
};

export const SWITCHES = ["specials", "wrap", "obstacles", "walls", "portals", "sprint", "peaceful"] as const;
export type Switch = (typeof SWITCHES)[number];

/** A mode's rules, with these switched on as well. */
export function rulesOf(mode: ModeName | undefined, switches: readonly Switch[]): SnakeRules {
  return { ...(mode && MODES[mode]), ...Object.fromEntries(switches.map((name) => [name, true])) };
}
