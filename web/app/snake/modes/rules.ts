// A link names its rules as `mode=feast`, as `with=portals,sprint`, or both.

import { OuroError } from "../../../engine/index.ts";
import { parseSnakeOptions } from "../../../engine/snake/options.ts";
import { isTwist, type ModeName, rulesOf, type Twist } from "../../../engine/snake/presets.ts";
import { RULES, type Rule, type SnakeRules, SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";

const LONGEST_QUOTED_NAME = 40;

interface Variant {
  readonly rules: SnakeRules;
  /** The part of a link that names these rules, always spelt the same way. */
  readonly link: Link;
  readonly mode: ModeName | undefined;
  readonly switches: readonly Switch[];
}

/** The first of the switches `on` that this one cannot go with. */
export function excludedBy(name: Switch, on: readonly Switch[]): Switch | undefined {
  const excludes = (one: Switch, other: Switch): boolean | undefined => (RULES[one] as Rule).excludes?.includes(other);
  return on.find((other) => excludes(name, other) || excludes(other, name));
}

/** Names two switches that cannot go together, among those `chosen` and a level's `given` rules. */
export function conflictAmong(chosen: readonly Switch[], given: SnakeRules = {}): string | undefined {
  const { conflict, switches } = text.snakeModes;
  const on = SWITCHES.filter((name) => given[name] || chosen.includes(name));
  for (const name of on) {
    const other = excludedBy(name, on);
    if (other) return conflict(switches[name], switches[other]);
  }
  return undefined;
}

/** The twist that is played by itself, if one is. Like a mode, it has a name, a tile and settings of its own. */
export function loneTwist(mode: ModeName | undefined, switches: readonly Switch[]): Twist | undefined {
  return !mode && switches.length === 1 && isTwist(switches[0]) ? switches[0] : undefined;
}

function switchesIn(list = ""): Switch[] {
  const names = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = names.find((name) => !SWITCHES.includes(name as Switch));
  if (unknown) throw new OuroError(text.snakeModes.unknownSwitch(unknown.slice(0, LONGEST_QUOTED_NAME)));
  return SWITCHES.filter((name) => names.includes(name));
}

/** Throws an `OuroError` for a bad name, or for switches that cannot go together or with a level's `given` rules. */
export function variantOf(link: Link, given: SnakeRules = {}): Variant {
  const { mode } = parseSnakeOptions({ mode: link.mode?.trim().toLowerCase() || undefined });
  const switches = switchesIn(link.with);
  const conflict = conflictAmong(switches, given);
  if (conflict) throw new OuroError(conflict);
  const mixed = switches.length > 0;
  return {
    rules: rulesOf(mode, switches),
    link: { ...(mode && { mode }), ...(mixed && { with: switches.join() }) },
    mode,
    switches,
  };
}
