import { isNibbles, readNibbles } from "./nibbles.ts";
import { isNsnake, readNsnake } from "./nsnake.ts";
import { type Reading, readLines } from "./source.ts";
import { findVersion, readTyped } from "./typed.ts";
import { LARGEST_LEVEL_SIDE, type Level } from "./types.ts";

/** As `parseLevel`, but a map with a side over `largestSide` is refused before its board is built. */
export function parseLevelWithin(source: string | Uint8Array | ArrayBuffer, largestSide: number): Level {
  const reading: Reading = { largestSide, warnings: [] };
  const lines = readLines(source, reading.warnings);
  const version = findVersion(lines);
  if (!version && isNsnake(lines)) return readNsnake(lines, reading);
  if (!version && isNibbles(lines)) return readNibbles(lines, reading);
  return readTyped(lines, version, reading);
}

/**
 * Reads a level in our own format, a plain map, or a level of nSnake or GNOME Nibbles, and tells by itself which.
 * What it cannot read is an `OuroError` with line, column and cause.
 */
export function parseLevel(source: string | Uint8Array | ArrayBuffer): Level {
  return parseLevelWithin(source, LARGEST_LEVEL_SIDE);
}
