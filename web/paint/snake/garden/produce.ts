// The eight foods, each about a cell across and centred on (0, 0). `sway` swings between −1 and 1.

import type { FoodKind } from "../../../engine/index.ts";
import { TURN } from "../../motion.ts";
import { disc, line, oval, sparkle } from "../../shapes.ts";
import { SILHOUETTES } from "../silhouettes.ts";
import { GARDEN } from "./palette.ts";

const { apple, cream, ink } = GARDEN;

export const FOOD_COLOURS: Readonly<Record<FoodKind, string>> = {
  apple: apple.skin,
  gold: "#ffe14d",
  fast: "#4fe6ff",
  slow: "#e9964a",
  shrink: "#ff8fc7",
  flip: "#a6f05a",
  ghost: "#eef4ff",
  poison: "#b05cf0",
};

/** A shape with soft corners, standing on a darker copy of itself as everything in the garden does. */
function paintSolid(context: CanvasRenderingContext2D, shape: string, colour: string, shade: string): void {
  const path = new Path2D(shape);
  context.lineWidth = 0.08;
  for (const [tone, drop] of [
    [shade, 0.055],
    [colour, 0],
  ] as const) {
    context.fillStyle = context.strokeStyle = tone;
    context.translate(0, drop);
    context.fill(path);
    context.stroke(path);
    context.translate(0, -drop);
  }
}

function paintApple(context: CanvasRenderingContext2D, sway: number): void {
  const fruit = (colour: string, y: number, size: number): void => {
    for (const side of [-1, 1]) oval(context, colour, side * 0.11, y, size * 0.8, size, side * 0.25);
  };
  line(context, apple.stem, 0.07, [0, -0.24, -0.04, -0.44]);
  fruit(apple.shade, 0.02, 0.34);
  fruit(apple.skin, -0.025, 0.3);
  oval(context, apple.leaf, 0.15, -0.41, 0.16, 0.075, -0.5 + sway * 0.12);
  oval(context, apple.shine, -0.19, -0.12, 0.05, 0.09, 0.5);
  disc(context, apple.shine, -0.24, 0.04, 0.025);
}

function paintStar(context: CanvasRenderingContext2D, sway: number): void {
  context.rotate(sway * 0.1);
  context.scale(0.92, 0.92);
  paintSolid(context, SILHOUETTES.gold, FOOD_COLOURS.gold, "#dd9a14");
  context.fillStyle = "#fff7c2";
  context.fill(new Path2D("M0-.4 0 .02-.12-.14zM-.4-.11 0 .02-.18.08zM.25.36 0 .02.18.08z"));
  sparkle(context, "#ffffff", 0.32, -0.36, 0.11 + sway * 0.06);
}

function paintBolt(context: CanvasRenderingContext2D, sway: number): void {
  context.scale(0.9, 0.9);
  paintSolid(context, SILHOUETTES.fast, FOOD_COLOURS.fast, "#1690c8");
  line(context, "#e6fdff", 0.06, [0.04, -0.3, -0.15, -0.01]);
  line(context, FOOD_COLOURS.fast, 0.05, [-0.44 - sway * 0.03, -0.28, -0.28, -0.28]);
  line(context, FOOD_COLOURS.fast, 0.05, [0.27, 0.28, 0.43 - sway * 0.03, 0.28]);
}

function paintSnail(context: CanvasRenderingContext2D, sway: number): void {
  const foot = "#f7e7c0";
  for (const lean of [-0.07, 0.07]) {
    const x = 0.35 + lean + sway * 0.02;
    line(context, foot, 0.04, [0.34, -0.02, x, -0.24]);
    disc(context, foot, x, -0.25, 0.045);
  }
  line(context, foot, 0.12, [-0.43, 0.29, 0.2, 0.29]);
  line(context, foot, 0.2, [0, 0.25, 0.27, 0.23, 0.35, 0]);
  disc(context, ink, 0.38, 0, 0.03);
  disc(context, "#a3541f", -0.1, -0.03, 0.32);
  disc(context, FOOD_COLOURS.slow, -0.1, -0.06, 0.3);
  context.strokeStyle = "#7d3a14";
  context.lineWidth = 0.06;
  context.stroke(new Path2D("M-.1-.05a.05.05 0 0 1 .1 0 .11.11 0 0 1-.22 0 .16.16 0 0 1 .33 0"));
}

function paintShears(context: CanvasRenderingContext2D, sway: number): void {
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    context.rotate(0.52 + sway * 0.1);
    context.fillStyle = side < 0 ? "#b9cdd4" : "#f2f8fa";
    context.fill(new Path2D("M-.06.16V-.52Q.13-.3.08.16z"));
    context.strokeStyle = FOOD_COLOURS.shrink;
    context.lineWidth = 0.1;
    context.beginPath();
    context.arc(-0.04, 0.28, 0.125, 0, TURN);
    context.stroke();
    context.restore();
  }
  disc(context, ink, 0, -0.01, 0.035);
}

function paintArrows(context: CanvasRenderingContext2D, sway: number): void {
  context.scale(0.86 + sway * 0.03, 0.84);
  paintSolid(context, SILHOUETTES.flip, FOOD_COLOURS.flip, "#4a9e2c");
}

function paintGhost(context: CanvasRenderingContext2D, sway: number): void {
  context.rotate(sway * 0.09);
  context.translate(0, -0.04);
  context.scale(0.86, 0.86);
  paintSolid(context, SILHOUETTES.ghost, FOOD_COLOURS.ghost, "#93a8d6");
  for (const side of [-1, 1]) oval(context, ink, side * 0.14, -0.11, 0.08, 0.11);
  oval(context, ink, 0, 0.11, 0.05, 0.055 + sway * 0.015);
}

function paintToadstool(context: CanvasRenderingContext2D, sway: number): void {
  line(context, "#b9c98f", 0.22, [0, 0.05, 0, 0.29]);
  context.rotate(sway * 0.05);
  paintSolid(context, "M-.42.04C-.42-.54.42-.54.42.04z", FOOD_COLOURS.poison, "#66289e");
  for (const x of [-0.17, 0.17]) {
    for (const slant of [-0.075, 0.075])
      line(context, cream, 0.065, [x - 0.075, -0.13 - slant, x + 0.075, -0.13 + slant]);
  }
  oval(context, "#c6f53c", 0.3, 0.23 + sway * 0.04, 0.045, 0.065);
}

export const PRODUCE: Readonly<Record<FoodKind, (context: CanvasRenderingContext2D, sway: number) => void>> = {
  apple: paintApple,
  gold: paintStar,
  fast: paintBolt,
  slow: paintSnail,
  shrink: paintShears,
  flip: paintArrows,
  ghost: paintGhost,
  poison: paintToadstool,
};
