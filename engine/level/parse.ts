import { isNibbles, readNibbles } from "./nibbles.ts";
import { isNsnake, readNsnake } from "./nsnake.ts";
import { readLines } from "./source.ts";
import { findVersion, readTyped } from "./typed.ts";
import type { Level, LevelWarning } from "./types.ts";

/**
 * Reads a level in our own format, a plain map, or a level of nSnake or GNOME Nibbles, and tells by itself which.
 * What it cannot read is an `OuroError` with line, column and cause.
 */
export function parseLevel(source: string | Uint8Array | ArrayBuffer): Level {
  const warnings: LevelWarning[] = [];
  const lines = readLines(source, warnings);
  const version = findVersion(lines);
  if (!version && isNsnake(lines)) return readNsnake(lines, warnings);
  if (!version && isNibbles(lines)) return readNibbles(lines, warnings);
  return readTyped(lines, version, warnings);
}
