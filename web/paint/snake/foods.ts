// How each food looks in every theme. A new food is one entry in `FOODS`.

import type { FoodKind } from "../../engine/index.ts";
import { scatter, TURN } from "../motion.ts";
import { type Burst, dots, ring, sparkles } from "../particles.ts";
import { circle, disc, line, oval, rect, sparkle } from "../shapes.ts";
import { type Context, cached } from "../surface.ts";
import { GARDEN } from "./garden/palette.ts";

type PathCache = (shape: string) => Path2D;

/** A food in the standard theme. Shapes are about a cell across and centred on (0, 0). Colours are `#rrggbb`. */
export interface FoodPicture {
  readonly colour: string;
  /** The colour of the light round it, if that is not its own. */
  readonly glow?: string;
  /** The particles of a bite, if not the usual ones. */
  bite?(colour: string): Burst[];
  /** `sway` swings between −1 and 1. */
  draw(context: Context, sway: number, pathOf: PathCache): void;
}

interface FoodLook extends FoodPicture {
  /** An SVG path, which is all that the flat themes and level thumbnails show. */
  readonly silhouette: string;
  /** The flat themes punch two eyes in the silhouette. */
  readonly hasEyes?: boolean;
  /** Eating it bursts the cells that the tail loses, and no bulge goes down the body. */
  readonly shedsTail?: boolean;
  /** Neither a snake's eyes nor the food pointer turn to it, and eating it makes a snake look sick. */
  readonly harmful?: boolean;
}

const { apple, cream, ink } = GARDEN;
const KEY_EDGE = "#070d1c";
/** The colour of the first key and chest. */
export const FIRST_PAIR = "#5fd4ff";

