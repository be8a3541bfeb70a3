// What the flat themes paint alike. The context is scaled to cells.

import type { Point, SpecialKind } from "../../../engine/index.ts";
import { disc, line } from "../../shapes.ts";
import { FOOD_COLOURS } from "../foods.ts";
import type { Skin } from "../garden/palette.ts";
import { traceMark } from "../patterns.ts";
import { SILHOUETTES } from "../silhouettes.ts";

const MARK_RADIUS = 0.5;

/** Its outline, over a bar that shows the share of its time that is left. */
export function paintSpecial(
  context: CanvasRenderingContext2D,
  kind: SpecialKind,
  { x, y }: Point,
  life: number,
): void {
  context.save();
  context.fillStyle = FOOD_COLOURS[kind];
  context.fillRect(x, y + 1.04, life, 0.12);
  context.translate(x + 0.5, y + 0.5);
  context.fill(new Path2D(SILHOUETTES[kind]));
  if (kind === "ghost" || kind === "poison")
    for (const side of [-1, 1]) disc(context, "#000", side * 0.15, -0.12, 0.08);
  context.restore();
}

export function paintMark(context: CanvasRenderingContext2D, skin: Skin, { x, y }: Point, heading: Point): void {
  context.fillStyle = skin.marks;
  context.beginPath();
  traceMark(context, skin.pattern, x + y, x + 0.5, y + 0.5, heading.x * MARK_RADIUS, heading.y * MARK_RADIUS);
  context.fill();
}

/** A square line, `inset` from the cell's border. */
export function paintEdge(context: CanvasRenderingContext2D, colour: string, { x, y }: Point, inset: number): void {
  context.strokeStyle = colour;
  context.lineWidth = 0.08;
  context.strokeRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset);
}

export function paintHatch(context: CanvasRenderingContext2D, { x, y }: Point): void {
  for (const shift of [0, 0.5]) line(context, "#000", 0.1, [x + shift, y + 0.5 + shift, x + 0.5 + shift, y + shift]);
}

export function paintEyes(context: CanvasRenderingContext2D, { x, y }: Point, heading: Point): void {
  context.fillStyle = "#000";
  for (const side of [-0.22, 0.22]) {
    context.fillRect(
      x + 0.4 + heading.x * 0.16 - heading.y * side,
      y + 0.4 + heading.y * 0.16 + heading.x * side,
      0.22,
      0.22,
    );
  }
}
