import * as v from "valibot";
import type { PresetName } from "../../engine/index.ts";
import { THEME_NAMES, type ThemeName } from "../../paint/snake/themes.ts";
import { byKey, Stored } from "../storage/stored.ts";

/** What a tick lasts, as a share of the preset's. */
export const SPEEDS = { slow: 1.4, normal: 1, fast: 0.72, frantic: 0.5 } as const;
type Speed = keyof typeof SPEEDS;
export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];
export const FOOD_COUNTS = [1, 3, 5, 10] as const;

const side = v.pipe(v.number(), v.integer(), v.minValue(3), v.maxValue(16_384));
const presetSchema = v.object({
  size: v.optional(v.object({ width: side, height: side })),
  speed: v.optional(v.picklist(SPEED_NAMES), "normal"),
  foods: v.optional(v.picklist(FOOD_COUNTS), 1),
  wrap: v.optional(v.boolean(), false),
  theme: v.optional(v.picklist(THEME_NAMES)),
});

/** Each preset has its own, so that choosing `box` never brings `neon`'s board with it. */
export type Settings = v.InferOutput<typeof presetSchema>;

export const USUAL_SETTINGS: Settings = v.parse(presetSchema, {});

/** An import fills in the presets for which nothing was chosen here. */
export const snakeSettings = new Stored(
  "snake",
  1,
  v.record(v.string(), presetSchema),
  {},
  byKey<Settings>((own) => own),
);

export function settingsOf(preset: PresetName): Settings {
  return snakeSettings.value[preset] ?? USUAL_SETTINGS;
}

export function changeSettings(preset: PresetName, change: Partial<Settings>): void {
  snakeSettings.update((all) => ({ ...all, [preset]: { ...(all[preset] ?? USUAL_SETTINGS), ...change } }));
}

export function chosenThemeOf(preset: PresetName): ThemeName {
  return settingsOf(preset).theme ?? preset;
}
