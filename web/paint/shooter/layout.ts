import type { Surface } from "../surface.ts";

/** In the field's own pixels. */
export interface FieldSize {
  readonly width: number;
  readonly height: number;
}

/** In CSS pixels. */
export const FRAME_WIDTH = 4;
/** The tray is at least as high as both: in CSS pixels, and in the field's. */
const TRAY_HEIGHT = { css: 64, field: 72 };
/** The widest banner, and the row of gauges, need this much of the field before they are enlarged. */
const WORDS_WIDTH = 400;

/** Where the field lies on the surface, in the screen's pixels. */
export interface Layout {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The screen's pixels in one of the field's. */
  readonly scale: number;
  /** Where there is room for the gauges outside the field. Below an upright field, thumbs would cover them. */
  readonly tray: "above" | "below" | undefined;
  /** How much to enlarge words and gauges so that they can be read on a small field. */
  readonly zoom: number;
}

export function layOut(
  { width, height, density }: Pick<Surface, "width" | "height" | "density">,
  field: FieldSize,
): Layout {
  const frame = Math.ceil(FRAME_WIDTH * density);
  const fit = Math.min((width - frame * 2) / field.width, (height - frame * 2) / field.height);
  const fieldWidth = Math.max(4, Math.floor((field.width * fit) / 4) * 4);
  const scale = fieldWidth / field.width;
  const fieldHeight = Math.round(field.height * scale);
  const trayHeight = Math.ceil(Math.max(TRAY_HEIGHT.css * density, TRAY_HEIGHT.field * scale));
  const side = field.height > field.width ? "above" : "below";
  const tray = height - fieldHeight - frame * 2 >= trayHeight ? side : undefined;
  return {
    left: Math.round((width - fieldWidth) / 2),
    top: tray ? frame + (tray === "above" ? trayHeight : 0) : Math.round((height - fieldHeight) / 2),
    width: fieldWidth,
    height: fieldHeight,
    scale,
    tray,
    zoom: Math.min(Math.max(1, (0.88 * density) / scale), field.width / WORDS_WIDTH),
  };
}
