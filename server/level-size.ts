import { OuroError } from "../engine/error.ts";
import { LONGEST_SIDE } from "../online/limits.ts";

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const HEADER = /^[a-z]+:/;
const WIDEST_TAB = " ".repeat(8);
/** Well over, so that a board that is a little too large is refused with its true size. */
const MOST = LONGEST_SIDE * 1.5;

/** Short rows are filled out, so a small text can stand for a board that takes long to read. This comes first. */
export function checkLevelSize(level: string): void {
  const rows = level.split(LINE_BREAK).filter((line) => !HEADER.test(line));
  if (rows.length > MOST || rows.some((row) => row.replaceAll("\t", WIDEST_TAB).length > MOST)) {
    throw new OuroError(`a board online is at most ${LONGEST_SIDE} cells a side`);
  }
}
