// Which part of the board shows. Lengths on the screen are in CSS pixels, from the window's top left corner.

import type { Point } from "../../../engine/index.ts";
import { clamp } from "../../../paint/motion.ts";
import type { Size } from "./draft.ts";

const LARGEST_CELL = 64;
/** Room round the board for the hedge, in cells. */
const MARGIN = 0.8;

/** The point of the board that is in the middle of the window, and the zoom, which is 1 where the whole board fits. */
export interface Viewport extends Point {
  readonly zoom: number;
}

export interface Frame {
  readonly board: Size;
  readonly window: Size;
}

/** Where the board's top left corner is in the window, and a cell's side. */
interface Placement extends Point {
  readonly cell: number;
}

export const WHOLE_BOARD: Viewport = { x: 0, y: 0, zoom: 1 };

function fittingCell({ board, window }: Frame): number {
  const along = (side: keyof Size): number => Math.max(1, window[side]) / (board[side] + 2 * MARGIN);
  return Math.min(LARGEST_CELL, along("width"), along("height"));
}

/** The nearest viewport that leaves no more room beside the board than it must. */
function clamped(viewport: Viewport, frame: Frame): Viewport {
  const zoom = clamp(viewport.zoom, 1, LARGEST_CELL / fittingCell(frame));
  const along = (middle: number, side: keyof Size): number => {
    const least = Math.min(frame.board[side] / 2, frame.window[side] / (2 * zoom * fittingCell(frame)) - MARGIN);
    return clamp(middle, least, frame.board[side] - least);
  };
  return { x: along(viewport.x, "width"), y: along(viewport.y, "height"), zoom };
}

export function placementOf(viewport: Viewport, frame: Frame): Placement {
  const { x, y, zoom } = clamped(viewport, frame);
  const cell = zoom * fittingCell(frame);
  return { x: frame.window.width / 2 - x * cell, y: frame.window.height / 2 - y * cell, cell };
}

export function cellUnder(viewport: Viewport, frame: Frame, pixel: Point): Point {
  const { x, y, cell } = placementOf(viewport, frame);
  return { x: Math.floor((pixel.x - x) / cell), y: Math.floor((pixel.y - y) / cell) };
}

/** Zooms by `factor`, and brings what lay under the pixel `from` to the pixel `to`. */
export function panAndZoom(viewport: Viewport, frame: Frame, from: Point, to: Point, factor: number): Viewport {
  const before = placementOf(viewport, frame);
  const { zoom } = clamped({ ...viewport, zoom: clamped(viewport, frame).zoom * factor }, frame);
  const cell = zoom * fittingCell(frame);
  const x = (from.x - before.x) / before.cell + (frame.window.width / 2 - to.x) / cell;
  const y = (from.y - before.y) / before.cell + (frame.window.height / 2 - to.y) / cell;
  return clamped({ x, y, zoom }, frame);
}

/** Pans as little as will show the cell and its neighbours. */
export function revealCell(viewport: Viewport, frame: Frame, target: Point): Viewport {
  const { x, y, zoom } = clamped(viewport, frame);
  const along = (middle: number, wanted: number, side: keyof Size): number => {
    const reach = Math.max(0, frame.window[side] / (2 * zoom * fittingCell(frame)) - 1.5);
    return clamp(middle, wanted + 0.5 - reach, wanted + 0.5 + reach);
  };
  return clamped({ x: along(x, target.x, "width"), y: along(y, target.y, "height"), zoom }, frame);
}
