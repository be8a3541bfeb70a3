// What a host chooses, and the options of the rounds that it makes.

import * as v from "valibot";
import { fields, listOf, oneOf, whole } from "../checks.ts";
import { type Level, OuroError, type SnakeOptions, type Strength } from "../index.ts";
import { parseLevelWithin } from "../level/parse.ts";
import { LIMITS } from "../limits.ts";
import { MODE_NAMES, rulesOf } from "../snake/presets.ts";
import { roundOf } from "../snake/rounds.ts";
import { SWITCHES } from "../snake/rules.ts";

const LAST_CAMPAIGN_LEVEL = 999;
const KEPT_LEVELS = 64;

/** A server plays many rooms at once, and has no time for a bot that searches. */
export const ROOM_STRENGTHS = ["easy", "medium", "hard"] as const satisfies readonly Strength[];

export const rulesSchema = fields({
  mode: v.optional(oneOf(MODE_NAMES)),
  switches: listOf(oneOf(SWITCHES), 0, SWITCHES.length),
  /** As `formatLevel` writes it. Without one, the field is open and grows with the snakes. */
  level: v.optional(v.string("text")),
  /** The level's number in the campaign, so that each page can name it in its own language. */
  campaign: v.optional(whole(1, LAST_CAMPAIGN_LEVEL)),
  /** The number wished for. `botsBeside` gives the number that play. */
  bots: whole(0, LIMITS.room.snakes - 1),
  strength: oneOf(ROOM_STRENGTHS),
  /** The rounds that win the match. */
  target: whole(1, LIMITS.room.roundsToWin),
});

export type Rules = v.InferOutput<typeof rulesSchema>;

export const FIRST_RULES: Rules = { switches: [], bots: 0, strength: "medium", target: 3 };

/** Bots fill a room that has too few people for a round, and give way when there are not snakes enough for both. */
export function botsBeside(players: number, { bots }: Rules): number {
  return Math.min(Math.max(bots, LIMITS.room.leastSnakes - players), LIMITS.room.snakes - players);
}

export function isSameRules(one: Rules, other: Rules): boolean {
  const names = Object.keys({ ...one, ...other }) as (keyof Rules)[];
  return names.every((name) => String(one[name]) === String(other[name]));
}

/** The latest levels by their text, oldest first. Reading one costs ten times as much as making its game. */
const levels = new Map<string, Level>();

function levelOf(text: string): Level {
  if (text.split(/\r\n|[\n\r\u2028\u2029]/, LIMITS.room.levelLines + 1).length > LIMITS.room.levelLines) {
    throw new OuroError(`a level online has at most ${LIMITS.room.levelLines} lines`);
  }
  const level = levels.get(text) ?? parseLevelWithin(text, LIMITS.room.side);
  levels.delete(text);
  const [oldest] = levels.set(text, level).keys();
  if (levels.size > KEPT_LEVELS) levels.delete(oldest);
  return level;
}

/** Throws an `OuroError` for a level that cannot be read or is too large. */
export function optionsOf({ mode, switches, level: text }: Rules, snakes: number, rotation = 0): SnakeOptions {
  const level = text === undefined ? undefined : levelOf(text);
  const tooFast = (level?.rules.tickMs ?? LIMITS.room.leastTickMs) < LIMITS.room.leastTickMs;
  const options = roundOf(snakes, rotation, { mode, ...rulesOf(mode, switches) }, level);
  return tooFast ? { ...options, tickMs: LIMITS.room.leastTickMs } : options;
}

/** A tick's commands travel as text: the digit of a `Move` for each snake. */
export function writeMoves(moves: Uint8Array): string {
  return moves.join("");
}

export function readMoves(digits: string): Uint8Array {
  return Uint8Array.from(digits, Number);
}
