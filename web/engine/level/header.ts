// The `key: value` lines of our own format.

import { alternatives } from "../checks.ts";
import { describe } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { SPECIAL_KINDS } from "../snake/foods.ts";
import { findConflict, RULES, SIMPLE_SWITCHES, type SnakeRules } from "../snake/rules.ts";
import { isLonger } from "../text.ts";
import type { PairLists } from "./pieces.ts";
import { errorAt, halfWidth, type ListedPair, PORTAL_LETTERS, type Span, trimmed } from "./source.ts";

export interface Header {
  readonly about: { name?: string; author?: string; hint?: string; par?: [number, number] };
  readonly rules: { -readonly [Rule in keyof SnakeRules]: SnakeRules[Rule] };
  readonly portals: ListedPair[];
  readonly pairs: PairLists;
}

export interface Field {
  /** In small letters. */
  readonly key: Span;
  readonly value: Span;
}

export function fieldOf(span: Span): Field | undefined {
  const { text, line, column } = trimmed(span);
  const match = /^([a-z][a-z_-]*)\s*[:=]/i.exec(halfWidth(text));
  if (!match) return undefined;
  const value = trimmed({ text: text.slice(match[0].length), line, column: column + match[0].length });
  return { key: { text: match[1].toLowerCase(), line, column }, value };
}

export function checkText(span: Span): string {
  if (isLonger(span.text, LIMITS.level.textLength))
    throw errorAt(span, `this text has more than ${LIMITS.level.textLength} characters`);
  return span.text;
}

/** Text stands as it is, unless the whole of it is a JSON string. */
function unquote(value: Span): string {
  let { text } = value;
  try {
    if (text.startsWith('"')) text = JSON.parse(text);
  } catch {
    // It only begins with a quotation mark.
  }
  return checkText({ ...value, text });
}

function wordsOf({ text, line, column }: Span): Span[] {
  return Array.from(halfWidth(text).matchAll(/[^\s,;=:、]+/g), (word) => ({
    text: word[0].toLowerCase(),
    line,
    column: column + word.index,
  }));
}

function whole(name: string, span: Span, [least, most]: readonly [number, number]): number {
  const digits = halfWidth(span.text);
  const number = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw errorAt(span, `${name} must be a whole number from ${least} to ${most}, not ${describe(span.text)}`);
}

function oneOf<Name extends string>(what: string, names: readonly Name[], word: Span): Name {
  const found = names.find((name) => name === word.text);
  if (!found) throw errorAt(word, `${what} must be ${alternatives(names)}, not ${describe(word.text)}`);
  return found;
}

function readSwitches(value: Span, { rules }: Header): void {
  const words = wordsOf(value);
  if (words.length === 1 && words[0].text === "none") return;
  for (let at = 0; at < words.length; at++) {
    const name = oneOf("a switch", SIMPLE_SWITCHES, words[at]);
    if (name in rules) throw errorAt(words[at], `the switch ${name} is given twice`);
    const next = words[at + 1]?.text ?? "";
    const { range } = RULES[name];
    let setting: boolean | number = true;
    if (next === "on" || next === "off") setting = words[++at].text === "on";
    else if (range && /^[-\d]/.test(next)) setting = whole(name, words[++at], range);
    Object.assign(rules, { [name]: setting });
  }
  const conflict = findConflict(rules);
  if (conflict) throw errorAt(value, conflict);
}

function readSpecials(value: Span, { rules }: Header): void {
  const word = halfWidth(value.text).toLowerCase();
  const extra = wordsOf(value).at(SPECIAL_KINDS.length);
  if (extra) throw errorAt(extra, `there are only ${SPECIAL_KINDS.length} kinds of special food`);
  if (word === "all" || word === "off") rules.specials = word === "all";
  else rules.specials = word === "none" ? [] : wordsOf(value).map((kind) => oneOf("a special", SPECIAL_KINDS, kind));
}

function readPar(value: Span, { about }: Header): void {
  const [two, three, ...more] = wordsOf(value).map((word) => whole("par", word, [0, LIMITS.level.par]));
  if (three === undefined || more.length > 0 || three > two) {
    throw errorAt(value, "par must be the most ticks for two stars and then, no larger, for three, as in 200 150");
  }
  about.par = [two, three];
}

function readPortal(value: Span, { portals }: Header): void {
  const numbers = wordsOf(value).map((word) => whole("a portal's x or y", word, [0, LIMITS.level.side - 1]));
  if (numbers.length !== 4) throw errorAt(value, "portal must be two cells, as in 3,4 10,2");
  if (portals.length === LIMITS.snake.portalPairs - PORTAL_LETTERS.length) {
    throw errorAt(value, `a level lists at most ${portals.length} pairs of portals`);
  }
  const pointAt = (at: number): Point => ({ x: numbers[at], y: numbers[at + 1] });
  portals.push({ ends: [pointAt(0), pointAt(2)], place: value });
}

type Reader = (value: Span, header: Header) => void;

function text(name: "name" | "author" | "hint"): Reader {
  return (value, { about }) => Object.assign(about, { [name]: unquote(value) });
}

function count(key: string, rule: "goal" | "food" | "tickMs"): Reader {
  return (value, { rules }) => Object.assign(rules, { [rule]: whole(key, value, RULES[rule].range) });
}

function pairList(kind: keyof PairLists): Reader {
  return (value, { pairs }) => {
    pairs[kind] = {
      pairs: wordsOf(value).map((word) => whole("a pair", word, [1, LIMITS.snake.pieces])),
      place: value,
    };
  };
}

const READERS: Readonly<Record<string, Reader>> = {
  name: text("name"),
  author: text("author"),
  hint: text("hint"),
  goal: count("goal", "goal"),
  par: readPar,
  switches: readSwitches,
  foods: count("foods", "food"),
  specials: readSpecials,
  tick: count("tick", "tickMs"),
  portal: readPortal,
  "key-pairs": pairList("key"),
  "chest-pairs": pairList("chest"),
};

export const HEADER_NAMES = Object.keys(READERS);

export function readHeader(fields: readonly Field[]): Header {
  const header: Header = { about: {}, rules: {}, portals: [], pairs: {} };
  const lines = new Map<string, number>();
  for (const { key, value } of fields) {
    const name = oneOf("a header", HEADER_NAMES, key);
    const earlier = lines.get(name);
    if (earlier && name !== "portal") throw errorAt(key, `${name} was already given on line ${earlier}`);
    lines.set(name, key.line);
    if (value.text !== "") READERS[name](value, header);
  }
  return header;
}
