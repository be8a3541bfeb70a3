// Our own format, and plain maps, which are the same without the version line.

import { describe } from "../error.ts";
import { readBoard } from "./board.ts";
import { findMap, type Layout } from "./find-map.ts";
import { checkText, type Field, fieldOf, HEADER_NAMES, readHeader } from "./header.ts";
import { isDecoration } from "./lines.ts";
import { checkOutline, checkSymbols } from "./mistakes.ts";
import { measure, rowsOf } from "./rows.ts";
import { despite, errorAt, halfWidth, isBlank, type Reading, type Span, trimmed, warningAt } from "./source.ts";
import { isWall, tileOf } from "./symbols.ts";
import type { Level, LevelWarning } from "./types.ts";

export const FORMAT_VERSION = 1;

const WRITTEN_ROW = /^[#.^>v<*$+%~?!a-zA-Z-]+$/;
const NO_MAP = "found no map: a level has rows of # for walls and . or spaces for floor";

/** The line that names our format, once its version is known to be one that we read. */
export function findVersion(lines: readonly Span[]): Span | undefined {
  const found = lines.find(({ text }) => /^ouro\s+level\s*(:\s*)?(v?\d\S*)?$/i.test(text.trim()));
  if (!found) return undefined;
  const { text, line, column } = trimmed(found);
  const digits = /\d.*/.exec(text);
  const place = { line, column: column + (digits?.index ?? text.length) };
  const version = Number(digits?.[0]);
  if (version === FORMAT_VERSION) return found;
  if (version > FORMAT_VERSION) {
    throw errorAt(place, `this level is in format ${version} and needs a newer Ouro; this one reads ${FORMAT_VERSION}`);
  }
  throw errorAt(place, `the version must be ${FORMAT_VERSION}, not ${describe(digits?.[0] ?? "")}`);
}

/** More than a rule or a few dots. */
function isText(span: Span): boolean {
  return !isDecoration(span) && /[\p{L}\p{N}\p{Extended_Pictographic}!?$！？\ufffd]/u.test(span.text);
}

/** The first line of text above a map, without the marks round it, is its title. */
export function titleOf(above: readonly Span[]): string {
  const title = above.find(isText);
  if (!title) return "";
  checkText(trimmed(title));
  const bare = title.text
    .trim()
    .replace(/^("(?:name|title)":\s*)?"(.*)"[,;]*$/, "$2")
    .replace(/[,;]{2,}$/, "");
  return /^[#=*-]/.test(bare) ? bare.replace(/^[#=*\s-]+|[#=*\s-]+$/g, "") : bare;
}

export function warnOfSkipped(lines: readonly Span[], warnings: LevelWarning[]): void {
  const [first, ...more] = lines.filter(isText);
  const others = more.length > 0 ? `, with ${more.length} more` : "";
  if (first) warnings.push(warningAt(trimmed(first), `this line is not part of the level and was skipped${others}`));
}

const SIZE = /^("?(size|width|height|rows|cols|columns)"?\s*[:=]?\s*)?\d+([\sx×*,;]+\d+)*[,;]*$/i;

/** Whether a line above the map gives its size, as `7 5` or `7x5` does. A lone number that is neither side is a title. */
function isSize(span: Span, width: number, height: number, warnings: LevelWarning[]): boolean {
  const text = halfWidth(span.text.trim());
  if (text.length > 40 || !SIZE.test(text)) return false;
  const sides = (text.match(/\d+/g) ?? []).map(Number).join();
  if ([width, height, [width, height], [height, width]].some((size) => String(size) === sides)) return true;
  if (/^\d+[,;]*$/.test(text)) return false;
  warnings.push(warningAt(trimmed(span), `this size was skipped, since the map is drawn ${width}x${height}`));
  return true;
}

/** A map as `formatLevel` writes it is taken cell for cell, so that no guess about typed maps can change it. */
function writtenLayout(lines: readonly Span[], reading: Reading): Layout | undefined {
  const marker = lines.findIndex(({ text }) => text === "map:");
  const map = lines.slice(marker + 1);
  const isRow = ({ text }: Span): boolean => text.length === map[0].text.length && WRITTEN_ROW.test(text);
  if (marker < 0 || map.length === 0 || !map.every(isRow)) return undefined;
  return { rows: rowsOf(map, reading), rest: lines.slice(0, marker) };
}

export function readTyped(lines: readonly Span[], version: Span | undefined, reading: Reading): Level {
  const { largestSide, warnings } = reading;
  const start = lines.find((span) => !isBlank(span));
  if (!start) throw errorAt({ line: 1, column: 1 }, "the file is empty");
  const isPlain = !version;
  const body = lines.filter((span) => span !== version);
  const layout = (version && writtenLayout(body, reading)) ?? findMap(body, isPlain, reading);
  if (!layout) throw errorAt(trimmed(start), NO_MAP);
  const { rows, rest } = layout;

  const fields: Field[] = [];
  const prose: Span[] = [];
  for (const span of rest) {
    const field = fieldOf(span);
    // Below the version line, an unknown name is a slip to report. Elsewhere it is a title, such as "Cave: part 2".
    const isStrict = version !== undefined && span.line > version.line && !isDecoration(span);
    if (field && (isStrict || HEADER_NAMES.includes(field.key.text))) fields.push(field);
    else if (isText(span)) prose.push(span);
  }
  const { about, rules, portals } = readHeader(fields);
  const width = measure(rows, largestSide);
  const notes = prose.filter((span) => span.line > rows[0].line || !isSize(span, width, rows.length, warnings));
  if (isPlain) {
    // A few dots or dashes in a page of text are not a map.
    const isBare = !rows.some(({ cells }) => cells.some((cell) => isWall(cell) || tileOf(cell)?.is === "start"));
    if (notes.length > (isBare ? 1 : rows.length + 2)) throw errorAt(trimmed(start), NO_MAP);
    checkOutline(rows, warnings);
  }
  const doubt = isPlain ? checkSymbols(rows, width) : undefined;
  const board = despite(doubt, warnings, () => readBoard(rows, tileOf, largestSide, portals));

  const isTitled = about.name === undefined && notes.length > 0 && notes[0].line < rows[0].line;
  const name = about.name ?? (isTitled ? titleOf(notes) : "");
  warnOfSkipped(notes.slice(Number(isTitled)), warnings);
  return { name, ...about, ...board, rules, warnings };
}
