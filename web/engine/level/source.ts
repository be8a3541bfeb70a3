// From a file as someone saved it to numbered lines.

import { OuroError } from "../error.ts";
import { isLonger, readText, SAVE_AS_UTF8, UNSEEN } from "../text.ts";
import { LARGEST_LEVEL_FILE, LONGEST_LINE } from "./limits.ts";
import type { LevelWarning } from "./types.ts";

/** A place in the file. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A line, or a piece of one, and where it begins. */
export interface Span extends Place {
  readonly text: string;
}

/** A character for each cell, and the column of the file that each came from. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly columns: readonly number[];
}

/** What the reading of one file carries along. */
export interface Reading {
  /** A larger map is refused before its cells are read. */
  readonly largestSide: number;
  readonly warnings: LevelWarning[];
}

export function errorAt({ line, column }: Place, cause: string): OuroError {
  return new OuroError(`line ${line}, column ${column}: ${cause}`);
}

export function tooLarge(place: Place, largestSide: number): OuroError {
  return errorAt(place, `a map is at most ${largestSide} cells a side`);
}

export type Doubt = Place & LevelWarning;

export function warningAt({ line, column }: Place, message: string): Doubt {
  return { line, column, message };
}

/** A doubt is a warning if the file reads in spite of it, and otherwise the likeliest cause of the error. */
export function despite<Result>(doubt: Doubt | undefined, warnings: LevelWarning[], read: () => Result): Result {
  if (doubt) warnings.push(doubt);
  try {
    return read();
  } catch (error) {
    throw doubt && error instanceof OuroError ? errorAt(doubt, doubt.message) : error;
  }
}

export function placeOf({ line, columns }: Row, x: number): Place {
  return { line, column: columns[x] ?? (columns.at(-1) ?? 0) + 1 };
}

/** The full-width characters of Chinese, Japanese and Korean keyboards become ASCII, in the same columns. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000]+/g, (run) => run.normalize("NFKC"));
}

export function isBlank({ text }: Span): boolean {
  return text.trim() === "";
}

export function trimmed({ text, line, column }: Span): Span {
  return { text: text.trim(), line, column: column + text.length - text.trimStart().length };
}

export function checkFileSize(size: number): void {
  if (size > LARGEST_LEVEL_FILE) throw new OuroError(`a level file is at most ${LARGEST_LEVEL_FILE / 2 ** 20} MiB`);
}

const END_OF_FILE = "\x1a";

export function readLines(input: unknown, mostLines: number): Span[] {
  const whole = readText(input, "a level", checkFileSize);
  const texts = (whole.endsWith(END_OF_FILE) ? whole.slice(0, -1) : whole).split(
    /\r\r\n|\r\n|[\n\r\u2028\u2029]/,
    mostLines + 2,
  );
  // The end of the last line does not begin another.
  if (texts.at(-1) === "" && texts.length <= mostLines + 1) texts.pop();
  return texts.map((text, index): Span => {
    const line = index + 1;
    const zero = text.indexOf("\0");
    if (zero >= 0) {
      throw errorAt({ line, column: zero + 1 }, `this is binary data, or text in another encoding; ${SAVE_AS_UTF8}`);
    }
    if (line > mostLines) throw errorAt({ line, column: 1 }, `a level has at most ${mostLines} lines`);
    if (isLonger(text, LONGEST_LINE)) {
      throw errorAt({ line, column: LONGEST_LINE + 1 }, `a line has at most ${LONGEST_LINE} characters`);
    }
    return { text: text.replace(UNSEEN, "").replaceAll("\u00a0", " "), line, column: 1 };
  });
}
