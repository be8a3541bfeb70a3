// A replay's text, which docs/replays.md describes: its fields, its numbers, and the errors of reading and writing it.

import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { OuroError } from "../error.ts";
import type { GameKind } from "../game.ts";
import { LIMITS } from "../limits.ts";

export const FORMAT_VERSION = 1;

/** Breaks after a field where it can. */
export const LINE = /.{1,75};|.{1,76}/g;
const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export type Fields = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;
export type FieldTexts = Readonly<Partial<Record<string, string>>>;

const MOST_FIELDS = 64;

/** What is off, zero or empty is left out, so a new option never changes the text of games without it. */
export function writeFields(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, value]) => (value && String(value) ? `${name}=${value};` : ""))
    .join("");
}

export function readFields(text: string): FieldTexts {
  return Object.fromEntries(text.split(";", MOST_FIELDS).map((field) => field.split("=", 2)));
}

/** 32-bit FNV-1a. */
export function checksum(bytes: Uint8Array): string {
  let sum = FNV_START;
  for (let i = 0; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i], FNV_PRIME);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

interface Contents {
  readonly game: GameKind;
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
  const check = checksum(utf8fromStringLoose(head + options + tail));
  return `ouro replay ${FORMAT_VERSION};\n${lines.join("\n")}\ncheck=${check};\n`;
}

// Whole numbers as letters and digits, which no editor or chat program changes. A number is any count of capitals,
// which are digits in base 26, and then one of 0-9 and a-z, a digit in base 36.

const LAST_BASE = 36;
const LEADING_BASE = 26;
const CAPITAL_A = 65;
const ZERO = 48;
const SMALL_A = 97;

function pushCapitals(codes: number[], number: number): void {
  if (number >= LEADING_BASE) pushCapitals(codes, Math.floor(number / LEADING_BASE));
  codes.push(CAPITAL_A + (number % LEADING_BASE));
}

/** Adds the codes of a number's characters, and returns how many they are. */
export function pushNumber(codes: number[], number: number): number {
  const before = codes.length;
  if (number >= LAST_BASE) pushCapitals(codes, Math.floor(number / LAST_BASE));
  const last = number % LAST_BASE;
  return codes.push(last < 10 ? ZERO + last : SMALL_A + last - 10) - before;
}

export function writeNumber(number: number): string {
  const codes: number[] = [];
  pushNumber(codes, number);
  return String.fromCharCode(...codes);
}

/** Far above any number in a replay, and small enough for sums to stay exact. */
const LARGEST_NUMBER = 2 ** 32;

/** Reads what `writeNumber` wrote. */
export class NumberReader {
  readonly #text: string;
  at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isDone(): boolean {
    return this.at >= this.#text.length;
  }

  next(): number {
    for (let number = 0; number < LARGEST_NUMBER; ) {
      const code = this.#text.charCodeAt(this.at++);
      if (code >= SMALL_A && code < SMALL_A + 26) return number * LAST_BASE + 10 + code - SMALL_A;
      if (code >= ZERO && code < ZERO + 10) return number * LAST_BASE + code - ZERO;
      if (!(code >= CAPITAL_A && code < CAPITAL_A + LEADING_BASE)) break;
      number = number * LEADING_BASE + code - CAPITAL_A;
    }
    throw altered("a list of numbers in it cannot be read");
  }
}

export function altered(how: string): OuroError {
  return new OuroError(`the replay has been altered: ${how}`);
}

export function cutShort(how: string): OuroError {
  return new OuroError(`the replay is cut short: ${how}`);
}

export function tooLarge(limit: string): OuroError {
  return new OuroError(`the replay is too large: ${limit}`);
}

export function unwritable(limit: string): OuroError {
  return new OuroError(`the game is too large for a replay: ${limit}`);
}

export function newer(what: string, version: number, known: number): OuroError {
  return new OuroError(
    `the replay is from a newer version of Ouro: it has ${what} ${version}, and this one knows up to ${known}`,
  );
}

const COUNTED = {
  snakes: "snakes",
  apples: "apples on the board",
  startSegments: "segments at the start",
  optionsLength: "characters of options",
  commandsLength: "characters of commands",
  work: "units of work",
};

function excessOf(what: string, count: number, most: number): string | undefined {
  return count > most ? `a replay holds at most ${most.toLocaleString("en")} ${what}` : undefined;
}

/** The limit in words, if `count` is past it. */
export function pastLimit(name: keyof typeof COUNTED, count: number): string | undefined {
  return excessOf(COUNTED[name], count, LIMITS.replay[name]);
}

/** The same for ticks, whose limit depends on the game. */
export function pastTicks(ticks: number, { mostTicks }: { readonly mostTicks: number }): string | undefined {
  return excessOf("ticks of this game", ticks, mostTicks);
}
