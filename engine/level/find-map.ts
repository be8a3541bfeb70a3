// Telling the rows of a typed or pasted map from the text around them.

import { describe } from "../error.ts";
import { fieldOf, HEADER_NAMES } from "./header.ts";
import { errorAt, isBlank, type Span, trimmed } from "./source.ts";
import { tileOf } from "./symbols.ts";

export interface Parts {
  readonly above: readonly Span[];
  readonly map: readonly Span[];
  readonly below: readonly Span[];
}

function isComment({ text }: Span): boolean {
  return /^(;(?![;#])|\/\/|```|sep=.?$)/.test(text.trim());
}

/** A comment, a code fence, a spreadsheet's `sep=,`, or the brackets and assignment round a pasted list. */
export function isDecoration(span: Span): boolean {
  const opensList = /\w.*[=:(]\s*([[{(`]+|"""|''')$/.test(span.text.trim().slice(-80));
  return isComment(span) || opensList || /^[\s[\](){},;`"']+$/.test(span.text.trim());
}

function isKnownField(span: Span): boolean {
  return HEADER_NAMES.includes(fieldOf(span)?.key.text ?? "");
}

/** Mostly a map's symbols, and no words: a row with a slip in it must be refused, not taken for a title. */
function looksLikeRow({ text }: Span): boolean {
  if (/(\p{L})(?!\1)\p{L}{2}|[^\P{L}a-zA-Z]{2}/u.test(text)) return false;
  const symbols = Array.from(text.replace(/[\s,;[\]{}()]/g, ""));
  const known = symbols.filter((symbol) => (tileOf(symbol)?.is ?? "portal") !== "portal");
  return known.length > 0 && known.length * 2 >= symbols.length;
}

/** The rows in a line's quotation marks. Strings of one character each are the cells of a single row. */
function quotedRows(span: Span): Span[] {
  if (isKnownField(span) || isComment(span)) return [];
  const strings = Array.from(span.text.matchAll(/"([^"]*)"|'([^']*)'|`([^`]+)`|[“‘]([^“”‘’]*)[”’]/g), (match) => ({
    text: match.slice(1).join(""),
    line: span.line,
    column: span.column + match.index + 1,
  })).filter(({ text }) => text !== "" || span.text.includes(","));
  if (strings.length > 1 && strings.every(({ text }) => text.length <= 1)) {
    return [{ ...strings[0], text: strings.map(({ text }) => text || " ").join("") }];
  }
  return strings.map((string) => ({ ...string, text: string.text.replace(/\\n$/, "") }));
}

/** A spreadsheet's row with a bad cell must be refused, not taken for a title. */
function refuseSlip({ text, line, column }: Span): void {
  const cells = Array.from(text.matchAll(/[^\s,;][^,;\t]*/g));
  const slips = cells.filter(([cell]) => !/^[01]\s*$/.test(cell));
  if (slips.length === 0 || slips.length * 4 > cells.length) return;
  const [{ 0: slip, index }] = slips;
  throw errorAt({ line, column: column + index }, `${describe(slip)} is neither 1 for a wall nor 0 for floor`);
}

/** `[1, 0, 0, 1],` and `1001` become walls and floor, in the same columns. */
function withDigitsDrawn(lines: readonly Span[]): readonly Span[] {
  const isDigits = ({ text }: Span): boolean => /^[\s,;[\]{}()"'01]+$/.test(text) && /[01].*[01]/.test(text);
  if (lines.filter(isDigits).length < 3) return lines;
  for (const span of [lines[lines.findIndex(isDigits) - 1], lines[lines.findLastIndex(isDigits) + 1]]) {
    if (span && !isDecoration(span) && !isKnownField(span)) refuseSlip(span);
  }
  const drawn = (text: string): string => text.replaceAll("1", "#").replaceAll("0", ".");
  return lines.map((span) => (isDigits(span) ? { ...span, text: drawn(span.text) } : span));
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

function findPasted(lines: readonly Span[]): Parts | undefined {
  const quoted = lines.map(quotedRows);
  const isRow = (span: Span): boolean => looksLikeRow(span) || (span.text.length > 1 && isBlank(span));
  if (quoted.flat().filter(looksLikeRow).length < 2) return undefined;
  const first = quoted.findIndex((rows) => rows.some(isRow));
  const end = quoted.findLastIndex((rows) => rows.some(isRow)) + 1;
  const stray = lines.find((span, at) => {
    if (quoted[at].length > 0 || isBlank(span) || isDecoration(span)) return false;
    return (at >= first && at < end) || looksLikeRow({ ...span, text: span.text.replace(/["']/g, "") });
  });
  if (stray) throw errorAt(trimmed(stray), "this row is not between quotation marks, as the others are");
  // Beside the rows of a one-line object stand its keys.
  const map = quoted
    .slice(first, end)
    .flatMap((rows) => (rows.length > 1 ? rows.filter(({ text }) => /\W/.test(text)) : rows));
  // A quoted row of spaces is floor for certain, so it must not pass for a blank line.
  const dotted = map.some(isBlank) ? map.map((row) => ({ ...row, text: row.text.replaceAll(" ", ".") })) : map;
  return { above: lines.slice(0, first), map: dotted, below: lines.slice(end) };
}

/** A row may be in brackets or end in a comma without being quoted. */
function unbracketed(span: Span): Span {
  const bare = span.text.trimEnd().replace(/,$/, "");
  if (/[,;]/.test(bare)) return span;
  return { ...span, text: bare.replace(/^(\s*)\[(.*)\]$/, "$1 $2") };
}

export function findMap(source: readonly Span[]): Parts | undefined {
  const marker = source.findIndex(({ text }) => /^map\s*:$/i.test(text.trim()));
  const lines = withDigitsDrawn(source.slice(marker + 1));
  const before = source.slice(0, Math.max(marker, 0));
  const pasted = findPasted(lines);
  if (pasted) return { ...pasted, above: [...before, ...pasted.above] };

  const isDrawn = (span: Span): boolean => !isBlank(span) && !isDecoration(span);
  // Under `map:`, even a row that spells a word in portals is a row.
  const isLetters = ({ text }: Span): boolean => marker >= 0 && Array.from(text.trim()).every(tileOf);
  const width = lines.find(isDrawn)?.text.trim().length;
  const isRow = (span: Span): boolean =>
    isDrawn(span) &&
    ((looksLikeRow(span) && !isKnownField(span)) || (isLetters(span) && span.text.trim().length === width));
  const first = lines.findIndex((span, at) => isRow(span) && (marker >= 0 || !isUnderline(lines, at)));
  if (first < 0) return undefined;
  let end = lines.findLastIndex(isRow) + 1;
  // What touches the map from below with a wall at each end is a row too, however garbled.
  while (/^[#=].*[#=]$/.test(lines[end]?.text.trim() ?? "")) end++;
  const map = lines.slice(first, end).filter((span) => !isDecoration(span));
  return { above: [...before, ...lines.slice(0, first)], map: map.map(unbracketed), below: lines.slice(end) };
}
