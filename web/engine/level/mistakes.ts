// Files that would read as another map than the one that was meant. Each gets a message in place of a guess.

import { describe } from "../error.ts";
import { isDecoration, isHeading, isKnownField, WORD } from "./lines.ts";
import {
  type Doubt,
  errorAt,
  isBlank,
  isWall,
  type Place,
  placeOf,
  type Row,
  type Span,
  tileOf,
  trimmed,
  WHAT_TO_TYPE,
  warningAt,
} from "./source.ts";
import type { LevelWarning } from "./types.ts";

const SECOND_MAP = "a second map seems to begin here, and a file holds one level; give each a file of its own";
export const IF_SECOND_MAP = "if a second map begins here, give it a file of its own";

const POSITION = "this seems to be a position from a game, in which";
const AS_IT_STANDS = 'or begin the file with the line "ouro level 1" to have it read as it stands';

function notOurs(symbol: string, what: string): string {
  const cause = `this map seems to draw ${what} with ${describe(symbol)}; ${WHAT_TO_TYPE}`;
  return (tileOf(symbol)?.is ?? "portal") === "portal" ? cause : `${cause}, ${AS_IT_STANDS}`;
}

/** A row such as `XXXXX` or `WW WW` would pass for a title, so it is looked for before the map is. */
export function refuseOwnLetters(lines: readonly Span[]): void {
  const drawn = lines.filter((span) => !isBlank(span) && !isDecoration(span));
  const bare = drawn.map(({ text }) => text.replace(/["',;[\]\t]|\ufe0f/g, "").trim());
  for (const [at, line] of bare.entries()) {
    const symbol = /^([^\s.1-9])[ .]*\1[ .]*\1(\1|[ .])*$/u.exec(line)?.[1];
    if (!symbol || (tileOf(symbol)?.is ?? "portal") !== "portal") continue;
    const isBeside = (other: number): boolean =>
      other in bare &&
      ((bare[other].startsWith(symbol) && bare[other].endsWith(symbol)) ||
        (bare[other].length === line.length && (bare[other].includes(symbol) || bare[other].includes(".."))));
    if (!isBeside(at - 1) && !isBeside(at + 1)) continue;
    const { text, line: number, column } = drawn[at];
    throw errorAt({ line: number, column: column + text.indexOf(symbol) }, notOurs(symbol, "walls or floor"));
  }
}

/** On screen a full-width character is as wide as two others, so a map of both may look even and not be. */
export function refuseMixedWidths(typed: readonly Span[], map: readonly Span[]): void {
  const mixed = typed.find(({ text }) => /[＃＝■] {2}|[#=]\u3000/.test(text.trim()));
  const widths = new Set(map.filter((span) => !isBlank(span)).map(({ text }) => text.trim().length));
  if (!mixed || widths.size === 1) return;
  throw errorAt(
    trimmed(mixed),
    `full-width and ordinary characters are mixed, so the rows differ in length; ${WHAT_TO_TYPE}`,
  );
}

/** Words among the rows are a title in a frame, or the heading of a second map. */
export function refuseText(map: readonly Span[]): void {
  const heading = map.slice(2, -2).find((span) => isHeading(span) || isKnownField(span));
  if (heading) throw errorAt(trimmed(heading), SECOND_MAP);
  const words = map.slice(1, -1).find(({ text }) => WORD.test(text) && !text.includes(".."));
  if (!words) return;
  const all = map.reduce((sum, { text }) => sum + text.toLowerCase(), "");
  const isStray = (symbol: string): boolean => !tileOf(symbol) || (symbol !== "v" && all.split(symbol, 4).length !== 3);
  if (![...new Set(words.text.toLowerCase().match(/[\p{L}\d]/gu))].some(isStray)) return;
  const cause = "this seems to be a title, and the lines round it would be read as walls";
  throw errorAt(trimmed(words), `${cause}; delete its frame, and keep one map in the file`);
}

function isArrow(symbol = ""): boolean {
  const tile = tileOf(symbol);
  return tile?.is === "start" && tile.direction !== undefined;
}

/** Three of a symbol in a line. Two will do for letters, for what other games draw floor with, and from wall to wall. */
function isRun([before, symbol, second, third]: readonly (string | undefined)[]): boolean {
  if (symbol?.toLowerCase() !== second?.toLowerCase()) return false;
  return third === symbol || /[a-z+~-]/i.test(symbol ?? "") || (isWall(before) && isWall(third));
}

/**
 * Refuses a game in progress, as `toString` draws it: a body is "o" or a number, a dead head is "X" and a portal is "@".
 * Returns a doubt about the first run of foods, portals or "@", which may be meant as they stand.
 */
export function checkSymbols(rows: readonly Row[], width: number): Doubt | undefined {
  const at = (x: number, y: number): string | undefined => rows[y]?.cells[x];
  const portals: Place[] = [];
  let doubt: Doubt | undefined;
  let [hasArrow, hasUnknown] = [false, false];
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of row.cells.entries()) {
      const kind = tileOf(symbol)?.is;
      hasArrow ||= isArrow(symbol);
      hasUnknown ||= !kind;
      if (kind === "floor" || kind === "wall" || isArrow(symbol)) continue;
      if (symbol === "@") portals.push(placeOf(row, x));
      const startsRun = (dx: number, dy: number): boolean =>
        isRun([-1, 0, 1, 2].map((n) => at(x + n * dx, y + n * dy)));
      if (!doubt && (startsRun(1, 0) || startsRun(0, 1))) {
        doubt = warningAt(placeOf(row, x), notOurs(symbol, "walls, floor or a position from a game"));
      }
      if (!/[o\d]/.test(symbol)) continue;
      // Across the edges too, since a snake may wrap.
      const beside = [-1, 1].flatMap((n) => [
        at((x + n + width) % width, y),
        at(x, (y + n + rows.length) % rows.length),
      ]);
      if (!beside.some((cell) => isArrow(cell) || cell === "X")) continue;
      const cause = `${POSITION} ${describe(symbol)} is part of a snake`;
      throw errorAt(placeOf(row, x), `${cause}; a level marks only where a snake starts, so type . here`);
    }
  }
  const cause = `${POSITION} "@" is a portal; type a letter twice for a pair of portals, ${AS_IT_STANDS}`;
  if (hasArrow && portals.length > 0 && portals.length % 2 === 0) doubt ??= warningAt(portals[0], cause);
  // An unknown symbol is the surer cause, and gets its own error.
  return hasUnknown ? undefined : doubt;
}

/** A line of walls at the top or bottom that is not as wide as the map, or is unlike the wall next to it. */
function strayRule(rows: readonly Row[]): Row | undefined {
  const isRule = ({ cells }: Row): boolean => cells.slice(cells.findIndex((cell) => cell !== " ")).every(isWall);
  const widths = new Set(rows.filter((row) => !isRule(row)).map(({ cells }) => cells.length));
  if (widths.size === 0 || rows.length < 4) return undefined;
  return [rows, [...rows].reverse()].flatMap((side) => {
    const inside = side.findIndex((row) => !isRule(row));
    const wall = side[inside - 1]?.cells.length === side[inside].cells.length && side[inside - 1].cells.join("");
    const isStray = ({ cells }: Row): boolean =>
      wall ? cells.join("") !== wall : widths.size === 1 && cells[0] !== " " && !widths.has(cells.length);
    return side.slice(0, inside).filter(isStray);
  })[0];
}

/** Warns of what was read as part of the map and may only stand beside it: a rule, or a map beyond a column of spaces. */
export function checkOutline(rows: readonly Row[], warnings: LevelWarning[]): void {
  const warn = (row: Row, x: number, message: string): number => warnings.push(warningAt(placeOf(row, x), message));
  const rule = strayRule(rows);
  if (rule) warn(rule, 0, "this line was read as walls; delete it if it is a rule or comment");
  const isEmpty = (x: number): boolean[] => rows.map(({ cells }) => (cells[x] ?? " ") === " ");
  const isSide = (x: number): boolean => rows.length > 2 && !isEmpty(x).slice(0, 3).includes(true);
  const gap = Array.from(rows[0].cells.join("").matchAll(/(?<=\S{3}) +(?=\S{3})/g)).find(
    ({ 0: spaces, index }) => isSide(index - 1) && isSide(index + spaces.length) && isEmpty(index).every(Boolean),
  );
  if (gap) warn(rows[0], gap.index + gap[0].length, `this was read as part of the map to its left; ${IF_SECOND_MAP}`);
}

function wallsIn({ cells }: Row): number {
  return cells.reduce((count, cell) => count + Number(isWall(cell)), 0);
}

function isSolid({ cells }: Row): boolean {
  return cells.every((cell, x) => isWall(cell) || (cell === " " && !isWall(cells[x - 1])));
}

/** Whether the row is floor for the most part, between two walls. */
export function isInsideRoom(row: Row): boolean {
  const drawn = row.cells.slice(row.cells.findIndex((cell) => cell !== " "));
  return isWall(drawn[0]) && isWall(drawn.at(-1)) && (wallsIn(row) - 2) * 2 < drawn.length - 2;
}

/**
 * Looks for two solid rows with a room on each side, and only a gap or a rule between them. `step` is how many lines
 * apart the rows of the map usually are.
 */
export function checkOneMap(rows: readonly Row[], step: number, warnings: LevelWarning[]): void {
  const walled = rows.filter(({ cells }) => cells.some(isWall));
  const solid = walled.map(isSolid);
  const closes = (wall: number, room: number): boolean =>
    room >= 0 && wallsIn(walled[room]) > 1 && walled[room].cells.length === walled[wall].cells.length;
  const seam = solid.findIndex((is, y) => {
    const next = is && solid[y - 1] && !solid[y - 2] ? solid.indexOf(false, y) : -1;
    return next > 0 && closes(y - 1, y - 2) && closes(next - 1, next);
  });
  if (seam < 0) return;
  const [above, below] = [walled[seam - 1], walled[seam]];
  const between = rows.flatMap(({ line, cells }) => (line > above.line && line < below.line ? cells : [])).join("");
  if (/^-*$/.test(between) && below.line - above.line > step) throw errorAt(placeOf(below, 0), SECOND_MAP);
  if (!/^\.*$/.test(between)) return;
  warnings.push(warningAt(placeOf(below, 0), `this was read as part of the map above; ${IF_SECOND_MAP}`));
}
