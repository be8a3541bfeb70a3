// From a link and the kept settings to the options of a game, and from a changed setting back to a link.

import * as v from "valibot";
import { oneOf, parseOptions } from "../../engine/checks.ts";
import type { PresetName, SnakeOptions } from "../../engine/index.ts";
import { parseSnakeOptions } from "../../engine/snake/options.ts";
import { PRESETS } from "../../engine/snake/presets.ts";
import { type Link, numberIn } from "../link.ts";
import { unfinishedAt } from "../storage/games.ts";
import { loneTwist, variantOf } from "./modes/rules.ts";
import { borderOf, recordKeyOf } from "./record-keys.ts";
import {
  FOOD_COUNTS,
  fitsDevice,
  foodScale,
  keptSettings,
  pagePresetOf,
  type Settings,
  SPEED_NAMES,
  screenFillingSize,
  tickMsOf,
  USUAL_SETTINGS,
} from "./settings.ts";

interface Choices {
  readonly preset: PresetName;
  readonly seed: number | undefined;
  /** What its settings are kept under. A link with a seed is one exact game, and has none. */
  readonly game: string | undefined;
  readonly settings: Settings;
}

interface Plan {
  readonly options: SnakeOptions;
  readonly recordKey: string;
}

const linkedSettings = v.object({
  speed: v.optional(oneOf(SPEED_NAMES)),
  foods: v.optional(oneOf(FOOD_COUNTS.map(String))),
  wrap: v.optional(oneOf(["true", "false"])),
});

export function linkTo(preset: PresetName): Link {
  return { game: "snake", preset };
}

/** The link's own values come first, then what was chosen for its game, then its mode. Throws an `OuroError` for a bad value. */
export function readLink(link: Link): Choices {
  const given = parseSnakeOptions({
    preset: link.preset?.trim().toLowerCase(),
    seed: numberIn(link.seed),
    width: numberIn(link.width),
    height: numberIn(link.height),
  });
  const { seed, width, height } = given;
  const preset = pagePresetOf(given);
  const { speed, foods, wrap } = parseOptions(linkedSettings, link);
  const { rules, mode, switches } = variantOf(link);
  const isSized = width !== undefined || height !== undefined;
  const isWatched = link.game === "autopilot";
  const kind = loneTwist(mode, switches) ?? (switches.length > 0 ? "mix" : (mode ?? (isSized ? "sized" : "plain")));
  const game = seed === undefined ? `${preset}/${isWatched ? "autopilot/" : ""}${kind}` : undefined;
  const shared = { ...USUAL_SETTINGS, ...(game && !isWatched && keptSettings(preset)) };
  const kept = {
    ...shared,
    foods: Math.max(shared.foods, rules.food ?? 0),
    wrap: rules.wrap ?? shared.wrap,
    ...(game && keptSettings(game)),
  };
  // An import may bring a size from a larger device.
  const chosen = kept.size && fitsDevice(kept.size) ? kept.size : undefined;
  const filling = game && preset === "standard" ? screenFillingSize() : undefined;
  const board = (!isSized && (chosen ?? filling)) || PRESETS[preset];
  const settings = {
    size: { width: width ?? board.width, height: height ?? board.height },
    speed: speed ?? kept.speed,
    foods: rules.food === 0 ? 0 : Number(foods ?? kept.foods),
    wrap: wrap ? wrap === "true" : kept.wrap,
  };
  return { preset, seed, game, settings };
}

/** The record key of the game that a link opens. An unfinished one comes first, and may have another board. */
export function recordKeyAt(link: Link): string {
  return unfinishedAt(link)[0]?.recordKey ?? planOf(link).recordKey;
}

export function planOf(link: Link): Plan {
  const { preset, seed, settings } = readLink(link);
  const { size, speed, foods, wrap } = settings;
  const { rules, link: variant, mode } = variantOf(link);
  const solo = {
    preset,
    ...size,
    tickMs: tickMsOf(preset, speed),
    food: foods * foodScale({ ...rules, ...size }),
    wrap,
  };
  return {
    options: { ...rules, ...solo, mode, seed, border: borderOf(preset, wrap) },
    recordKey: recordKeyOf(solo, variant),
  };
}
