// Which game belongs to which day. Players compare results by the date alone, so none of this may ever change.

import type { ShooterOptions, SnakeOptions } from "../../engine/index.ts";
import type { Switch } from "../../engine/snake/modes.ts";
import { text } from "../language/index.ts";
import type { PlayOptions } from "../shooter/link.ts";

export const KINDS = ["snake", "shooter"] as const;
export type Kind = (typeof KINDS)[number];

const DAY_MS = 86_400_000;

// The lists' lengths share no factor with seven, so no weekday is always the same.
const SNAKE_MIXES: readonly (readonly Switch[])[] = [
  ["specials", "portals"],
  ["wrap", "walls"],
  ["specials", "obstacles", "sprint"],
  ["wrap", "portals"],
  ["specials", "walls"],
  ["wrap", "obstacles"],
  ["specials", "portals", "sprint"],
  ["obstacles", "walls"],
  ["specials", "wrap", "obstacles"],
  ["walls", "portals"],
  ["specials", "wrap", "sprint"],
];
const SHOOTER_MIXES: readonly Required<Pick<ShooterOptions, "mode" | "difficulty">>[] = [
  { mode: "endless", difficulty: "normal" },
  { mode: "campaign", difficulty: "hard" },
  { mode: "endless", difficulty: "easy" },
  { mode: "original", difficulty: "normal" },
  { mode: "endless", difficulty: "hard" },
  { mode: "campaign", difficulty: "normal" },
];

/** The UTC date, as `2027-01-31`. */
export function today(now = Date.now()): string {
  return new Date(now).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return today(Date.parse(day) - DAY_MS);
}

/** Stored with each day's best score, so its form never changes. */
export function keyOf(kind: Kind, day: string): string {
  return `daily/${kind}/${day}`;
}

export function dayOfKey(key = ""): string | undefined {
  const day = /^daily\/(?:snake|shooter)\/(\d{4}-\d\d-\d\d)$/.exec(key)?.[1];
  return day && !Number.isNaN(Date.parse(day)) ? day : undefined;
}

/** FNV-1a of the key. */
function seedOf(kind: Kind, day: string): number {
  let hash = 0x811c9dc5;
  for (const character of keyOf(kind, day)) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

function inTurn<Mix>(mixes: readonly Mix[], day: string): Mix {
  return mixes.at((Date.parse(day) / DAY_MS) % mixes.length) as Mix;
}

export function snakeOf(day: string): SnakeOptions {
  const switches = inTurn(SNAKE_MIXES, day);
  const rules = Object.fromEntries(switches.map((name) => [name, true]));
  const food = switches.includes("sprint") ? 5 : 2;
  return { seed: seedOf("snake", day), width: 19, height: 17, tickMs: 130, food, ...rules };
}

export function shooterOf(day: string): PlayOptions {
  return { seed: seedOf("shooter", day), ...inTurn(SHOOTER_MIXES, day), stage: 1, practice: false };
}

export function mixName(kind: Kind, day: string): string {
  if (kind === "snake")
    return inTurn(SNAKE_MIXES, day)
      .map((name) => text.snakeModes.switches[name])
      .join(" · ");
  const { mode, difficulty } = shooterOf(day);
  const { modes, difficulties } = text.shooter;
  return mode === "original" ? modes[mode] : `${modes[mode]} · ${difficulties[difficulty]}`;
}
