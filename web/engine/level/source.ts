// From a file as someone saved it to numbered lines.

import { isBytes } from "../checks.ts";
import { mustBe, OuroError, typeName } from "../error.ts";
import { LARGEST_LEVEL_FILE, LONGEST_LINE, MOST_LINES } from "./limits.ts";
import type { LevelWarning } from "./types.ts";

// Every host has it, but the engine is compiled without any host's types.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** A place in the file. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A line, or a piece of one, and where it begins. */
export interface Span extends Place {
  readonly text: string;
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

/** Without a byte order mark, UTF-16 shows in the zero half of its ASCII characters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (!bytes.includes(0)) return undefined;
  const units = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // A zero byte alone does not tell: "─" is U+2500, which the other way round is "%".
  const isTelling = (unit: number): boolean => '\n\r .#="'.includes(String.fromCharCode(unit));
  let lead = 0;
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    lead += Number(isTelling(units.getUint16(at, true))) - Number(isTelling(units.getUint16(at)));
  }
  if (lead === 0 || bytes.length % 2 === 1) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array, warnings: LevelWarning[]): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    warnings.push({ message: "the file is not UTF-8, so it was read as Latin-1 (Windows-1252)" });
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function textOf(input: unknown, warnings: LevelWarning[]): string {
  const source = typeName(input) === "ArrayBuffer" ? new Uint8Array(input as ArrayBuffer) : input;
  if (typeof source !== "string" && !isBytes(source)) throw mustBe("a level", "a string or a Uint8Array", input);
  checkFileSize(source.length);
  return typeof source === "string" ? source : decode(source, warnings);
}

/** Byte order marks, zero-width spaces and a terminal's colour codes, which nobody saw when they copied the text. */
const UNSEEN = /[\ufeff\u200b\u2060]|\p{Cc}\[[\d;]*m/gu;
const END_OF_FILE = "\x1a";

export function readLines(input: unknown, warnings: LevelWarning[]): Span[] {
  const whole = textOf(input, warnings);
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
