// From a file as someone saved it to numbered lines.

import { OuroError } from "../error.ts";
import { readText, UNSEEN } from "../text.ts";
import { LARGEST_LEVEL_FILE, LONGEST_LINE, MOST_LINES } from "./limits.ts";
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

/** What the reading of one file carries along. */
export interface Reading {
  /** A larger map is refused before its cells are read. */
  readonly largestSide: number;
  readonly warnings: LevelWarning[];
}

export function errorAt({ line, column }: Place, cause: string): OuroError {
  return new OuroError(`line ${line}, column ${column}: ${cause}`);
}

export function warningAt({ line, column }: Place, message: string): LevelWarning {
  return { line, column, message };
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

export function readLines(input: unknown, warnings: LevelWarning[]): Span[] {
  const whole = readText(input, "a level", checkFileSize, (message) => warnings.push({ message }));
  const texts = (whole.endsWith(END_OF_FILE) ? whole.slice(0, -1) : whole).split(
    /\r\r\n|\r\n|[\n\r\u2028\u2029]/,
    MOST_LINES + 1,
  );
  return texts.map((text, index): Span => {
    const line = index + 1;
    const zero = text.indexOf("\0");
    if (zero >= 0) throw errorAt({ line, column: zero + 1 }, "this is binary data, not text in UTF-8 or UTF-16");
    if (line > MOST_LINES) throw errorAt({ line, column: 1 }, `a level has at most ${MOST_LINES} lines`);
    if (text.length > LONGEST_LINE) {
      throw errorAt({ line, column: LONGEST_LINE + 1 }, `a line has at most ${LONGEST_LINE} characters`);
    }
    return { text: text.replace(UNSEEN, "").replaceAll("\u00a0", " "), line, column: 1 };
  });
}
