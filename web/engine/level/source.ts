// What every level reader builds on: a file's numbered lines, errors that name a place, and the symbols of a map.

import { OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { FOODS, type FoodKind, MEAL_KINDS } from "../snake/foods.ts";
import { PIECE_MARKS } from "../snake/listed-pieces.ts";
import { type Direction, HEAD_MARKS } from "../snake/names.ts";
import { isLonger, readText, SAVE_AS_UTF8, UNSEEN } from "../text.ts";
import type { LevelWarning } from "./types.ts";

/** A place in the file. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A line, or a piece of one, and where it begins. */
export interface Span extends Place {
  readonly text: string;
}

/** A character for each cell, and the column of the file that each came from. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly columns: readonly number[];
}

/** A pair that is not drawn by its letter, and the place in the file that asks for it. */
export interface ListedPair {
  readonly ends: readonly [Point, Point];
  readonly place: Place;
}

/** What the reading of one file carries along. */
export interface Reading {
  /** A larger map is refused before its cells are read. */
  readonly largestSide: number;
  readonly warnings: LevelWarning[];
}

export function errorAt({ line, column }: Place, cause: string): OuroError {
  return new OuroError(`line ${line}, column ${column}: ${cause}`);
}

export function tooLarge(place: Place, largestSide: number): OuroError {
  return errorAt(place, `a map is at most ${largestSide} cells a side`);
}

export type Doubt = Place & LevelWarning;

export function warningAt({ line, column }: Place, message: string): Doubt {
  return { line, column, message };
}

/** A doubt is a warning if the file reads in spite of it, and otherwise the likeliest cause of the error. */
export function despite<Result>(doubt: Doubt | undefined, warnings: LevelWarning[], read: () => Result): Result {
  if (doubt) warnings.push(doubt);
  try {
    return read();
  } catch (error) {
    throw doubt && error instanceof OuroError ? errorAt(doubt, doubt.message) : error;
  }
}

export function placeOf({ line, columns }: Row, x: number): Place {
  return { line, column: columns[x] ?? (columns.at(-1) ?? 0) + 1 };
}

export function sliceRow({ line, cells, columns }: Row, start: number, end?: number): Row {
  return { line, cells: cells.slice(start, end), columns: columns.slice(start, end) };
}

/** The full-width characters of Chinese, Japanese and Korean keyboards become ASCII, in the same columns. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000]+/g, (run) => run.normalize("NFKC"));
}

export function isBlank({ text }: Span): boolean {
  return text.trim() === "";
}

export function trimmed({ text, line, column }: Span): Span {
  return { text: text.trim(), line, column: column + text.length - text.trimStart().length };
}

export function checkFileSize(size: number): void {
  if (size > LIMITS.level.fileBytes)
    throw new OuroError(`a level file is at most ${LIMITS.level.fileBytes / 2 ** 20} MiB`);
}

const END_OF_FILE = "\x1a";
const LINE_BREAK = /\r\r\n|\r\n|[\n\r\u2028\u2029]/;

export function readLines(input: unknown, mostLines: number): Span[] {
  const whole = readText(input, "a level", checkFileSize);
  const { lineLength } = LIMITS.level;
  const texts = (whole.endsWith(END_OF_FILE) ? whole.slice(0, -1) : whole).split(LINE_BREAK, mostLines + 2);
  // The end of the last line does not begin another.
  if (texts.at(-1) === "" && texts.length <= mostLines + 1) texts.pop();
  return texts.map((text, index): Span => {
    const line = index + 1;
    const zero = text.indexOf("\0");
    if (zero >= 0) {
      throw errorAt({ line, column: zero + 1 }, `this is binary data, or text in another encoding; ${SAVE_AS_UTF8}`);
    }
    if (line > mostLines) throw errorAt({ line, column: 1 }, `a level has at most ${mostLines} lines`);
    if (isLonger(text, lineLength)) {
      throw errorAt({ line, column: lineLength + 1 }, `a line has at most ${lineLength} characters`);
    }
    return { text: text.replace(UNSEEN, "").replaceAll("\u00a0", " "), line, column: 1 };
  });
}

export const WALL = "#";
export const FLOOR = ".";
/** V is left out, since it is a start. */
export const PORTAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUWXYZ";

export const WHAT_TO_TYPE = "type # for a wall, . for floor, > for a start and * for food";

export type Tile =
  | { readonly is: "floor" | "wall" | "portal" | "piece" }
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
  ...MEAL_KINDS.flatMap((kind) => each(FOODS[kind].mark, { is: "food", kind })),
]);

export function isBoxDrawing(symbol: string): boolean {
  return symbol >= "\u2500" && symbol <= "\u257f";
}

/** The legend of plain maps and of our format's version 1. */
export function tileOf(symbol: string): Tile | undefined {
  return TILES.get(symbol) ?? (isBoxDrawing(symbol) ? WALL_TILE : undefined);
}

/** The legend of version 2. Elsewhere, a piece's mark is likelier to be a wall or floor of its author's. */
export function tileOrPieceOf(symbol: string): Tile | undefined {
  return tileOf(symbol) ?? (PIECE_MARKS.includes(symbol) ? { is: "piece" } : undefined);
}

export function isWall(symbol: string | undefined): boolean {
  return symbol !== undefined && tileOf(symbol) === WALL_TILE;
}
