// From the lines of a map to rows of cells, whatever was done to them on the way: tabs, indents, spaces and blank lines.

import { LIMITS } from "../limits.ts";
import { separatorOf, sheetRow, withEmptyCells } from "./lines.ts";
import { checkOneMap, IF_SECOND_MAP, isInsideRoom } from "./mistakes.ts";
import {
  errorAt,
  isBlank,
  isWall,
  placeOf,
  type Reading,
  type Row,
  type Span,
  sliceRow,
  tooLarge,
  warningAt,
} from "./source.ts";
import type { LevelWarning } from "./types.ts";

const TAB_WIDTHS = [8, 4, 2];
/** A line may be longer than its map is wide, by an indent and by gaps between its cells. */
const ROOM_PER_CELL = 3;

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

/** The width of the map, once it is known to be within the limits. */
export function measure(rows: readonly Row[], largestSide: number): number {
  const wide = rows.find(({ cells }) => cells.length > largestSide);
  if (wide) throw tooLarge(placeOf(wide, largestSide), largestSide);
  if (rows.length > largestSide) throw tooLarge(placeOf(rows[largestSide], 0), largestSide);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const { leastSide } = LIMITS.snake;
  if (Math.min(width, rows.length) >= leastSide) return width;
  throw errorAt(placeOf(rows[0], 0), `a map is at least ${leastSide} cells a side, not ${width}x${rows.length}`);
}

function isDrawn({ cells }: Row): boolean {
  return cells.length > 0;
}

export function dedent(rows: readonly Row[]): Row[] {
  const indent = Math.min(...rows.filter(isDrawn).map(({ cells }) => cells.findIndex((cell) => cell !== " ")));
  return rows.map((row) => (indent === 0 ? row : sliceRow(row, indent)));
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

export function rowsOf(spans: readonly Span[], reading: Reading): Row[] {
  const { largestSide } = reading;
  // Checked early, so that a huge file is never spelt out cell by cell.
  const extra = spans.filter((span) => !isBlank(span)).at(largestSide);
  if (extra) throw tooLarge(extra, largestSide);
  const separator = separatorOf(spans);
  if (!separator) return expandTabs(spans, largestSide);
  const sheet = spans.map((span) => {
    const row = sheetRow(span, separator);
    if (row.cells.length > ROOM_PER_CELL * largestSide) throw tooLarge(span, largestSide);
    return row;
  });
  return withEmptyCells(sheet, reading);
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Drops the spaces between the cells of a map such as `# . . #`. The rows must have no common indent. */
export function unspaced(rows: readonly Row[], warnings: LevelWarning[]): readonly Row[] {
  let pitch = 0;
  for (const { cells } of rows) {
    for (let x = 0; x < cells.length && pitch !== 1; x++) if (cells[x] !== " ") pitch = greatestDivisor(x, pitch);
  }
  const texts = rows.map(({ cells }) => cells.join(""));
  if (pitch <= 1) {
    const isSpaced = texts.some((text) => /^# # #[ #]*$/.test(text)) && texts.some((text) => text.includes(". . "));
    const slip = isSpaced && rows.find(({ cells }) => cells.some((cell, x) => x % 2 === 1 && cell !== " "));
    if (slip) throw errorAt(placeOf(slip, 0), "this row does not have one space between each two cells, as others do");
    return rows;
  }
  const isCell = (_: unknown, x: number): boolean => x % pitch === 0;
  const close = rows.map(({ line, cells, columns }) => ({
    line,
    cells: cells.filter(isCell),
    columns: columns.filter(isCell),
  }));
  if (texts.some((text) => /[.·]/.test(text))) return close;
  // Where spaces are floor too, this may be a map of pillars.
  const fence = close.find(({ cells }) => /[#=█■]{3}/.test(cells.join("")));
  if (!fence) return rows;
  warnings.push(
    warningAt(placeOf(fence, 0), "the spaces between cells were left out; type . for each cell of floor to be sure"),
  );
  return close;
}

/** A blank line is a row of floor only in a map that draws floor with spaces and has open sides. */
export function withoutBlankLines(all: readonly Row[], warnings: LevelWarning[], isPlain: boolean): Row[] {
  const rows = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
  const drawn = rows.filter(isDrawn);
  const steps = drawn.slice(1).map((below, y) => below.line - drawn[y].line);
  const step = drawn.length > 2 ? Math.max(Math.min(...steps), 1) : 1;
  const earlier = warnings.length;
  const hasRoom = (row: Row): boolean => /[^\s#=]|\S\s/.test(row.cells.join(""));
  const isClosed = drawn.every(({ cells }) => isWall(cells.find((cell) => cell !== " ")) && isWall(cells.at(-1)));
  const isBox = (): boolean =>
    drawn.some(hasRoom) &&
    drawn.filter((row) => row.cells.length === drawn[0].cells.length && hasRoom(row)).length * 2 >= drawn.length - 2;
  const blank = rows.find((row) => !isDrawn(row));
  checkOneMap(drawn, step, isPlain ? warnings : []);
  if (blank && step === 1 && !(isClosed && isBox()) && !drawn.some(({ cells }) => cells.includes("."))) {
    const cause = "blank lines in this map were read as rows of floor";
    warnings.push(warningAt(placeOf(blank, 0), `${cause}; ${IF_SECOND_MAP}`));
    return rows;
  }
  const parted = drawn.find(
    (row, y) =>
      y > 1 &&
      y < drawn.length - 1 &&
      steps[y - 1] > step &&
      !(isClosed && isInsideRoom(row) && isInsideRoom(drawn[y - 1])),
  );
  if (isPlain && parted && warnings.length === earlier) {
    warnings.push(warningAt(placeOf(parted, 0), `the gap above this row was skipped; ${IF_SECOND_MAP}`));
  }
  return drawn;
}
