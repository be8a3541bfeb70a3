// Snake's rules, one row each. Option types and schemas, the core's setup, level headers, replay fields, links, rooms,
// menus and the command's flags are all derived from the table.

import * as v from "valibot";
import { SetupWord } from "../../../assembly/layout.ts";
import { flag, listOf, listOr, oneOf, whole } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import { FOOD_KINDS, SPECIAL_KINDS, type SpecialKind, specialKinds } from "./foods.ts";

interface RuleTraits {
  /** For a switch: its line in the command's help. */
  readonly help?: string;
  /** For a switch that may take a number: what the number counts. */
  readonly unit?: string;
  /** The least and the most, for a rule that takes a number. */
  readonly range?: readonly [least: number, most: number];
  /** The rules that it cannot go with. One row of the two names the other. */
  readonly excludes?: readonly string[];
  /** No mode or level may set it. */
  readonly optionOnly?: boolean;
}

/** `Given` is what its option takes, and `Value` what `game.options` tells. */
export interface Rule<Given = unknown, Value = unknown> extends RuleTraits {
  /** Its `SetupWord`. */
  readonly word: number;
  /** A valibot schema of `Given`. It has no type here, so that the package's types need none of valibot's. */
  readonly schema: unknown;
  /** `cells` is the area of the board. */
  resolve(given: Given | undefined, cells: number): Value;
  toWord(value: Value): number;
  /** Reads its field in a replay, which leaves out what is off. The schema checks the result. */
  fromText(text: string | undefined): unknown;
}

type NumberRule<Value> = Rule<number, Value> & Required<Pick<RuleTraits, "range">>;

function toggle(word: SetupWord, traits: RuleTraits = {}): Rule<boolean, boolean> {
  const fromText = (text?: string): boolean => text !== undefined;
  return { word, schema: flag, resolve: (on) => on ?? false, toWord: Number, fromText, ...traits };
}

function count(word: SetupWord, least: number, most: number): NumberRule<number> {
  const fromText = (text?: string): number => Number(text ?? 0);
  return { word, schema: whole(least, most), range: [least, most], resolve: (n) => n || 0, toWord: Number, fromText };
}

function flagOrWhole(least: number, most: number): v.GenericSchema<boolean | number> {
  const number = whole(least, most, ", true or false");
  return v.lazy((input) => (typeof input === "boolean" ? flag : number));
}

/** Things scattered over the board: a count, or `true` for one in every `cellsEach` cells. */
function scattered(
  word: SetupWord,
  most: number,
  cellsEach: number,
  traits: RuleTraits,
): Rule<boolean | number, number> {
  const resolve = (given: boolean | number | undefined, cells: number): number =>
    given === true ? Math.min(Math.max(1, Math.floor(cells / cellsEach)), most) : given || 0;
  return { ...count(word, 0, most), schema: flagOrWhole(0, most), resolve, ...traits };
}

/** Seconds, or `true` for the `usual` number. The core counts in milliseconds. */
function duration(word: SetupWord, most: number, usual: number, help: string): Rule<boolean | number, number | false> {
  return {
    word,
    schema: flagOrWhole(1, most),
    range: [1, most],
    unit: "seconds",
    help: `${help} (default: ${usual})`,
    resolve: (given) => (given === true ? usual : given || false),
    toWord: (seconds) => 1000 * Number(seconds),
    fromText: (seconds) => Number(seconds) || false,
  };
}

/** A number that has no value for off, so an option cannot take away a level's. */
function target(word: SetupWord, most: number): NumberRule<number | undefined> {
  return {
    ...count(word, 1, most),
    resolve: (n) => n,
    toWord: (n) => n ?? 0,
    fromText: (n) => (n ? Number(n) : undefined),
  };
}

function foodKinds(word: SetupWord): Rule<boolean | readonly SpecialKind[], readonly SpecialKind[]> {
  return {
    word,
    schema: listOr(listOf(oneOf(SPECIAL_KINDS), 0, SPECIAL_KINDS.length), v.boolean("true, false or a list of kinds")),
    resolve: specialKinds,
    toWord: (kinds) => kinds.reduce((bits, kind) => bits | (1 << FOOD_KINDS.indexOf(kind)), 0),
    fromText: (kinds) => kinds?.split(",", SPECIAL_KINDS.length + 1) ?? [],
  };
}

function optionOnly<Row extends Rule>(rule: Row): Row & { readonly optionOnly: true } {
  return { ...rule, optionOnly: true };
}

