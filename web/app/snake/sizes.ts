import { isHuge } from "../../paint/snake/camera.ts";

export { isHuge };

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
