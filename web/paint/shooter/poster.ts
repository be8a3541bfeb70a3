import { clamp, scatter } from "../motion.ts";
import { disc, line, oval, placed, rect } from "../shapes.ts";
import type { Surface } from "../surface.ts";
import type { Art } from "./art.ts";
import { HERO_BODY, HERO_WINGS, SCOUT } from "./poster-sprites.ts";

/** The side of the square that always shows. */
const SIZE = 120;
const SHORE = ["#1d6c7a", "#247b83", "#318b8b", "#9ca883", "#448260"];

/** A still for the home screen. */
export function paintPoster({ context, width, height }: Surface): void {
  const scale = Math.min(width, height) / SIZE;
  const spread = clamp(width / height, 1, 1.7);
  const fly = (x: number, y: number, angle: number, size: number, ...parts: Art[]): void => {
    oval(context, "#020c1430", x + 7, y + 13, 14 * size, 3.5 * size, angle);
    oval(context, "#020c1430", x + 7, y + 13, 3 * size, 12 * size, angle);
    placed(context, x, y, size, angle, () => {
      for (const part of parts) part.draw(context);
    });
  };
  context.save();
  rect(context, "#196073", 0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  for (let n = 0; n < 60; n++) {
    const [x, y] = [scatter(n, 1) * 380 - 190, scatter(n, 2) * 130 - 65];
    line(context, "#2b7787", 1.2, [x, y, x + 4, y + 2, x + 8, y]);
  }
  for (const [ring, colour] of SHORE.entries()) {
    for (const side of [-1, 1]) {
      oval(context, colour, side * 62 * spread, side * -44, 48 - ring * 8, 40 - ring * 7, side * 0.4);
      disc(context, colour, side * (62 * spread + 20), side * -30, 40 - ring * 7);
    }
  }
  for (const y of [-8, -26, -44]) line(context, "#ffe9a8", 2.4, [0, y, 0, y - 7]);
  for (const side of [-1, 1]) {
    fly(side * 30 * spread, side * 6 - 33, side * 0.35, 1, SCOUT);
    for (const n of [0, 1]) {
      const [x, y] = [side * (24 * spread - n * 3 + 2), side * 6 - 6 + n * 15];
      disc(context, "#ff2fa8", x, y, 3.4);
      disc(context, "#fff", x, y, 1.7);
    }
  }
  fly(0, 27, 0, 1.35, HERO_WINGS, HERO_BODY);
  oval(context, "#dfe9ec99", 0, 5, 12, 1.6);
  context.restore();
}
