// Reads our own format, and plain maps, which are the same without the version line. Most of the work is telling the
// rows of a typed or pasted map from the text around them.

import { describe } from "../error.ts";
import { readBoard } from "./board.ts";
import { checkText, type Field, fieldOf, HEADER_NAMES, readHeader } from "./header.ts";
import { cellsOf, isComment, isDecoration, isKnownField, looksLikeRow, separatorOf } from "./lines.ts";
import { checkOutline, checkSymbols, refuseMixedWidths, refuseOwnLetters, refuseText } from "./mistakes.ts";
import { findQuoted, withDigitsDrawn, withListsOpened, withoutMembers } from "./pasted.ts";
import { dedent, measure, rowsOf, unspaced, withoutBlankLines } from "./rows.ts";
import {
  despite,
  errorAt,
  halfWidth,
  isBlank,
  isWall,
  type Reading,
  type Row,
  type Span,
  tileOf,
  tileOrPieceOf,
  trimmed,
  warningAt,
} from "./source.ts";
import type { Level, LevelWarning } from "./types.ts";

interface Layout {
  readonly rows: readonly Row[];
  /** The lines above and below the map. */
  readonly rest: readonly Span[];
}

/** Whether a line of `=` or `-` belongs to the title above it and not to the map below. */
function isUnderline(lines: readonly Span[], at: number): boolean {
  const rule = lines[at].text.trim();
  const title = lines[at - 1]?.text.trim();
  if (!title || !/^(=+|-+)$/.test(rule)) return false;
  const rest = lines.slice(at + 1);
  if (!rest.some(({ text }) => text.includes(rule[0]))) return rest.some(({ text }) => text.includes("#"));
  return rule.length === title.length && isBlank(rest[0]);
}

/** Whether a row is the wall that closes a room, of which `inside` is the next row. */
function closesRoom(row: string, inside = ""): boolean {
  const isSolid = /^(\S)([\s,;]*)\1(\2\1)+$/.test(row) || Array.from(row).every(isWall);
  return isSolid && isWall(row[0]) && inside.length === row.length && isWall(inside[0]) && isWall(inside.at(-1));
}