/** Replays, levels and record keys list the rules in this order, so add a row at the end and never move one. */
export const RULES = {
  /** 2 to 32,768, a ring of walls included. */
  width: optionOnly(count(SetupWord.width, LIMITS.snake.leastSide, LIMITS.snake.side)),
  /** 2 to 32,768, a ring of walls included. */
  height: optionOnly(count(SetupWord.height, LIMITS.snake.leastSide, LIMITS.snake.side)),
  /** The outermost cells are a ring of walls, as in `box` and `neon`. */
  border: optionOnly(toggle(SetupWord.border)),
  /** The edges lead round to the other side. */
  wrap: toggle(SetupWord.wrap, { help: "the edges lead round to the other side" }),
  /** How long a tick lasts at the start: 1 to 60,000. */
  tickMs: count(SetupWord.tickMs, 1, LIMITS.snake.tickMs),
  /** The game speeds up until a tick is this short, as in `neon`: from 1 to `tickMs`. */
  fastestTickMs: optionOnly(count(SetupWord.fastestTickMs, 1, LIMITS.snake.tickMs)),
  /** How many apples lie on the board at once. */
  food: count(SetupWord.foodCount, 0, LIMITS.snake.cells),
  /** The special foods that appear from time to time; `true` is all seven. */
  specials: foodKinds(SetupWord.specialKinds),
  /** Scattered walls that leave the field in one piece: how many, or `true` for a number that suits the board. */
  obstacles: scattered(SetupWord.obstacles, LIMITS.snake.obstacles, 24, { unit: "count", help: "scattered walls" }),
  /** A new wall for each food eaten. */
  walls: toggle(SetupWord.buildsWalls, { help: "a new wall for each food" }),
  /** Scattered portals: how many pairs, or `true` for a number that suits the board. */
  portals: scattered(SetupWord.scatteredPortals, LIMITS.snake.portalPairs, 120, {
    unit: "pairs",
    help: "scattered portals",
  }),
  /** The game ends after this many seconds of ticks; `true` is 60. */
  sprint: duration(SetupWord.sprintMs, LIMITS.snake.sprintSeconds, 60, "the game ends after this much game time"),
  /** A snake whose move would kill it waits instead. */
  peaceful: toggle(SetupWord.peaceful, { help: "a move that would kill is not made" }),
  /** The game ends when a score reaches this. */
  goal: target(SetupWord.goal, LIMITS.snake.goal),
  /** The dead turn into food and come back. Only `sprint` or `goal` ends the game. */
  arena: optionOnly(toggle(SetupWord.arena)),
  /** Every apple swaps head and tail. */
  flipping: toggle(SetupWord.flipping, { help: "every apple swaps head and tail" }),
  /** Apples come in pairs. A head that eats one comes out of the other. */
  tunnels: toggle(SetupWord.tunnels, { help: "eat one apple of a pair, and come out of the other" }),
  /** Apples drift diagonally, and bounce. */
  flying: toggle(SetupWord.flying, { help: "apples drift diagonally, and bounce" }),
  /** One to three sides of an apple are walls. It cannot go with `flying`. */
  shields: toggle(SetupWord.shields, { help: "one to three sides of an apple are walls", excludes: ["flying"] }),
  /** An apple lies in a chest, which is a wall until its key has been picked up. */
  keys: toggle(SetupWord.keys, { help: "an apple lies in a chest, which its key opens" }),
  /** A crate that is pushed onto a mark becomes an apple. */
  crates: toggle(SetupWord.crates, { help: "push a crate onto a mark to get an apple" }),
  /** Each meal leaves a stone copy of the body, which crumbles over the next few. */
  statues: toggle(SetupWord.statues, { help: "each meal leaves a stone copy of the body" }),
  /** Only the cells near a snake's head and near the foods are lit. */
  dark: toggle(SetupWord.dark, { help: "only the cells near the head and the foods are lit" }),
  /** The tail never leaves, and the score is the ground covered. It cannot go with `statues`. */
  trail: toggle(SetupWord.trail, {
    help: "the tail never leaves; the score is the ground covered",
    excludes: ["statues"],
  }),
};

type Rows = typeof RULES;
type RuleName = keyof Rows;
export type RuleOptions = { readonly [Name in keyof Rows]?: Parameters<Rows[Name]["resolve"]>[0] };
export type RuleValues = { readonly [Name in keyof Rows]: ReturnType<Rows[Name]["resolve"]> };
type OptionOnly = { [Name in RuleName]: Rows[Name] extends { optionOnly: true } ? Name : never }[RuleName];

/** What a mode or a level may set. */
export type SnakeRules = Omit<RuleOptions, OptionOnly>;

/** A rule that `true` turns on, and that a mode, a level, a link or a room may have. */
export type Switch = keyof { [Name in keyof SnakeRules as true extends SnakeRules[Name] ? Name : never]: Name };

export const RULE_ROWS = Object.entries(RULES) as readonly (readonly [RuleName, Rule])[];
const SHARED_ROWS = RULE_ROWS.filter(([, rule]) => !rule.optionOnly);

/** All but `specials`, which takes a list and so has its own line in a level, its own flag and its own controls. */
export const SIMPLE_SWITCHES = SHARED_ROWS.filter(
  ([name, { schema }]) => name !== "specials" && v.is(schema as v.GenericSchema, true),
).map(([name]) => name as Exclude<Switch, "specials">);

/** In the order of a link's `with`, which record keys hold. */
export const SWITCHES: readonly Switch[] = ["specials", ...SIMPLE_SWITCHES];

function schemasOf(rows: typeof RULE_ROWS): v.ObjectEntries {
  return Object.fromEntries(rows.map(([name, { schema }]) => [name, v.optional(schema as v.GenericSchema)]));
}

/** The entries of an object schema, for `RuleOptions` and for `SnakeRules`. */
export const OPTION_SCHEMAS: v.ObjectEntries = schemasOf(RULE_ROWS);
export const LEVEL_RULE_SCHEMAS: v.ObjectEntries = schemasOf(SHARED_ROWS);

/** Names two rules that are both on and cannot go together, if there are any. */
export function findConflict(rules: RuleOptions): string | undefined {
  // An empty list is off too.
  const isOn = (name: string): boolean => Boolean(rules[name as RuleName] && String(rules[name as RuleName]));
  for (const [name, { excludes }] of RULE_ROWS) {
    const other = excludes?.find(isOn);
    if (other && isOn(name)) return `${name} cannot go with ${other}`;
  }
  return undefined;
}
