// From the lines of a map to rows of cells, whatever was done to them on the way: tabs, indents and blank lines.

import { LEAST_SIDE } from "../snake/limits.ts";
import { errorAt, isBlank, type Place, type Span, warningAt } from "./source.ts";
import { tileOf } from "./symbols.ts";
import type { LevelWarning } from "./types.ts";

/** A character for each cell, and the column of the file that each came from. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly columns: readonly number[];
}

const TAB_WIDTHS = [8, 4, 2];
/** A line may be longer than its map is wide, by an indent and by gaps between its cells. */
const ROOM_PER_CELL = 3;

export function placeOf({ line, columns }: Row, x: number): Place {
  return { line, column: columns[x] ?? (columns.at(-1) ?? 0) + 1 };
}

/** Trailing spaces do not widen the board. */
function rowOf({ text, line, column }: Span, largestSide: number, tabWidth = 1): Row {
  const cells: string[] = [];
  const columns: number[] = [];
  for (const symbol of text.trimEnd()) {
    do {
      cells.push(symbol.trim() || " ");
      columns.push(column);
    } while (symbol === "\t" && cells.length % tabWidth !== 0);
    if (cells.length > ROOM_PER_CELL * largestSide) throw tooLarge({ line, column }, largestSide);
    column++;
  }
  return { line, cells, columns };
}

function tooLarge(place: Place, largestSide: number): Error {
  return errorAt(place, `a map is at most ${largestSide} cells a side`);
}

/** The width of the map, once it is known to be within the limits. */
export function measure(rows: readonly Row[], largestSide: number): number {
  const wide = rows.find(({ cells }) => cells.length > largestSide);
  if (wide) throw tooLarge(placeOf(wide, largestSide), largestSide);
  if (rows.length > largestSide) throw tooLarge(placeOf(rows[largestSide], 0), largestSide);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  if (Math.min(width, rows.length) >= LEAST_SIDE) return width;
  throw errorAt(placeOf(rows[0], 0), `a map is at least ${LEAST_SIDE} cells a side, not ${width}x${rows.length}`);
}

function isDrawn({ cells }: Row): boolean {
  return cells.length > 0;
}

export function dedent(rows: readonly Row[]): Row[] {
  const indent = Math.min(...rows.filter(isDrawn).map(({ cells }) => cells.findIndex((cell) => cell !== " ")));
  return rows.map(({ line, cells, columns }) => ({ line, cells: cells.slice(indent), columns: columns.slice(indent) }));
}

/** Rows out of a spreadsheet or a list of numbers: one cell between each two separators. */
function separatedRows(spans: readonly Span[], largestSide: number): Row[] | undefined {
  const separator = [",", ";", "\t"].find((mark) => spans.every((span) => isBlank(span) || span.text.includes(mark)));
  if (!separator) return undefined;
  const rows: Row[] = [];
  for (const { text, line, column } of spans) {
    const parts = text.replace(/[[\]{}()]/g, " ").split(separator);
    if (parts.some((part) => part.trim().length > 1)) return undefined;
    parts.length = parts.findLastIndex((part) => part.trim() !== "") + 1;
    let next = column;
    const columns = parts.map((part) => {
      next += part.length + 1;
      return next - 1 - part.trimStart().length;
    });
    rows.push({ line, cells: parts.map((part) => part.trim() || " "), columns });
    if (parts.length > ROOM_PER_CELL * largestSide) throw tooLarge({ line, column }, largestSide);
  }
  return rows;
}

/** A tab's width is taken to be the one that makes the map a rectangle. */
function expandTabs(spans: readonly Span[], largestSide: number): Row[] {
  const tabbed = spans.find(({ text }) => text.trimEnd().includes("\t"));
  if (!tabbed) return spans.map((span) => rowOf(span, largestSide));
  const readings = TAB_WIDTHS.map((width) => spans.map((span) => rowOf(span, largestSide, width)));
  const picture = (rows: Row[]): string => dedent(rows).reduce((all, { cells }) => `${all}${cells.join("")}\n`, "");
  const agree = (some: Row[][]): boolean => new Set(some.map(picture)).size === 1;
  if (agree(readings)) return readings[0];
  const even = readings.filter((rows) => new Set(rows.filter(isDrawn).map(({ cells }) => cells.length)).size === 1);
  if (agree(even)) return even[0];
  const inside = spans.find(({ text }) => text.trim().includes("\t"));
  const { text, line, column } = inside ?? tabbed;
  const at = text.indexOf("\t", inside ? text.search(/\S/) : 0);
  throw errorAt(
    { line, column: column + at },
    "it is not clear how many cells this tab stands for; use spaces or dots",
  );
}

export function rowsOf(spans: readonly Span[], largestSide: number): Row[] {
  // Checked early, so that a huge file is never spelt out cell by cell.
  const extra = spans.filter((span) => !isBlank(span)).at(largestSide);
  if (extra) throw tooLarge(extra, largestSide);
  return separatedRows(spans, largestSide) ?? expandTabs(spans, largestSide);
}

function isWall(cell: string | undefined): boolean {
  return cell !== undefined && tileOf(cell)?.is === "wall";
}

/** A blank line is a row of floor only in a map that draws floor with spaces and has open sides. */
export function withoutBlankLines(all: readonly Row[], warnings: LevelWarning[]): Row[] {
  const rows = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
  const drawn = rows.filter(isDrawn);
  const gaps = drawn.slice(1).flatMap((below, y) => (below.line > drawn[y].line + 1 ? [[drawn[y], below]] : []));
  const isDoubleSpaced = drawn.length > 2 && gaps.length === drawn.length - 1;
  if (drawn.length === rows.length || isDoubleSpaced) return drawn;

  const seam = gaps.find((pair) => pair.every(({ cells }) => cells.join("").trim().split("").every(isWall)));
  const isClosed = drawn.every(({ cells }) => isWall(cells.find((cell) => cell !== " ")) && isWall(cells.at(-1)));
  const hasRoom = (row: Row): boolean => /[^\s#=]|\S\s/.test(row.cells.join(""));
  if (seam && isClosed && drawn.some((row) => row.line < seam[0].line && hasRoom(row))) {
    throw errorAt(placeOf(seam[1], 0), "a second map seems to begin here, and a file holds one level");
  }
  const width = drawn[0].cells.length;
  const isBox = drawn.filter((row) => row.cells.length === width && hasRoom(row)).length * 2 >= drawn.length - 2;
  if ((isClosed && isBox && drawn.some(hasRoom)) || drawn.some(({ cells }) => cells.includes("."))) return drawn;
  const blank = rows.find((row) => !isDrawn(row));
  if (blank) warnings.push(warningAt(placeOf(blank, 0), "blank lines in this map were read as rows of floor"));
  return rows;
}
