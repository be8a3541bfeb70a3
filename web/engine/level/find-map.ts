// Telling the rows of a typed or pasted map from the text around them.

import { isDecoration, isKnownField, looksLikeRow } from "./lines.ts";
import { refuseMixedWidths, refuseOwnLetters, refuseText } from "./mistakes.ts";
import { findQuoted, withDigitsDrawn, withListsOpened, withoutMembers } from "./pasted.ts";
import { dedent, rowsOf, unspaced, withoutBlankLines } from "./rows.ts";
import { cellsOf, separatorOf } from "./sheet.ts";
import { halfWidth, isBlank, type Reading, type Row, type Span } from "./source.ts";
import { isWall, tileOf } from "./symbols.ts";

export interface Layout {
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
export function findMap(source: readonly Span[], isPlain: boolean, reading: Reading): Layout | undefined {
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
