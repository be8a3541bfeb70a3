import * as v from "valibot";
import type { PresetName } from "../../engine/index.ts";
import { isHuge } from "../../paint/snake/camera.ts";
import { THEME_NAMES, type ThemeName } from "../../paint/snake/themes.ts";
import { byKey, Stored } from "../storage/stored.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const SIZES = {
  small: { width: 10, height: 9 },
  large: { width: 24, height: 21 },
  tall: { width: 13, height: 21 },
} as const satisfies Record<string, Size>;

/** The boards of `neon`, by the screen that each suits. */
export const RESOLUTIONS: Readonly<Record<string, Size>> = {
  "800×600": { width: 40, height: 27 },
  "1020×760": { width: 51, height: 35 },
  "1360×760": { width: 68, height: 35 },
  "1400×1040": { width: 70, height: 49 },
  "1600×900": { width: 80, height: 42 },
  "1920×1080": { width: 96, height: 51 },
  "2560×1440": { width: 128, height: 69 },
  "3840×2160": { width: 192, height: 105 },
};

export const HUGE_SIZES: readonly Size[] = [256, 1024, 4096, 16_384].map((side) => ({ width: side, height: side }));

/** About one to a window, at the camera's usual height. */
const CELLS_PER_FOOD = 1000;

/** What the foods setting is multiplied by. */
export function foodScale(size: Size): number {
  return isHuge(size) ? Math.ceil((size.width * size.height) / CELLS_PER_FOOD) : 1;
}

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
