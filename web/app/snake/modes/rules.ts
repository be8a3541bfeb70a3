// A link names its rules as `mode=feast`, as `with=portals,sprint`, or both.

import { OuroError } from "../../../engine/index.ts";
import { parseSnakeOptions } from "../../../engine/snake/options.ts";
import { type ModeName, rulesOf } from "../../../engine/snake/presets.ts";
import type { SnakeRules } from "../../../engine/snake/rules.ts";
import { SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";

const LONGEST_QUOTED_NAME = 40;

interface Variant {
  readonly rules: SnakeRules;
  /** The part of a link that names these rules, always spelt the same way. */
  readonly link: Link;
  readonly mode: ModeName | undefined;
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

/** Throws an `OuroError` for a bad name. */
export function variantOf(link: Link): Variant {
  const { mode } = parseSnakeOptions({ mode: link.mode?.trim().toLowerCase() || undefined });
  const switches = switchesIn(link.with);
  const mixed = switches.length > 0;
  return {
    rules: rulesOf(mode, switches),
    link: { ...(mode && { mode }), ...(mixed && { with: switches.join() }) },
    mode,
  };
}
