// Which part of the board shows. Lengths on the screen are in CSS pixels, from the window's top left corner.

import type { Point } from "../../../../engine/index.ts";
import type { Size } from "./draft.ts";

const LARGEST_CELL = 64;
/** Room round the board for the hedge, in cells. */
const MARGIN = 0.8;

/** The point of the board that is in the middle of the window, and the size against that of the whole board. */
export interface Lens extends Point {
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

export const WHOLE_BOARD: Lens = { x: 0, y: 0, zoom: 1 };

function fittingCell({ board, window }: Frame): number {
  const along = (side: keyof Size): number => Math.max(1, window[side]) / (board[side] + 2 * MARGIN);
  return Math.min(LARGEST_CELL, along("width"), along("height"));
}

/** The nearest lens that leaves no more room beside the board than it must. */
function settled(lens: Lens, frame: Frame): Lens {
  const zoom = Math.max(1, Math.min(lens.zoom, LARGEST_CELL / fittingCell(frame)));
  const along = (middle: number, side: keyof Size): number => {
    const least = Math.min(frame.board[side] / 2, frame.window[side] / (2 * zoom * fittingCell(frame)) - MARGIN);
    return Math.max(least, Math.min(frame.board[side] - least, middle));
  };
  return { x: along(lens.x, "width"), y: along(lens.y, "height"), zoom };
}

export function placementOf(lens: Lens, frame: Frame): Placement {
  const { x, y, zoom } = settled(lens, frame);
  const cell = zoom * fittingCell(frame);
  return { x: frame.window.width / 2 - x * cell, y: frame.window.height / 2 - y * cell, cell };
}

export function cellUnder(lens: Lens, frame: Frame, pixel: Point): Point {
  const { x, y, cell } = placementOf(lens, frame);
  return { x: Math.floor((pixel.x - x) / cell), y: Math.floor((pixel.y - y) / cell) };
}

/** Zooms by `factor`, and brings what lay under the pixel `from` to the pixel `to`. */
export function moved(lens: Lens, frame: Frame, from: Point, to: Point, factor: number): Lens {
  const before = placementOf(lens, frame);
  const { zoom } = settled({ ...lens, zoom: settled(lens, frame).zoom * factor }, frame);
  const cell = zoom * fittingCell(frame);
  const x = (from.x - before.x) / before.cell + (frame.window.width / 2 - to.x) / cell;
  const y = (from.y - before.y) / before.cell + (frame.window.height / 2 - to.y) / cell;
  return settled({ x, y, zoom }, frame);
}

/** Pans as little as will show the cell and its neighbours. */
export function showing(lens: Lens, frame: Frame, target: Point): Lens {
  const { x, y, zoom } = settled(lens, frame);
  const along = (middle: number, wanted: number, side: keyof Size): number => {
    const reach = Math.max(0, frame.window[side] / (2 * zoom * fittingCell(frame)) - 1.5);
    return Math.max(wanted + 0.5 - reach, Math.min(wanted + 0.5 + reach, middle));
  };
  return settled({ x: along(x, target.x, "width"), y: along(y, target.y, "height"), zoom }, frame);
}
