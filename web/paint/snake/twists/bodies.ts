// What the twists do to a snake's body in the standard theme.

import type { Point } from "../../../engine/index.ts";
import { clamp, TURN } from "../../motion.ts";
import { circle, disc, line, oval, placed } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import type { Figure } from "../frame.ts";
import { paintBody } from "../garden/body.ts";
import { GARDEN } from "../garden/palette.ts";
import { narrowing, type Spine, type Strand } from "../garden/spine.ts";
import type { Skin } from "../skins.ts";
import type { ShownGame } from "../turned.ts";
import { drawSwirl, STONE } from "./sprites.ts";

/** In cells: the part of a trail that is still a snake. */
const NECK = 3;

function pointOn(spine: Spine, { shift }: Strand, distance: number): Point {
  const { x, y } = spine.at(distance);
  return { x: x + shift.x, y: y + shift.y };
}

function spinesOf({ shape: { front, rear } }: Figure): Spine[] {
  return rear ? [front, rear] : [front];
}

/** Paints only the part of a spine between two distances. It narrows to nothing at the second. */
function paintStretch(context: Context, spine: Spine, from: number, to: number, { skin, style }: Figure): void {
  const { strands } = spine;
  spine.strands = strands
    .map((strand) => ({
      ...strand,
      from: Math.max(from, strand.from),
      to: Math.min(to, strand.to),
      risesAt: Math.min(to, strand.risesAt),
    }))
    .filter((strand) => strand.from < strand.to);
  paintBody(context, { front: spine }, skin, style);
  spine.strands = strands;
}

/** A tunnel's two holes stay open until the tail is through. */
export function paintBurrows(context: Context, game: ShownGame, figure: Figure, time: number): void {
  for (const spine of spinesOf(figure)) {
    for (const strand of spine.strands) {
      for (const end of [strand.sinksAt, strand.risesAt]) {
        if (end < strand.from - 1 || end > strand.to + 1) continue;
        const { x, y } = pointOn(spine, strand, Math.floor(end));
        const [column, row] = [Math.floor(x), Math.floor(y)];
        const isOnBoard = column >= 0 && row >= 0 && column < game.width && row < game.height;
        if (!isOnBoard || ["portal", "wall"].includes(game.cell(column, row))) continue;
        placed(context, x, y, 0.85 * clamp(spine.tail - end), 0, () => drawSwirl(context, GARDEN.cream, time));
      }
    }
  }
}

/** Greys all but the first `flesh` cells. A rim of its own colour stays, by which a snake is known. */
export function paintPetrifying(context: Context, figure: Figure, flesh: number): void {
  const { skin, style, shape } = figure;
  const grey = {
    ...figure,
    skin: { ...skin, ...STONE },
    style: { ...style, girth: 0.72 * style.girth, opacity: 0.6 * style.opacity },
  };
  paintStretch(context, shape.front, flesh - 0.5, Infinity, grey);
  if (shape.rear) paintStretch(context, shape.rear, 0, Infinity, { ...grey, style: { ...grey.style, bulges: [] } });
}

/** One path for all of it, so that its glow is even and its cost is three strokes. */
export function paintRibbon(context: Context, figure: Figure): void {
  const { shape, skin, style } = figure;
  const path = new Path2D(shape.coils);
  for (const spine of spinesOf(figure)) {
    for (const strand of spine.strands) {
      const start = pointOn(spine, strand, strand.from);
      path.moveTo(start.x, start.y);
      for (let distance = strand.from; distance < strand.to; ) {
        const step = spine.isStraightAt(distance) ? 0.5 : 0.25;
        distance = Math.min(strand.to, (Math.floor(distance / step) + 1) * step);
        const { x, y } = pointOn(spine, strand, distance);
        path.lineTo(x, y);
      }
    }
  }
  context.lineCap = context.lineJoin = "round";
  for (const [colour, width, alpha] of [
    [skin.back, 0.94, 0.2],
    [skin.back, 0.5, 1],
    [GARDEN.eye, 0.16, 0.85],
  ] as const) {
    context.globalAlpha = alpha * style.opacity;
    context.strokeStyle = colour;
    context.lineWidth = Math.max(0.001, width * style.girth);
    context.stroke(path);
  }
  const { front } = shape;
  paintStretch(context, front, front.head, front.head + NECK, { ...figure, style: { ...style, shadow: undefined } });
}

function drawSleeper(context: Context, skin: Skin): void {
  oval(context, skin.belly, 0, 0, 0.5, 0.45);
  oval(context, skin.back, 0, 0, 0.46, 0.41);
  oval(context, skin.sheen, 0.06, 0, 0.34, 0.23);
  context.lineCap = "round";
  for (const side of [-1, 1]) {
    disc(context, skin.marks, -0.06, side * 0.24, 0.22);
    disc(context, skin.sheen, -0.05, side * 0.24, 0.18);
    circle(context, GARDEN.ink, 0.065, -0.11, side * 0.24, 0.13, -TURN / 6, TURN / 6);
    disc(context, skin.belly, 0.35, side * 0.09, 0.035);
  }
}

/** The face on the tail, which wakes at the next apple. It looks the way that it will go. */
export function paintSleeper(context: Context, { shape, skin, style }: Figure, time: number): void {
  const spine = shape.rear ?? shape.front;
  const distance = spine.tail - 0.25;
  const strand = spine.strands.findLast(({ from, to }) => from <= distance && distance <= to);
  if (!strand || distance - spine.head < 0.9) return;
  const [at, neck] = [pointOn(spine, strand, distance), pointOn(spine, strand, distance - 0.5)];
  const size = (0.8 + 0.02 * Math.sin(time / 400)) * style.girth * narrowing(strand, distance);
  context.globalAlpha = style.opacity;
  placed(context, at.x, at.y, size, Math.atan2(at.y - neck.y, at.x - neck.x), () => drawSleeper(context, skin));
  const risen = (time / 1600 + 0.4) % 1;
  context.globalAlpha *= Math.sin(risen * (TURN / 2));
  placed(context, at.x + 0.3 + risen * 0.2, at.y - 0.4 - risen * 0.4, size * (0.7 + risen * 0.6), 0, () => {
    line(context, GARDEN.cream, 0.055, [-0.1, -0.1, 0.1, -0.1, -0.1, 0.1, 0.1, 0.1]);
  });
  context.globalAlpha = 1;
}