/** Whether the outermost of some rows, such as `Go!!` or `#1`, is a caption although a map has such symbols. */
function isCaption(outerFirst: readonly Span[]): boolean {
  const [line, next, inside] = outerFirst.map(({ text }) => text.trim());
  const hasWall = Array.from(line).some(isWall);
  const isEven = line.length === next.length && (hasWall || /[.,;\t]/.test(line));
  if (isEven && !/^\p{L}[\p{L}\d]/u.test(line)) return false;
  if (closesRoom(next, inside)) {
    if (line.length > 1 && /[\p{L}\d\ufffd]/u.test(line)) return !/##[^\s#]|[^\s#]##/.test(line);
    return !hasWall && !/[.·@^>vV<▲▶▼◀]/.test(line);
  }
  // Beside an open edge a short line may be a ragged row, so it takes a word, a number or a shout.
  const isShout = /^[!?$]{2,}$/.test(line) && /[#=.]/.test(next) && next[0] !== line[0];
  return !hasWall && (isShout || /^[^.\s]*(\p{L}{2}|[^\P{L}a-zA-Z]|[\d\ufffd])/u.test(line));
}

/** What touches a map and is drawn like its edge is a row too, however garbled or empty. */
function continues(outer: Span | undefined, edge: Span, separator: string | undefined): boolean {
  if (!outer) return false;
  if (separator) {
    const cells = cellsOf(outer.text, separator) ?? [];
    return cells.includes("") && cells.every((cell) => tileOf(cell || "."));
  }
  const [line, row] = [outer.text.trim(), edge.text.trim()];
  const isDotted = line.length === row.length && row.includes(".") && /^\S*\.\S*\.\S*$/.test(line);
  return (isDotted && !isKnownField(outer)) || (outer.line > edge.line && /^[#=].*[#=]$/.test(line));
}

/** A row may be in brackets or end in a comma without being quoted. */
function unbracketed(span: Span): Span {
  const bare = span.text.trimEnd().replace(/,$/, "");
  if (/[,;]/.test(bare)) return span;
  return { ...span, text: bare.replace(/^(\s*)\[(.*)\]$/, "$1 $2") };
}

/** `isMarked` says that the lines follow `map:`. */
function findDrawn(lines: readonly Span[], isMarked: boolean): Span[] {
  const isDrawn = (span: Span): boolean => !isBlank(span) && !isDecoration(span);
  // Under `map:`, even a row that spells a word in portals is a row.
  const isLetters = ({ text }: Span): boolean => isMarked && Array.from(text.trim()).every(tileOf);
  const width = lines.find(isDrawn)?.text.trim().length;
  const isRow = (span: Span): boolean =>
    isDrawn(span) &&
    ((isLetters(span) && span.text.trim().length === width) || (looksLikeRow(span) && !isKnownField(span)));
  let first = lines.findIndex((span, at) => isRow(span) && (isMarked || !isUnderline(lines, at)));
  if (first < 0) return [];
  let last = lines.findLastIndex(isRow);
  const drawn = lines.slice(first, last + 1).filter(isDrawn);
  const isOuter = (rows: readonly Span[]): boolean => rows.length > 1 && (!isRow(rows[0]) || isCaption(rows));
  while (!isMarked && isOuter(drawn.slice(0, 3))) drawn.shift();
  while (!isMarked && isOuter(drawn.slice(-3).reverse())) drawn.pop();
  [first, last] = [lines.indexOf(drawn[0]), lines.indexOf(drawn[drawn.length - 1])];

  const separator = separatorOf(drawn);
  while (continues(lines[first - 1], lines[first], separator)) first--;
  while (continues(lines[last + 1], lines[last], separator)) last++;
  const map = lines.slice(first, last + 1);
  if (separator) return map.filter((span) => !isDecoration(span) || cellsOf(span.text, separator));
  return map.filter((span) => !isDecoration(span)).map(unbracketed);
}

/** `isPlain` says that the file has no version line, so that its author may not know our symbols. */
function findMap(source: readonly Span[], isPlain: boolean, reading: Reading): Layout | undefined {
  const about: Span[] = [];
  const narrow = source.map((span) => ({ ...span, text: halfWidth(withoutMembers(span, about, reading).text) }));
  const marker = narrow.findIndex(({ text }) => /^map\s*:$/i.test(text.trim()));
  const lines = withDigitsDrawn(withListsOpened(narrow.slice(marker + 1), reading.largestSide));
  if (isPlain) refuseOwnLetters(lines);
  const map = findQuoted(lines) ?? findDrawn(lines, marker >= 0);
  if (map.length === 0) return undefined;
  refuseText(map);

  const isInside = ({ line }: Span): boolean => line >= map[0].line && line <= map[map.length - 1].line;
  if (isPlain) refuseMixedWidths(source.filter(isInside), map);
  const typed = dedent(rowsOf(map, reading));
  const rows = withoutBlankLines(isPlain ? unspaced(typed, reading.warnings) : typed, reading.warnings, isPlain);
  return { rows, rest: [...source.filter((span, at) => !isInside(span) && at !== marker), ...about] };
}

/** Version 2 adds pieces. A level without any is written in version 1, which every release reads. */
export const FORMAT_VERSION = 2;

const WRITTEN_ROW = /^[#.^>v<*$+%~?!a-zA-Z-]+$/;
const NO_MAP = "found no map: a level has rows of # for walls and . or spaces for floor";

interface VersionLine {
  readonly span: Span;
  readonly number: number;
}

/** The line that names our format, once its version is known to be one that we read. */
export function findVersion(lines: readonly Span[]): VersionLine | undefined {
  const found = lines.find(({ text }) => /^ouro\s+level\s*(:\s*)?(v?\d\S*)?$/i.test(text.trim()));
  if (!found) return undefined;
  const { text, line, column } = trimmed(found);
  const digits = /\d.*/.exec(text);
  const place = { line, column: column + (digits?.index ?? text.length) };
  const version = Number(digits?.[0]);
  if (version === 1 || version === FORMAT_VERSION) return { span: found, number: version };
  if (version > FORMAT_VERSION) {
    throw errorAt(
      place,
      `this level is in format ${version} and needs a newer Ouro; this one reads up to ${FORMAT_VERSION}`,
    );
  }
  throw errorAt(place, `the version must be 1 or ${FORMAT_VERSION}, not ${describe(digits?.[0] ?? "")}`);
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

/** A row of pieces could pass for brackets or a rule, so in version 2 all that follows `map:` is the map. */
function markedLayout(lines: readonly Span[], version: Span, reading: Reading): Layout | undefined {
  const marker = lines.findIndex(({ text }) => /^map\s*:$/i.test(text.trim()));
  if (marker < 0) throw errorAt(trimmed(version), 'a level in format 2 needs the line "map:" above its map');
  const map = lines.slice(marker + 1).filter((span) => !isBlank(span) && !isComment(span));
  return map.length > 0 ? { rows: dedent(rowsOf(map, reading)), rest: lines.slice(0, marker) } : undefined;
}

export function readTyped(lines: readonly Span[], versionLine: VersionLine | undefined, reading: Reading): Level {
  const { largestSide, warnings } = reading;
  const start = lines.find((span) => !isBlank(span));
  if (!start) throw errorAt({ line: 1, column: 1 }, "the file is empty");
  const version = versionLine?.span;
  const hasPieces = versionLine?.number === FORMAT_VERSION;
  const isPlain = !version;
  const body = lines.filter((span) => span !== version);
  const layout = hasPieces
    ? markedLayout(body, versionLine.span, reading)
    : ((version && writtenLayout(body, reading)) ?? findMap(body, isPlain, reading));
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
  const header = readHeader(fields);
  const { about, rules } = header;
  const width = measure(rows, largestSide);
  const notes = prose.filter((span) => span.line > rows[0].line || !isSize(span, width, rows.length, warnings));
  if (isPlain) {
    // A few dots or dashes in a page of text are not a map.
    const isBare = !rows.some(({ cells }) => cells.some((cell) => isWall(cell) || tileOf(cell)?.is === "start"));
    if (notes.length > (isBare ? 1 : rows.length + 2)) throw errorAt(trimmed(start), NO_MAP);
    checkOutline(rows, warnings);
  }
  const doubt = isPlain ? checkSymbols(rows, width) : undefined;
  const board = despite(doubt, warnings, () =>
    readBoard(rows, hasPieces ? tileOrPieceOf : tileOf, largestSide, header),
  );

  const isTitled = about.name === undefined && notes.length > 0 && notes[0].line < rows[0].line;
  const name = about.name ?? (isTitled ? titleOf(notes) : "");
  warnOfSkipped(notes.slice(Number(isTitled)), warnings);
  return { name, ...about, ...board, rules, warnings };
}
