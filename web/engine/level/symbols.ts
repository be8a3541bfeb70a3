// What the characters of a map stand for.

import type { FoodKind } from "../snake/foods.ts";
import { FOOD_KINDS, FOODS } from "../snake/foods.ts";
import type { Direction } from "../snake/names.ts";
import { HEAD_MARKS } from "../snake/names.ts";

export const WALL = "#";
export const FLOOR = ".";
/** V is left out, since it is a start. */
export const PORTAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUWXYZ";

export const WHAT_TO_TYPE = "type # for a wall, . for floor, > for a start and * for food";

export type Tile =
  | { readonly is: "floor" | "wall" | "portal" }
  /** Without a direction, the reader picks a safe one. */
  | { readonly is: "start"; readonly direction?: Direction }
  | { readonly is: "food"; readonly kind: FoodKind };

/** Undefined for a character that the format does not have. */
export type Legend = (symbol: string) => Tile | undefined;

export const FLOOR_TILE: Tile = { is: "floor" };
export const WALL_TILE: Tile = { is: "wall" };

function each(symbols: string, tile: Tile): [string, Tile][] {
  return Array.from(symbols, (symbol) => [symbol, tile]);
}

const TILES: ReadonlyMap<string, Tile> = new Map([
  ...each(`${FLOOR} ·`, FLOOR_TILE),
  ...each(`${WALL}=█■`, WALL_TILE),
  ...each(PORTAL_LETTERS + PORTAL_LETTERS.toLowerCase(), { is: "portal" }),
  ...each("@", { is: "start" }),
  ...each(`${HEAD_MARKS.up}▲`, { is: "start", direction: "up" }),
  ...each(`${HEAD_MARKS.right}▶`, { is: "start", direction: "right" }),
  ...each(`${HEAD_MARKS.down}V▼`, { is: "start", direction: "down" }),
  ...each(`${HEAD_MARKS.left}◀`, { is: "start", direction: "left" }),
  ...FOOD_KINDS.flatMap((kind) => each(FOODS[kind].mark, { is: "food", kind })),
]);

export function isBoxDrawing(symbol: string): boolean {
  return symbol >= "\u2500" && symbol <= "\u257f";
}

/** The legend of our own format and of plain maps. */
export function tileOf(symbol: string): Tile | undefined {
  return TILES.get(symbol) ?? (isBoxDrawing(symbol) ? WALL_TILE : undefined);
}

export function isWall(symbol: string | undefined): boolean {
  return symbol !== undefined && tileOf(symbol) === WALL_TILE;
}
