// The camera, and the view of the board that it gives for each frame.

import type { Point } from "../../engine/index.ts";
import type { Area } from "../../engine/snake/survey.ts";
import { approach, clamp } from "../motion.ts";
import type { Context, Surface } from "../surface.ts";
import type { ShownGame } from "./turned.ts";

/** What happens up to this many cells out of view may still reach into it. */
const NEAR_VIEW = 2;

/** Where the board lies on the surface, in its pixels, and the area of cells that shows. */
export interface View extends Area {
  /** The top left corner of the cell (0, 0). */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** Whether the cell size is still easing towards its goal. */
  readonly zooming: boolean;
}

export function isInView({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function isNearView({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left - NEAR_VIEW && x < right + NEAR_VIEW && y >= top - NEAR_VIEW && y < bottom + NEAR_VIEW;
}

export function showsWholeBoard({ left, top, right, bottom }: Area, { width, height }: ShownGame): boolean {
  return right - left === width && bottom - top === height;
}

/** The middle of a cell, on the surface. */
export function onSurface(view: View, { x, y }: Point): Point {
  return { x: view.x + (x + 0.5) * view.cell, y: view.y + (y + 0.5) * view.cell };
}

/** Lines along the top and left of every `step`th cell in view. */
export function paintGrid(context: Context, view: View, colour: string, thickness: number, step = 1): void {
  const [left, top] = [view.x + view.left * view.cell, view.y + view.top * view.cell];
  const [width, height] = [(view.right - view.left) * view.cell, (view.bottom - view.top) * view.cell];
  context.fillStyle = colour;
  for (let x = Math.ceil(view.left / step) * step; x < view.right; x += step)
    context.fillRect(Math.round(view.x + x * view.cell), top, thickness, height);
  for (let y = Math.ceil(view.top / step) * step; y < view.bottom; y += step)
    context.fillRect(left, Math.round(view.y + y * view.cell), width, thickness);
}

// Cell sizes here are in CSS pixels.
const FOLLOWING_CELL = 30;
const LARGEST_CELL = 64;
/** From this size in device pixels, cells snap to whole pixels, so that all are equally wide. */
const LEAST_SNAPPED_CELL = 12;
const ZOOM_HALF_LIFE_MS = 55;
const FOLLOW_HALF_LIFE_MS = 90;
/** How far the head may get from the middle, as a share of the window, before the camera keeps pace with it. */
const LONGEST_LAG = 0.2;

/** The largest board that is played whole: neon's, on a screen of 3840×2160. */
const LARGEST_WHOLE = { width: 192, height: 105 };

/** Too large to play while all of it shows. */
export function isHuge({ width, height }: Pick<ShownGame, "width" | "height">): boolean {
  return Math.max(width, height) > LARGEST_WHOLE.width || width * height > LARGEST_WHOLE.width * LARGEST_WHOLE.height;
}

/** Shows a small board whole, and follows the head over a huge one. */
export class Camera {
  #game: ShownGame;
  /** The cell size asked for; 0 is the whole board, whatever the window. */
  #wanted: number;
  #cell: number | undefined;
  #fitting = 0;
  #density = 0;
  #centre: Point | undefined;

  constructor(game: ShownGame) {
    this.#game = game;
    this.#wanted = isHuge(game) ? FOLLOWING_CELL : 0;
  }

  /** The board has been turned. */
  show(game: ShownGame): void {
    this.#game = game;
    this.#centre = undefined;
  }

  zoomBy(factor: number): void {
    this.zoomTo(Math.max(this.#wanted, this.#fitting) * factor);
  }

  /** `cell` is in CSS pixels, and 0 shows the whole board. */
  zoomTo(cell: number): void {
    this.#wanted = cell <= this.#fitting ? 0 : Math.min(cell, LARGEST_CELL);
  }

  /** `border` cells and `margin` pixels are left round the board. With no `focus` the camera stays where it is. */
  view(surface: Surface, focus: Point | undefined, ms: number, border: number, margin: number): View {
    const { width, height } = this.#game;
    const fitting = Math.min(
      Math.max(1, surface.width - 2 * margin) / (width + 2 * border),
      Math.max(1, surface.height - 2 * margin) / (height + 2 * border),
    );
    const resized = fitting / surface.density !== this.#fitting || surface.density !== this.#density;
    this.#density = surface.density;
    this.#fitting = fitting / surface.density;
    const exact = Math.max(fitting, this.#wanted * surface.density);
    const goal = exact >= LEAST_SNAPPED_CELL ? Math.floor(exact) : exact;
    const eased = Math.exp(approach(Math.log(this.#cell ?? goal), Math.log(goal), ms, ZOOM_HALF_LIFE_MS));
    const cell = resized || Math.abs(eased / goal - 1) < 0.004 ? goal : eased;
    this.#cell = cell;

    const from = this.#centre ?? focus ?? { x: width / 2, y: height / 2 };
    const follow = (at: number, to: number | undefined, pixels: number): number => {
      const lag = (pixels * LONGEST_LAG) / cell;
      return to === undefined ? at : clamp(approach(at, to, ms, FOLLOW_HALF_LIFE_MS), to - lag, to + lag);
    };
    this.#centre = { x: follow(from.x, focus?.x, surface.width), y: follow(from.y, focus?.y, surface.height) };

    const place = (centre: number, cells: number, pixels: number): number => {
      const edge = border * cell + margin;
      const spare = pixels - cells * cell;
      return Math.round(spare >= 2 * edge ? spare / 2 : clamp(pixels / 2 - centre * cell, spare - edge, edge));
    };
    const x = place(this.#centre.x, width, surface.width);
    const y = place(this.#centre.y, height, surface.height);
    return {
      x,
      y,
      cell,
      zooming: cell !== goal,
      // One cell more than shows, since pictures spill over their cells.
      left: Math.max(0, Math.floor(-x / cell) - 1),
      top: Math.max(0, Math.floor(-y / cell) - 1),
      right: Math.min(width, Math.ceil((surface.width - x) / cell) + 1),
      bottom: Math.min(height, Math.ceil((surface.height - y) / cell) + 1),
    };
  }
}
