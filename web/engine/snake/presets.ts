// Named sets of options. A preset is a board, a speed and a start; a mode is a combination of rules.

import type { Point } from "../point.ts";
import type { Direction } from "./names.ts";
import type { SnakeRules, Switch } from "./rules.ts";

export const PRESET_NAMES = ["standard", "classic", "wide", "box", "neon"] as const;

export type PresetName = (typeof PRESET_NAMES)[number];

/** The preset with rules of its own. Only `createSnake` takes it, so it is not among those that the page offers. */
export const BATTLESNAKE = "battlesnake";

export interface SnakeStart {
  /** Head first. An empty one leaves the cell and the direction to chance. */
  readonly body: readonly Point[];
  readonly direction: Direction;
  /** Segments beyond the body are coiled on its last cell. */
  readonly length?: number;
  /** With the preset `battlesnake`: 1 to 100, which is the default. */
  readonly health?: number;
}

/** The cells inside a board's ring of walls, or all of them if it has none. */
interface Floor {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

interface Preset {
  readonly width: number;
  readonly height: number;
  readonly border: boolean;
  readonly tickMs: number;
  /** The game speeds up until a tick is this short. Without it the speed is constant. */
  readonly fastestTickMs?: number;
  /** The start, fitted to a board. An empty body leaves the cell and heading to chance; with none, the rules choose. */
  start?(floor: Floor): SnakeStart;
}

/**
 * A start heading right, with room for `visible` cells in a line, and leaving a cell for food. If the whole body does not
 * fit, all of it is coiled: a coil with a neck in front can fence off a small board for good.
 */
function startOf(floor: Floor, length: number, visible: number, segment: (index: number) => Point): SnakeStart {
  const fitted = Math.max(1, Math.min(length, floor.width * floor.height - 1));
  // A floor one cell wide has a wall to the right of every cell.
  if (floor.width === 1) return { body: [{ x: floor.left, y: floor.top }], direction: "down", length: fitted };
  const body = [segment(0)];
  while (visible >= fitted && body.length < fitted) body.push(segment(body.length));
  return { body, direction: "right", length: fitted };
}

function onMiddleRow(floor: Floor, length: number, headColumn: number): SnakeStart {
  const column = Math.max(0, Math.min(Math.max(headColumn, length - 1), floor.width - 2));
  const y = floor.top + Math.floor(floor.height / 2);
  return startOf(floor, length, column + 1, (index) => ({ x: floor.left + column - index, y }));
}

function downLeftSide(floor: Floor, length: number, visible: number): SnakeStart {
  const rows = Math.min(visible, floor.height);
  return startOf(floor, length, rows, (index) => ({ x: floor.left, y: floor.top + rows - 1 - index }));
}

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  standard: {
    width: 17,
    height: 15,
    border: false,
    tickMs: 130,
    start: (floor) => onMiddleRow(floor, 3, Math.floor(floor.width / 4)),
  },
  classic: {
    width: 20,
    height: 20,
    border: false,
    tickMs: 100,
    start: () => ({ body: [], direction: "right", length: 1 }),
  },
  wide: { width: 26, height: 15, border: false, tickMs: 175, start: (floor) => downLeftSide(floor, 6, 1) },
  box: { width: 14, height: 14, border: true, tickMs: 200, start: (floor) => downLeftSide(floor, 3, 3) },
  neon: {
    width: 40,
    height: 30,
    border: true,
    tickMs: 200,
    fastestTickMs: 50,
    start: (floor) => onMiddleRow(floor, 4, 3),
  },
};

export function presetOf(name: PresetName | typeof BATTLESNAKE = "standard"): Preset {
  return name === BATTLESNAKE ? { width: 11, height: 11, border: false, tickMs: 200 } : PRESETS[name];
}

export const MODE_NAMES = ["feast", "rockery", "mason", "warp", "blitz", "zen", "chaos"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

/** No mode has a goal: no option turns one off, and a replay must be able to override all that a mode says. */
export const MODES: Readonly<Record<ModeName, Omit<SnakeRules, "goal">>> = {
  feast: { specials: true, food: 3 },
  rockery: { obstacles: true, specials: ["gold", "ghost"] },
  mason: { walls: true },
  warp: { portals: true, wrap: true },
  blitz: { sprint: true, food: 5, specials: ["gold", "fast"] },
  zen: { peaceful: true, wrap: true },
  chaos: { specials: true, food: 3, wrap: true, obstacles: true, walls: true, portals: true },
};

/** The switches that are ways to play by themselves. */
export const TWISTS = [
  "flipping",
  "tunnels",
  "flying",
  "shields",
  "keys",
  "crates",
  "statues",
  "dark",
  "trail",
] as const satisfies readonly Switch[];

export type Twist = (typeof TWISTS)[number];

export function isTwist(name: string | undefined): name is Twist {
  return TWISTS.includes(name as Twist);
}

export function hasTwist(rules: Pick<SnakeRules, Twist>): boolean {
  return TWISTS.some((twist) => rules[twist]);
}

/** The rules that give an apple nothing to do. */
export const NEEDS_NO_APPLES: readonly string[] = ["trail", "wrap", "obstacles", "portals", "sprint", "peaceful"];

/** A mode's rules, with these switched on as well. A trail scores without apples, so it has them only for another rule. */
export function rulesOf(mode: ModeName | undefined, switches: readonly Switch[]): SnakeRules {
  const rules: SnakeRules = { ...(mode && MODES[mode]), ...Object.fromEntries(switches.map((name) => [name, true])) };
  return rules.trail && Object.keys(rules).every((name) => NEEDS_NO_APPLES.includes(name))
    ? { ...rules, food: 0 }
    : rules;
}