export const FOODS: Readonly<Record<FoodKind, FoodLook>> = {
  apple: {
    colour: apple.skin,
    silhouette: "M0-.24C.52-.48.56.5 0 .4-.56.5-.52-.48 0-.24zM0-.28Q0-.5.24-.48.2-.28 0-.28z",
    glow: "#ff8a66",
    bite: () => fruitBite([apple.skin, apple.shine, apple.skin, apple.leaf]),
    draw(context, sway) {
      const fruit = (colour: string, y: number, size: number): void => {
        for (const side of [-1, 1]) oval(context, colour, side * 0.11, y, size * 0.8, size, side * 0.25);
      };
      line(context, apple.stem, 0.07, [0, -0.24, -0.04, -0.44]);
      fruit(apple.shade, 0.02, 0.34);
      fruit(apple.skin, -0.025, 0.3);
      oval(context, apple.leaf, 0.15, -0.41, 0.16, 0.075, -0.5 + sway * 0.12);
      oval(context, apple.shine, -0.19, -0.12, 0.05, 0.09, 0.5);
      disc(context, apple.shine, -0.24, 0.04, 0.025);
    },
  },
  // A star.
  gold: {
    colour: "#ffe14d",
    silhouette: "M0-.46.13-.16.46-.13.21.09.28.41 0 .24-.28.41-.21.09-.46-.13-.13-.16z",
    bite: (colour) => usualBite(colour, 20),
    draw(context, sway, pathOf) {
      context.rotate(sway * 0.1);
      context.scale(0.92, 0.92);
      paintSolid(context, pathOf(this.silhouette), this.colour, "#dd9a14");
      context.fillStyle = "#fff7c2";
      context.fill(pathOf("M0-.4 0 .02-.12-.14zM-.4-.11 0 .02-.18.08zM.25.36 0 .02.18.08z"));
      sparkle(context, "#ffffff", 0.32, -0.36, 0.11 + sway * 0.06);
    },
  },
  // A lightning bolt.
  fast: {
    colour: "#4fe6ff",
    silhouette: "M.16-.48-.3.07H-.03L-.14.46.3-.12H.04z",
    bite: (colour) => [ring(colour, 3.4, 300), sparkles([colour, cream], 14, 4, 0.3, 400)],
    draw(context, sway, pathOf) {
      context.scale(0.9, 0.9);
      paintSolid(context, pathOf(this.silhouette), this.colour, "#1690c8");
      line(context, "#e6fdff", 0.06, [0.04, -0.3, -0.15, -0.01]);
      line(context, this.colour, 0.05, [-0.44 - sway * 0.03, -0.28, -0.28, -0.28]);
      line(context, this.colour, 0.05, [0.27, 0.28, 0.43 - sway * 0.03, 0.28]);
    },
  },
  // A snail.
  slow: {
    colour: "#e9964a",
    silhouette:
      "M-.48.38-.3.2A.31.31 0 1 1 .16.14L.25.12V-.32H.32L.36-.12.42-.32H.48V.16Q.46.38.24.38zM-.1-.16a.1.1 0 1 0 .01 0z",
    bite: (colour) => [ring(colour, 3.4, 1300), ring(cream, 2, 1300), dots([colour, cream], 9, 1.5, 0.13, 1200)],
    draw(context, sway, pathOf) {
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
      disc(context, this.colour, -0.1, -0.06, 0.3);
      context.strokeStyle = "#7d3a14";
      context.lineWidth = 0.06;
      context.stroke(pathOf("M-.1-.05a.05.05 0 0 1 .1 0 .11.11 0 0 1-.22 0 .16.16 0 0 1 .33 0"));
    },
  },
  // Shears.
  shrink: {
    colour: "#ff8fc7",
    silhouette:
      "M-.36-.48 0-.13.36-.48.12 0 .24.1.14.22 0 .1-.14.22-.24.1-.12 0z" +
      "M-.25.08a.2.2 0 1 0 .01 0zM-.25.2a.08.08 0 1 1-.01 0zM.25.08a.2.2 0 1 0 .01 0zM.25.2a.08.08 0 1 1-.01 0z",
    shedsTail: true,
    draw(context, sway, pathOf) {
      for (const side of [-1, 1]) {
        context.save();
        context.scale(side, 1);
        context.rotate(0.52 + sway * 0.1);
        context.fillStyle = side < 0 ? "#b9cdd4" : "#f2f8fa";
        context.fill(pathOf("M-.06.16V-.52Q.13-.3.08.16z"));
        circle(context, this.colour, 0.1, -0.04, 0.28, 0.125);
        context.restore();
      }
      disc(context, ink, 0, -0.01, 0.035);
    },
  },
  // Two arrows.
  flip: {
    colour: "#a6f05a",
    silhouette: "M-.36-.31H.14V-.46L.46-.25.14-.04V-.19H-.36zM.36.31H-.14V.46L-.46.25-.14.04V.19H.36z",
    draw(context, sway, pathOf) {
      context.scale(0.86 + sway * 0.03, 0.84);
      paintSolid(context, pathOf(this.silhouette), this.colour, "#4a9e2c");
    },
  },
  ghost: {
    colour: "#eef4ff",
    silhouette: "M-.36.44V-.1A.36.36 0 0 1 .36-.1V.44L.18.3 0 .44-.18.3z",
    hasEyes: true,
    draw(context, sway, pathOf) {
      context.rotate(sway * 0.09);
      context.translate(0, -0.04);
      context.scale(0.86, 0.86);
      paintSolid(context, pathOf(this.silhouette), this.colour, "#93a8d6");
      for (const side of [-1, 1]) oval(context, ink, side * 0.14, -0.11, 0.08, 0.11);
      oval(context, ink, 0, 0.11, 0.05, 0.055 + sway * 0.015);
    },
  },
  // A toadstool.
  poison: {
    colour: "#b05cf0",
    silhouette: "M-.48.08C-.48-.6.48-.6.48.08H.13L.16.46H-.16L-.13.08z",
    hasEyes: true,
    shedsTail: true,
    harmful: true,
    bite: (colour) => [ring(colour, 1.8, 520), dots([colour, "#66289e", "#c6f53c"], 16, 1.6, 0.26, 950)],
    draw(context, sway, pathOf) {
      line(context, "#b9c98f", 0.22, [0, 0.05, 0, 0.29]);
      context.rotate(sway * 0.05);
      paintSolid(context, pathOf("M-.42.04C-.42-.54.42-.54.42.04z"), this.colour, "#66289e");
      for (const x of [-0.17, 0.17]) {
        for (const slant of [-0.075, 0.075])
          line(context, cream, 0.065, [x - 0.075, -0.13 - slant, x + 0.075, -0.13 + slant]);
      }
      oval(context, "#c6f53c", 0.3, 0.23 + sway * 0.04, 0.045, 0.065);
    },
  },
  // The twists give it the colour and emblem of its chest. This is for icons, and has the first pair's.
  key: {
    colour: "#f0c060",
    silhouette: "M-.07-.06V.46H.24V.34H.07V.26H.2V.14H.07V-.06A.21.21 0 1 0-.07-.06zM0-.34a.08.08 0 1 1-.01 0z",
    draw(context, _sway, pathOf) {
      const bow = pathOf("M-.16-.42.1-.16-.16.1-.42-.16z");
      paintKey(context, FIRST_PAIR, () => paintSolid(context, bow, FIRST_PAIR, KEY_EDGE));
    },
  },
};

