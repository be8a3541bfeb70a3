// Tells which format a level is in, and hands it to that format's reader.

import { LIMITS } from "../limits.ts";
import { REPLACEMENT, SAVE_AS_UTF8 } from "../text.ts";
import { isNibbles, isNsnake, readNibbles, readNsnake } from "./other-games.ts";
import { despite, type Reading, readLines, type Span, warningAt } from "./source.ts";
import { findVersion, readTyped } from "./typed.ts";
import type { Level } from "./types.ts";

const NOT_UTF8 = `some characters are lost, as happens when a file is not UTF-8; ${SAVE_AS_UTF8}`;

function readFormat(lines: readonly Span[], reading: Reading): Level {
  const version = findVersion(lines);
  if (!version && isNsnake(lines)) return readNsnake(lines, reading);
  if (!version && isNibbles(lines)) return readNibbles(lines, reading);
  return readTyped(lines, version, reading);
}

/**
 * As `parseLevel`, but a map with a side over `largestSide` is refused before its board is built.
 * The limit on lines shrinks in proportion, since each line costs time too.
 */
export function parseLevelWithin(source: string | Uint8Array | ArrayBuffer, largestSide: number): Level {
  const lines = readLines(source, Math.ceil((LIMITS.level.lines * largestSide) / LIMITS.level.side));
  const garbled = lines.find(({ text }) => text.includes(REPLACEMENT));
  const place = garbled && { line: garbled.line, column: garbled.text.indexOf(REPLACEMENT) + 1 };
  const reading: Reading = { largestSide, warnings: [] };
  return despite(place && warningAt(place, NOT_UTF8), reading.warnings, () => readFormat(lines, reading));
}

/**
 * Reads a level in our own format, a plain map, or a level of nSnake or GNOME Nibbles, and tells by itself which.
 * What it cannot read is an `OuroError` with line, column and cause.
 */
export function parseLevel(source: string | Uint8Array | ArrayBuffer): Level {
  return parseLevelWithin(source, LIMITS.level.side);
}
