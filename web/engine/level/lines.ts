// What a line of a typed file is, judged by itself.

import { fieldOf, HEADER_NAMES } from "./header.ts";
import { cellsOf } from "./sheet.ts";
import type { Span } from "./source.ts";
import { tileOf } from "./symbols.ts";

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