export function paintKey(context: Context, colour: string, paintBow: () => void): void {
  for (const [tone, width] of [
    [KEY_EDGE, 0.2],
    [colour, 0.11],
  ] as const) {
    line(context, tone, width, [-0.1, -0.1, 0.34, 0.34, 0.21, 0.47]);
    line(context, tone, width, [0.17, 0.17, 0.06, 0.28]);
  }
  paintBow();
  disc(context, KEY_EDGE, -0.16, -0.16, 0.065);
}

/** A shape with soft corners, standing on a darker copy of itself as everything in the garden does. */
export function paintSolid(context: Context, path: Path2D, colour: string, shade: string): void {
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

function usualBite(colour: string, count = 10): Burst[] {
  return [ring(colour, 2.2, 480), sparkles([colour, cream], count, 2.5, 0.32, 800)];
}

export function fruitBite(scraps: string[]): Burst[] {
  return [ring(cream, 1.4, 360), dots(scraps, 12, 1.9, 0.13, 520), sparkles(["#ffc83d", cream], 5, 1.7, 0.26, 620)];
}

/** The viewer's `fruit` stands for the apple. */
function pictureOf(kind: FoodKind, fruit: FoodPicture = FOODS.apple): FoodPicture {
  return kind === "apple" ? fruit : FOODS[kind];
}

export function biteOf(kind: FoodKind, fruit?: FoodPicture): Burst[] {
  const { bite = usualBite, colour } = pictureOf(kind, fruit);
  return bite(colour);
}

/** Parses each SVG path once, since doing so in every frame is slow. */
export function createPathCache(): PathCache {
  const paths = new Map<string, Path2D>();
  return (shape) => cached(paths, shape, () => new Path2D(shape));
}

/** Swings between −1 and 1, out of step with other cells. */
export function bobOf(x: number, y: number, time: number): number {
  return Math.sin(time / 330 + scatter(x, y) * TURN);
}

/** A food in the cell (x, y) at `size` times its own, bobbing gently with `time`. The context is scaled to cells. */
export function paintFood(
  context: Context,
  kind: FoodKind,
  x: number,
  y: number,
  size: number,
  time: number,
  pathOf: PathCache = createPathCache(),
  fruit?: FoodPicture,
): void {
  const bob = bobOf(x, y, time);
  const look = pictureOf(kind, fruit);
  const light = look.glow ?? look.colour;
  context.save();
  context.translate(x + 0.5, y + 0.54);
  context.scale(size, size);
  const glow = context.createRadialGradient(0, 0, 0.2, 0, 0, 1);
  glow.addColorStop(0, `${light}38`);
  glow.addColorStop(1, `${light}00`);
  rect(context, glow, -1, -1, 2, 2);
  oval(context, GARDEN.shadow, 0, 0.36, 0.3 - bob * 0.02, 0.1);
  context.translate(0, -0.03 - bob * 0.03);
  context.lineCap = context.lineJoin = "round";
  look.draw(context, bob, pathOf);
  context.restore();
}
