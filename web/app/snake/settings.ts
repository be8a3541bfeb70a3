import * as v from "valibot";
import type { PresetName, SnakeOptions, SnakeRules } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { BATTLESNAKE, hasTwist, PRESETS, type Twist } from "../../engine/snake/presets.ts";
import { isHuge } from "../../paint/snake/camera.ts";
import { THEME_NAMES, type ThemeName } from "../../paint/snake/themes.ts";
import { canHold, isUprightPhone } from "../device.ts";
import { preferences } from "../storage/preferences.ts";
import { byChoice, byKey, Stored } from "../storage/stored.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const SIZES = {
  small: { width: 10, height: 9 },
  large: { width: 24, height: 21 },
  tall: { width: 13, height: 21 },
} as const satisfies Record<string, Size>;

/** Only a few, since each has its own bests. */
const PHONE_SIZES: readonly Size[] = [17, 21, 25].map((height) => ({ width: 13, height }));
/** About how much of the window's height these take, in CSS pixels. */
const HEIGHT_OF = { bar: 60, screenPad: 200 };

/** On an upright phone, the board that is nearest to the shape of the screen. */
export function screenFillingSize(): Size | undefined {
  if (!isUprightPhone()) return undefined;
  // Unlike `innerHeight`, this stays the same while the browser's bars slide in and out.
  const { clientWidth, clientHeight } = document.documentElement;
  const room = clientHeight - HEIGHT_OF.bar - (preferences.value.screenPad ? HEIGHT_OF.screenPad : 0);
  const misfit = ({ width, height }: Size): number => Math.abs(height / width - room / clientWidth);
  return PHONE_SIZES.reduce((best, size) => (misfit(size) < misfit(best) ? size : best));
}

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

/** A byte for each cell of the grid, and one for every 64 in its map. */
const BYTES_PER_CELL = 1 + 1 / 64;

export function fitsDevice({ width, height }: Size): boolean {
  return canHold(width * height * BYTES_PER_CELL);
}

export const HUGE_SIZES: readonly Size[] = [256, 1024, 4096, 16_384, LIMITS.snake.side]
  .map((side) => ({ width: side, height: side }))
  .filter(fitsDevice);

/** About one to a window, at the camera's usual height. */
const CELLS_PER_FOOD = 1000;

/** What the foods setting is multiplied by. With the usual setting, a game on any board has a replay. */
export function foodScale(game: Size & Pick<SnakeRules, Twist>): number {
  // A twist allows fewer apples, and the highest setting must be within that.
  const most = hasTwist(game) ? LIMITS.snake.twistedApples / Math.max(...FOOD_COUNTS) : LIMITS.replay.apples;
  return isHuge(game) ? Math.min(Math.ceil((game.width * game.height) / CELLS_PER_FOOD), most) : 1;
}

/** What a tick lasts, as a share of the preset's. */
const SPEEDS = { slow: 1.4, normal: 1, fast: 0.72, frantic: 0.5 } as const;
type Speed = keyof typeof SPEEDS;
export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];
export const FOOD_COUNTS = [1, 3, 5, 10] as const;

/** The page offers no game under Battlesnake's rules, and shows a replay of one as it does a standard game. */
export function pagePresetOf({ preset = "standard" }: SnakeOptions): PresetName {
  return preset === BATTLESNAKE ? "standard" : preset;
}

export function tickMsOf(preset: PresetName, speed: Speed): number {
  return Math.round(PRESETS[preset].tickMs * SPEEDS[speed]);
}

export function speedOf(preset: PresetName, tickMs: number): Speed | undefined {
  return SPEED_NAMES.find((speed) => tickMsOf(preset, speed) === tickMs);
}

export interface Settings {
  readonly size: Size;
  readonly speed: Speed;
  readonly foods: number;
  readonly wrap: boolean;
}

/** The usual size is the preset's. */
export const USUAL_SETTINGS: Omit<Settings, "size"> = { speed: "normal", foods: 1, wrap: false };

type Kept = Partial<Settings> & { readonly theme?: ThemeName };

const side = v.pipe(v.number(), v.integer(), v.minValue(3), v.maxValue(LIMITS.snake.side));
const keptSchema = v.object({
  size: v.exactOptional(v.object({ width: side, height: side })),
  speed: v.exactOptional(v.picklist(SPEED_NAMES)),
  foods: v.exactOptional(v.picklist(FOOD_COUNTS)),
  wrap: v.exactOptional(v.boolean()),
  theme: v.exactOptional(v.picklist(THEME_NAMES)),
});

/**
 * What was chosen for each game, such as `box/plain` or `standard/zen`. A preset's own entry, such as `box`, has its
 * theme, and any settings that all of its games start from.
 */
export const snakeSettings = new Stored<Record<string, Kept>>(
  "snake",
  1,
  v.record(v.string(), keptSchema),
  {},
  byKey(byChoice<Kept>(USUAL_SETTINGS)),
);

export function keptSettings(name: string): Kept {
  return snakeSettings.value[name] ?? {};
}

export function keepSettings(name: string, change: Kept): void {
  snakeSettings.update((all) => ({ ...all, [name]: { ...all[name], ...change } }));
}

export function chosenThemeOf(preset: PresetName): ThemeName {
  return keptSettings(preset).theme ?? preset;
}
