// Writes a replay's text. docs/replays.md describes it.

import { ascii } from "./ascii.ts";
import type { GameName } from "./limits.ts";

export const FORMAT_VERSION = 1;
/** Raise a game's number with any change that makes the same commands play otherwise, and keep the old rules. */
export const RULES_VERSIONS: Readonly<Record<GameName, number>> = { snake: 1, shooter: 1 };

/** Breaks after a field where it can. */
const LINE = /.{1,75};|.{1,76}/g;
const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export type Fields = Readonly<Record<string, string | number | boolean | undefined>>;

/** What is off, zero or empty is left out, so a new option never changes the text of games without it. */
export function writeFields(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, value]) => (value ? `${name}=${value};` : ""))
    .join("");
}

/** 32-bit FNV-1a. */
export function checksum(bytes: Uint8Array): string {
  let sum = FNV_START;
  for (let i = 0; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i], FNV_PRIME);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

export interface Contents {
  readonly game: GameName;
  readonly rules: number;
  readonly seed: number;
  readonly ticks: number;
  readonly hash: string;
  /** From `writeFields`. */
  readonly options: string;
  readonly commands: string;
}

export function writeReplay({ game, rules, seed, ticks, hash, options, commands }: Contents): string {
  const head = `game=${game};rules=${rules};seed=${seed};ticks=${ticks};hash=${hash};`;
  const tail = `commands=${commands};`;
  const lines = [head, options, tail].flatMap((part) => part.match(LINE) ?? []);
  const check = checksum(ascii(head + options + tail));
  return `ouro replay ${FORMAT_VERSION};\n${lines.join("\n")}\ncheck=${check};\n`;
}
