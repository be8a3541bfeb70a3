// The twists' pieces as the standard theme draws them. Each is about a cell across, and centred on (0, 0).

import type { Point } from "../../../engine/index.ts";
import { TURN } from "../../motion.ts";
import { circle, disc, line, oval, placed, polygon, rect, roundRect, stroke } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import { paintKey } from "../foods.ts";
import { GARDEN } from "../garden/palette.ts";
import { paintEmblem, pairColour } from "./pairs.ts";

export const WOOD = { light: "#e2ad6b", face: "#c58a4a", dark: "#8a5636", deep: "#54321f" } as const;
export const STEEL = { shine: "#ffffff", face: "#cfdcea", edge: "#5d7391" } as const;
export const STONE = { back: "#9aa7ab", belly: "#56666d", sheen: "#b6c2c4", marks: "#77878d" } as const;
export const CRACK = [-0.08, -0.4, 0.07, -0.17, -0.1, 0, 0.09, 0.16, -0.02, 0.38];
const DEPTH = "#070d1c";

/** Its bow has the shape that its chest bears. */
export function drawKey(context: Context, pair: number): void {
  paintKey(context, pairColour(pair), () => paintEmblem(context, pair, -0.16, -0.16, 0.29));
}

/** `open` is from 0 to 1. */
export function drawChest(context: Context, pair: number, open = 0): void {
  const colour = pairColour(pair);
  const bands = (top: number, height: number): void => {
    for (const left of [-0.38, 0.27]) rect(context, colour, left, top, 0.11, height);
  };
  roundRect(context, GARDEN.shadow, -0.48, 0.2, 0.96, 0.32, 0.12);
  roundRect(context, WOOD.deep, -0.46, -0.2, 0.92, 0.65, 0.09);
  roundRect(context, WOOD.dark, -0.46, -0.02, 0.92, 0.41, 0.07);
  bands(-0.02, 0.44);
  context.save();
  context.translate(0, -0.42 * open);
  context.scale(1, 1 - 0.35 * open);
  roundRect(context, WOOD.face, -0.48, -0.43, 0.96, 0.38, 0.15);
  line(context, WOOD.light, 0.05, [-0.18, -0.33, 0.18, -0.33]);
  bands(-0.42, 0.37);
  context.restore();
  paintEmblem(context, pair, 0, 0.04 + 0.14 * open, 0.23);
}

export function drawCrate(context: Context): void {
  roundRect(context, WOOD.deep, -0.46, -0.34, 0.92, 0.82, 0.09);
  roundRect(context, WOOD.light, -0.46, -0.46, 0.92, 0.82, 0.09);
  rect(context, WOOD.dark, -0.33, -0.34, 0.66, 0.58);
  for (const left of [-0.32, -0.1, 0.12]) rect(context, WOOD.face, left, -0.3, 0.2, 0.54);
  for (const side of [-1, 1]) line(context, WOOD.light, 0.11, [-0.33 * side, -0.34, 0.33 * side, 0.24]);
  for (const x of [-0.385, 0.385]) for (const y of [-0.39, 0.29]) disc(context, WOOD.deep, x, y, 0.028);
}

/** The corners of a crate, and its cross. `pulse` swings between −1 and 1. */
export function drawMark(context: Context, pulse: number, colour: string = WOOD.light): void {
  const reach = 0.4 + pulse * 0.035;
  roundRect(context, `${colour}2e`, -reach, -reach, 2 * reach, 2 * reach, 0.08);
  for (const x of [-reach, reach]) {
    for (const y of [-reach, reach]) line(context, colour, 0.08, [x * 0.45, y, x, y, x, y * 0.45]);
    line(context, colour, 0.08, [x * 0.3, -reach * 0.3, -x * 0.3, reach * 0.3]);
  }
}

/** A plate on the right side of the cell. */
export function drawShield(context: Context): void {
  const plate = (colour: string, width: number): void =>
    line(context, colour, width, [0.41, -0.4, 0.5, -0.2, 0.5, 0.2, 0.41, 0.4]);
  plate(DEPTH, 0.25);
  plate(STEEL.edge, 0.2);
  plate(STEEL.face, 0.13);
  polygon(context, STEEL.shine, [0.55, -0.11, 0.72, 0, 0.55, 0.11]);
  for (const y of [-0.22, 0.22]) disc(context, STEEL.edge, 0.49, y, 0.03);
}

/** `beat` swings between −1 and 1. */
export function drawWings(context: Context, beat: number): void {
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    context.translate(0.2, -0.06);
    context.rotate(-0.45 + beat * 0.4);
    for (const [colour, grown] of [
      ["#8fb4cf", 0.025],
      [GARDEN.eye, 0],
    ] as const) {
      for (const [feather, length] of [0.27, 0.22, 0.16].entries())
        oval(context, colour, length, feather * 0.09, length + grown, 0.085 + grown, feather * 0.3);
    }
    context.restore();
  }
}

/** A hole with a rim of this colour, and arms that turn with `time`. */
export function drawSwirl(context: Context, colour: string, time: number): void {
  disc(context, `${colour}30`, 0, 0, 0.7);
  disc(context, DEPTH, 0, 0, 0.56);
  context.lineCap = "round";
  for (let arm = 0; arm < 3; arm++) {
    const from = -time / 380 + (arm / 3) * TURN;
    circle(context, colour, 0.09, Math.cos(from) * 0.06, Math.sin(from) * 0.06, 0.52, from, from + 1.6);
  }
}

export function drawCrack(context: Context): void {
  line(context, STONE.belly, 0.14, CRACK);
  stroke(context, GARDEN.ink, 0.06);
  line(context, GARDEN.ink, 0.04, [-0.1, 0, -0.28, 0.06]);
}

export function drawChevron(context: Context, colour: string): void {
  line(context, DEPTH, 0.2, [-0.1, -0.2, 0.1, 0, -0.1, 0.2]);
  stroke(context, colour, 0.11);
}

export function angleTo({ x, y }: Point): number {
  return Math.atan2(y, x);
}

/** Draws about the middle of a cell. */
export function inCell(context: Context, { x, y }: Point, size: number, angle: number, draw: () => void): void {
  placed(context, x + 0.5, y + 0.5, size, angle, draw);
}

interface StillPiece extends Point {
  readonly kind: "chest" | "key" | "crate" | "mark" | "stone";
  readonly pair?: number;
  readonly cracked?: boolean;
}

/** One piece at rest. The context is scaled to cells. */
export function paintPiece(context: Context, { kind, pair = 1, cracked, ...at }: StillPiece): void {
  inCell(context, at, 1, 0, () => {
    if (kind === "chest") drawChest(context, pair);
    else if (kind === "key") drawKey(context, pair);
    else if (kind === "crate") drawCrate(context);
    else if (kind === "mark") drawMark(context, 0);
    else {
      disc(context, STONE.belly, 0, 0.05, 0.41);
      disc(context, STONE.back, 0, -0.04, 0.39);
      disc(context, STONE.sheen, 0, -0.07, 0.24);
      if (cracked) drawCrack(context);
    }
  });
}
