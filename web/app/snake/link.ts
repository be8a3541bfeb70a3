// From a link and the kept settings to the options of a game.

import type { PresetName, SnakeOptions } from "../../engine/index.ts";
import { parseSnakeOptions } from "../../engine/snake/options.ts";
import { PRESETS } from "../../engine/snake/presets.ts";
import type { Link } from "../link.ts";
import { numberIn } from "../link.ts";
import { variantOf } from "./modes/rules.ts";
import { borderOf, recordKeyOf } from "./records.ts";
import { foodScale, type Settings, SPEEDS, settingsOf, USUAL_SETTINGS } from "./settings.ts";

type PlayOptions = Required<Pick<SnakeOptions, "preset" | "width" | "height" | "tickMs" | "wrap" | "border">> & {
  readonly food: number;
  readonly seed: number | undefined;
};

interface Plan {
  readonly options: SnakeOptions;
  /** For a tile, which shows the best score before there is a game. */
  readonly recordKey: string;
}

export function linkTo(preset: PresetName): Link {
  return { game: "snake", preset };
}

/** Throws an `OuroError` for a bad value. A link with a seed is one exact game, which no setting changes. */
export function readLink(link: Link): { preset: PresetName; seed: number | undefined; settings: Settings } {
  const {
    preset = "standard",
    seed,
    width,
    height,
  } = parseSnakeOptions({
    preset: link.preset?.trim().toLowerCase(),
    seed: numberIn(link.seed),
    width: numberIn(link.width),
    height: numberIn(link.height),
  });
  const settings = seed === undefined ? settingsOf(preset) : USUAL_SETTINGS;
  if (width === undefined && height === undefined) return { preset, seed, settings };
  const size = { width: width ?? PRESETS[preset].width, height: height ?? PRESETS[preset].height };
  return { preset, seed, settings: { ...settings, size } };
}

export function optionsOf(link: Link): PlayOptions {
  const { preset, seed, settings } = readLink(link);
  const usual = PRESETS[preset];
  const { width, height } = settings.size ?? usual;
  const { rules } = variantOf(link);
  const wrap = rules.wrap ?? settings.wrap;
  const food = Math.max(settings.foods, rules.food ?? 0) * foodScale({ width, height });
  const tickMs = Math.round(usual.tickMs * SPEEDS[settings.speed]);
  return { preset, seed, width, height, tickMs, wrap, border: borderOf(preset, wrap), food };
}

export function planOf(link: Link): Plan {
  const options = optionsOf(link);
  const { rules, link: variant } = variantOf(link);
  return {
    options: { ...rules, ...options },
    recordKey: recordKeyOf(options, variant),
  };
}
