// Maps out of source code: rows in quotation marks, lists of cells, and 1 and 0.

import { describe } from "../error.ts";
import { isComment, isDecoration, isHeading, isKnownField, looksLikeRow } from "./lines.ts";
import { errorAt, isBlank, type Reading, type Span, tooLarge, trimmed, warningAt } from "./source.ts";

const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;

/** A key with a string, a number, a cell or a small object, as against one with rows. */
const MEMBER = /(?<=[{,] {0,2})["']?(\w+)["']?\s*:\s*("(?:[^"\\]|\\.)*"|'[^']*'|[\w.-]+|\[\d+, *\d+\]|\{[^{}[\]]*\})/g;

/** Blanks out what stands beside the rows in a one-line object. Its name and size go to `about`, as lines would. */
export function withoutMembers(span: Span, about: Span[], { warnings }: Reading): Span {
  const isObject = span.text.includes("{") && /:\s*\[\s*["'[]/.test(span.text);
  if (!isObject || isDecoration(span) || isKnownField(span)) return span;
  const skipped: Span[] = [];
  const text = span.text.replace(MEMBER, (member: string, key: string, value: string, index: number) => {
    const place = { line: span.line, column: span.column + index };
    if (/^(name|title)$/.test(key)) about.push({ ...place, text: `name:${value.replace(/^'(.*)'$/, "$1")}` });
    else if (/^(width|height)$/.test(key)) about.push({ ...place, text: member });
    else skipped.push({ ...place, text: key });
    return " ".repeat(member.length);
  });
  const keys = describe(skipped.map((key) => key.text).join(", "));
  const cause = `skipped ${keys}; only an object's name and rows are read, so draw a start or food in the rows`;
  if (skipped.length > 0) warnings.push(warningAt(skipped[0], cause));
  return { ...span, text };
}

/** Single characters between commas, semicolons or tabs, each perhaps quoted or left out. */
function isCells(text: string): boolean {
  const cells = text.split(/[,;\t]/);
  return cells.length > 1 && cells.every((cell) => /^((["'])[^"']?\2|[^"'])?$/.test(cell.trim()));
}

function listsIn(span: Span, count: (row: Span) => void): Span[] {
  const lists: Span[] = [];
  const others: Span[] = [];
  if (!/[[{(]/.test(span.text) || isKnownField(span) || isComment(span)) return lists;
  for (const { 1: list, index } of span.text.matchAll(INNERMOST_LIST)) {
    const row = { text: list.replace(/,$/, ""), line: span.line, column: span.column + index + 1 };
    if (!isCells(list) && !/^\d( +\d)+$/.test(list.trim())) {
      others.push(row);
      continue;
    }
    count(row);
    lists.push(row);
  }
  // A list as long as the rows beside it is a row with a bad cell, and must not be dropped.
  const length = lists[lists.length >> 1]?.text.split(",").length;
  const bad = lists.length > 1 && others.find(({ text }) => text.includes(",") && text.split(",").length === length);
  if (!bad) return lists;
  const cell = bad.text.split(",").find((text) => !isCells(`${text},`)) ?? "";
  throw errorAt(bad, `${describe(cell.trim())} is not a cell; type 1 for a wall and 0 for floor`);
}

/** Each list of cells becomes a line of its own, without brackets or quotation marks, in the same columns. */
export function withListsOpened(lines: readonly Span[], largestSide: number): Span[] {
  const lone = lines.findIndex(({ text }, at) => /^\s*(\d|".?"),$/.test(text) && lines[at - 1]?.text.trim() === "[");
  if (lone >= 0) throw errorAt(trimmed(lines[lone]), "each cell has a line of its own here; put each row on one line");
  let found = 0;
  const count = (row: Span): void => {
    // Some of the lists may be a size or a start, so the exact limit comes later.
    if (++found > 2 * largestSide) throw tooLarge(row, largestSide);
  };
  const lists = lines.map((span) => listsIn(span, count));
  return lines
    .flatMap((span, at) => (found > 1 && lists[at].length > 0 ? lists[at] : span))
    .map((span) => {
      if (!/["']/.test(span.text) || !isCells(span.text)) return span;
      return { ...span, text: span.text.replace(/(["']) \1/g, " . ").replace(/["']/g, " ") };
    });
}

/** Three cells or more, of which each is 1, 0 or empty. */
function isSheetRow(text: string): boolean {
  return /^[01,;\s]+$/.test(text) && text.split(/[,;\t]/).length > 2 && isCells(text);
}

/** A row of 1 and 0 in which some are written as 1.0 or 0e+00. */
function hasDecimals(text: string): boolean {
  if (!/[01][.e]/i.test(text)) return false;
  const numbers = text.match(/[^\s,;[\]]+/g) ?? [];
  return numbers.length > 2 && numbers.every((number) => /^[01](\.0*)?(e[+-]?0+)?$/i.test(number));
}

/** The digits of a line that is a row of them, packed or apart. */
function digitsOf({ text }: Span): string {
  const numbers = /^[\s,;[\]{}()"'\d]+$/.test(text) ? (text.match(/\d+/g) ?? []) : [];
  const digits = numbers.join("");
  const isRow = numbers.length === 1 || numbers.length === digits.length || /["']/.test(text);
  return isRow && (digits.length > 1 || isSheetRow(text)) ? digits : "";
}

/** A line that is mostly 1 and 0 must be refused for its other cells, not taken for a title. */
function refuseSlip({ text, line, column }: Span, isRow: boolean): void {
  const cells = Array.from(text.matchAll(isRow ? /\d/g : /[^\s,;[\]{}()]+/g));
  const slips = cells.filter(([cell]) => cell !== "0" && cell !== "1");
  if (slips.length === 0 || (!isRow && slips.length * 4 > cells.length)) return;
  const [{ 0: slip, index }] = slips;
  throw errorAt({ line, column: column + index }, `${describe(slip)} is neither 1 for a wall nor 0 for floor`);
}

/** `1, 0, 0, 1` and `1001` become walls and floor, in the same columns. */
export function withDigitsDrawn(lines: readonly Span[]): readonly Span[] {
  const decimals = lines.find(({ text }) => hasDecimals(text));
  if (decimals) throw errorAt(trimmed(decimals), "these numbers have decimals; type 1 for a wall and 0 for floor");
  const numbered = lines.filter(digitsOf);
  // One line may hold all the rows, or all the walls of a sheet.
  const isWhole = ({ text }: Span): boolean => /["'],.*["'],/.test(text) || (isSheetRow(text) && lines.length > 1);
  const least = numbered.every(({ text }) => !/[2-9]/.test(text)) ? 2 : 3;
  if (numbered.length < least && !(numbered.length === 1 && isWhole(numbered[0]))) return lines;
  if (lines.some((span) => /##|\.\./.test(span.text) && looksLikeRow(span) && !isDecoration(span))) return lines;
  // Beside the rows may stand the map's size, or a title such as 2048.
  const width = numbered.map((span) => digitsOf(span).length).sort((a, b) => a - b)[numbered.length >> 1];
  const isRow = (span: Span): boolean =>
    digitsOf(span).length === width ||
    /^[01]{3,}$/.test(digitsOf(span)) ||
    (digitsOf(span) !== "" && isSheetRow(span.text));
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  return lines.map((span, at) => {
    if (at < first - 1 || at > last + 1 || isDecoration(span) || isKnownField(span)) return span;
    if (isHeading(span) && !isRow(span) && /[2-9]/.test(span.text)) return span;
    const isDigits = at >= first && at <= last && digitsOf(span) !== "";
    refuseSlip(span, isDigits);
    return isDigits ? { ...span, text: span.text.replaceAll("1", "#").replaceAll("0", ".") } : span;
  });
}

/** The rows in a line's quotation marks. Strings of one character each are the cells of a single row. */
function quotedRows(span: Span): Span[] {
  if (!/["'`“‘]/.test(span.text) || isKnownField(span) || isComment(span)) return [];
  const strings = Array.from(span.text.matchAll(/"([^"]*)"|'([^']*)'|`([^`]+)`|[“‘]([^“”‘’]*)[”’]/g), (match) => ({
    text: match[1] ?? match[2] ?? match[3] ?? match[4],
    line: span.line,
    column: span.column + match.index + 1,
  })).filter(({ text }) => text !== "" || span.text.includes(","));
  if (strings.length > 1 && strings.every(({ text }) => text.length <= 1)) {
    return [{ ...strings[0], text: strings.map(({ text }) => text || " ").join("") }];
  }
  return strings.map((string) => ({ ...string, text: string.text.replace(/\\n$/, "") }));
}

/** The rows of a map whose rows are in quotation marks. */
export function findQuoted(lines: readonly Span[]): Span[] | undefined {
  const quoted = lines.map(quotedRows);
  const isRow = (span: Span): boolean => looksLikeRow(span) || (span.text.length > 1 && isBlank(span));
  if (quoted.flat().filter(looksLikeRow).length < 2) return undefined;
  const first = quoted.findIndex((rows) => rows.some(isRow));
  const end = quoted.findLastIndex((rows) => rows.some(isRow)) + 1;
  const stray = lines.find((span, at) => {
    if (quoted[at].length > 0 || isBlank(span) || isDecoration(span)) return false;
    const bare = span.text.replace(/["']/g, "");
    return at >= first && at < end
      ? !isHeading(span)
      : looksLikeRow({ ...span, text: bare }) && /[#=.]{2}|[#=].*[#=]/.test(bare);
  });
  if (stray) throw errorAt(trimmed(stray), "this row is not between quotation marks, as the others are");
  const map = quoted.slice(first, end).flatMap((rows, at) => {
    // A heading between the rows is kept, since it may be that of a second map.
    if (rows.length === 0) return isHeading(lines[first + at]) ? [lines[first + at]] : [];
    // Beside the rows of a one-line object stand its keys.
    return rows.length > 1 ? rows.filter(({ text }) => /\W/.test(text)) : rows;
  });
  // A quoted row of spaces is floor for certain, so it must not pass for a blank line.
  return map.some(isBlank) ? map.map((row) => ({ ...row, text: row.text.replaceAll(" ", ".") })) : map;
}
