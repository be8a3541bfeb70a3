import { FIELD_HEIGHT, FIELD_WIDTH } from "../../../assembly/shooter/layout.ts";
import { clamp } from "../motion.ts";
import type { Surface } from "../surface.ts";

export const FIELD = { width: FIELD_WIDTH, height: FIELD_HEIGHT } as const;

/** In CSS pixels. */
export const FRAME_WIDTH = 4;
const TRAY_HEIGHT = 64;

/** Where the field lies on the surface, in the screen's pixels. */
export interface Layout {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The screen's pixels in one of the field's. */
  readonly scale: number;
  /** There is room below the field for the gauges, and for a finger. */
  readonly tray: boolean;
  /** How much to enlarge words and gauges so that they can be read on a small field. */
  readonly zoom: number;
}

export function layOut({ width, height, density }: Pick<Surface, "width" | "height" | "density">): Layout {
  const frame = Math.ceil(FRAME_WIDTH * density);
  const fit = Math.min((width - frame * 2) / FIELD.width, (height - frame * 2) / FIELD.height);
  // A width that is a multiple of 4 keeps the height of a 4:3 field whole too.
  const fieldWidth = Math.max(4, Math.floor((FIELD.width * fit) / 4) * 4);
  const scale = fieldWidth / FIELD.width;
  const fieldHeight = (fieldWidth / 4) * 3;
  const tray = height - fieldHeight - frame * 2 >= TRAY_HEIGHT * density;
  return {
    left: Math.round((width - fieldWidth) / 2),
    top: tray ? frame : Math.round((height - fieldHeight) / 2),
    width: fieldWidth,
    height: fieldHeight,
    scale,
    tray,
    zoom: clamp((0.88 * density) / scale, 1, 1.6),
  };
}
