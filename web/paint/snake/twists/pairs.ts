// What tells one pair from another: a colour, and a shape for those who cannot rely on colour.

import { TURN } from "../../motion.ts";
import { polygon, stroke } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import { FIRST_PAIR } from "../foods.ts";

const COLOURS = [FIRST_PAIR, "#f79bff", "#9df26b", "#ff9d47", "#fff6e0", "#9aa8ff", "#ffe14d"];

/** So many corners round the middle, with every second one drawn in to `dent`. */
function outline(corners: number, dent = 1, turned = 0): number[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(corner / corners + turned) * TURN, corner % 2 ? dent : 1];
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  }).flat();
}

/** A diamond, a triangle, a star, a disc, a square and a cross. Colour and shape repeat together after 42 pairs. */
const SHAPES = [outline(4), outline(3), outline(10, 0.52), outline(20), outline(4, 1, 1 / 8), outline(8, 0.4, 1 / 8)];

/** Pairs count from 1. */
export function pairColour(pair: number): string {
  return COLOURS[(pair - 1) % COLOURS.length];
}

export function paintEmblem(context: Context, pair: number, x: number, y: number, radius: number): void {
  const corners = SHAPES[(pair - 1) % SHAPES.length].map((value, i) => value * radius + (i % 2 ? y : x));
  polygon(context, pairColour(pair), corners);
  context.closePath();
  context.lineJoin = "round";
  stroke(context, "#070d1c", 0.1);
  context.fill();
}
