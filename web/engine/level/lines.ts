// What a line of a typed file is: a comment, a heading, a row of the map, or a spreadsheet's row of cells.

import { fieldOf, HEADER_NAMES } from "./header.ts";
import { FLOOR, isBlank, isWall, type Reading, type Row, type Span, sliceRow, tileOf, warningAt } from "./source.ts";

export const WORD = /(\p{L})(?!\1)\p{L}{2}|[^\P{L}a-zA-Z]{2}/u;

export function isComment({ text }: Span): boolean {
  const line = text.trim();
  // A spreadsheet's row begins with a semicolon too, if its first cell is empty.
  return line.startsWith(";")
    ? !/^;[;#]/.test(line) && (cellsOf(line, ";") ?? []).length < 3
    : /^(\/\/|```|sep=.?$)/.test(line);
}

/** A comment, a code fence, a spreadsheet's `sep=,`, or the brackets and assignment round a pasted list. */
export function isDecoration(span: Span): boolean {
  const line = span.text.trim();
  const opensList = /[[{(`"']$/.test(line) && /\w.*[=:(]\s*([[{(`]+|"""|''')$/.test(line.slice(-80));
  return isComment(span) || opensList || /^[\s[\](){},;`"']+$/.test(line);
}

export function isKnownField(span: Span): boolean {
  return HEADER_NAMES.includes(fieldOf(span)?.key.text ?? "");
}

/** Mostly a map's symbols, and no words: a row with a slip in it must be refused, not taken for a title. */
export function looksLikeRow({ text }: Span): boolean {
  if (WORD.test(text)) return false;
  const symbols = Array.from(text.replace(/[\s,;[\]{}()]/g, ""));
  const known = symbols.filter((symbol) => (tileOf(symbol)?.is ?? "portal") !== "portal");
  return known.length > 0 && known.length * 2 >= symbols.length;
}

/** Words, a number or a size, as against a row in which portals spell a word. */
export function isHeading(span: Span): boolean {
  const line = span.text.trim();
  if (!/^[^\p{L}\d]*[1-9]\d{0,2}( ?[ x×,] ?[1-9]\d{0,2})?[^\p{L}\d]*$/u.test(line) && !WORD.test(line)) return false;
  return !isDecoration(span) && !/\.\.|^[#=].*[#=]$/.test(line) && !Array.from(line).every(tileOf);
}

// Maps out of a spreadsheet or a list: one cell between each two separators.

/** Undefined if the line is not single characters and empty cells. */
export function cellsOf(text: string, separator: string): string[] | undefined {
  if (!text.includes(separator)) return undefined;
  const cells = text.split(separator).map((cell) => cell.trim());
  return cells.every((cell) => cell.length <= 1) ? cells : undefined;
}

export function separatorOf(spans: readonly Span[]): string | undefined {
  return [",", ";", "\t"].find((mark) => spans.every((span) => isBlank(span) || cellsOf(span.text, mark)));
}

/** An empty cell is "". */
export function sheetRow({ text, line, column }: Span, separator: string): Row {
  const parts = text.includes(separator) ? text.split(separator) : [];
  let next = column;
  const columns = parts.map((part) => {
    next += part.length + 1;
    return next - 1 - part.trimStart().length;
  });
  return { line, cells: parts.map((part) => part.trim()), columns };
}

function isFilled({ cells }: Row): boolean {
  return cells.some(Boolean);
}

/** The smallest rectangle that holds every filled cell. */
function cropped(sheet: readonly Row[]): Row[] {
  const filled = sheet.filter(isFilled);
  const left = Math.min(...filled.map(({ cells }) => cells.findIndex(Boolean)));
  const right = Math.max(...filled.map(({ cells }) => cells.findLastIndex(Boolean))) + 1;
  const rows = sheet.slice(sheet.findIndex(isFilled), sheet.findLastIndex(isFilled) + 1);
  return rows.map((row) => sliceRow(row, left, right));
}

/** How much of the border is wall, or 0 if it cannot be that of a room. */
function walledShare(rows: readonly Row[]): number {
  const inner = rows.slice(1, -1).filter(({ cells }) => cells.length > 0);
  if (inner.every(({ cells }) => cells.every(isWall))) return 0;
  const ends = [rows[0], rows[rows.length - 1]].flatMap(({ cells }) => cells);
  const border = [...ends, ...inner.flatMap(({ cells }) => [cells[0], cells[cells.length - 1]])];
  return border.filter(isWall).length / border.length;
}

/** Empty cells are floor, unless they lie round a walled room or a map that draws its floor. */
export function withEmptyCells(sheet: readonly Row[], { warnings }: Reading): Row[] {
  const inner = cropped(sheet);
  const filled = inner.filter(isFilled);
  if (filled.every(({ cells }) => cells.every(Boolean)) && filled.some(({ cells }) => cells.includes(FLOOR))) {
    return inner.map((row) => (isFilled(row) ? row : { ...row, cells: [] }));
  }
  const share = walledShare(inner);
  const isRoom = share >= 0.75;
  const hasMargin = inner.length < sheet.length || inner[0].cells.length < sheet[0].cells.length;
  if (isRoom && share < 1 && hasMargin) {
    const place = { line: sheet[0].line, column: 1 };
    warnings.push(warningAt(place, "the empty cells round this map were left out; type . in each that is floor"));
  }
  return (isRoom ? inner : sheet).map((row) => ({ ...row, cells: row.cells.map((cell) => cell || FLOOR) }));
}
