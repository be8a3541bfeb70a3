import { EXHAUST } from "../art/enemies.ts";
import { ellipse, GLASS, IRON, plated, type Tone } from "../art/plates.ts";
import { EMBER, flat, LIME, SILVER, SLATE, SOOT } from "../art/tones.ts";
import type { Brush } from "../brush.ts";
import { type BossFigure, type BossPose, paintCannon, paintCore, SIDES } from "./figure.ts";

const SHELL: Tone = ["#35b3a2", "#17635f"];
const SHEEN: Tone = ["#74dcc4", "#1f7d74"];

const HULL = plated(
  [68, 54],
  [
    [IRON, "M0-44H42V-37H0z"],
    [SLATE, "M20-22 58-28 64-18 46-12zM20-10 62-10 65 0 46 2z"],
    [SHELL, "M0-20 46-14 56 6 44 12 0 8z"],
    [flat(LIME), "M22-12 27-11 31 8H26z"],
    [SHEEN, "M38-50H44L49-8 48 20H34L33-8z"],
    [flat(SHELL), "M37-32H45zM36-22H46zM35-12H47z"],
    [SHELL, "M0 4H17L15 26 6 36H0z"],
    [IRON, "M4 32 8 31 5 43z"],
    [SHEEN, "M0-10H18L20 8 0 16z"],
    [SHEEN, "M0-22H14L18-8 0-3z"],
    [SHEEN, "M0-32H9L14-21 0-17z"],
    [GLASS, "M0 22 12 17 10 26 0 31z"],
    [EMBER, "M3 25 9 22 8 25 3 27z"],
    [SOOT, ellipse(0, 5, 6)],
  ],
);

const FINGER = plated([8, 28], [[SILVER, "M0-3Q6 2 4 11L0 25z"]]);
const WRIST = plated(
  [13, 13],
  [
    [SHELL, ellipse(0, 0, 10)],
    [flat(IRON), ellipse(0, 0, 4)],
  ],
);
const JOINT = plated(
  [10, 10],
  [
    [SHELL, ellipse(0, 0, 7)],
    [flat(LIME), "M0-4 3-1 0 2z"],
  ],
);
const STING = plated(
  [10, 24],
  [
    [SILVER, "M0 0H5Q2 12 0 22z"],
    [LIME, ellipse(0, 0, 7, 9)],
    [EMBER, ellipse(0, 1, 3)],
  ],
);

export const SCORPION: BossFigure = {
  wounds: [
    [[41, -4]],
    [
      [-41, -2],
      [-40, -30],
      [12, -12],
    ],
  ],
  paint(brush: Brush, pose: BossPose): void {
    const { phase, seconds } = pose;
    for (const side of SIDES) brush.stamp(EXHAUST, side * 41, -53, { size: 1.4 + 0.2 * Math.sin(seconds * 40) });
    brush.stamp(HULL);
    for (const side of SIDES) {
      const open = 0.12 + 0.22 * Math.sin(seconds * (1.5 + phase) + side);
      for (const jaw of SIDES) {
        const lost = jaw === side && phase >= (side > 0 ? 2 : 3);
        if (!lost) brush.stamp(FINGER, side * 41 + jaw * 6, 25, { angle: -jaw * open });
      }
      brush.stamp(WRIST, side * 41, 21);
    }
    if (phase < 3) paintCannon(brush, pose, 0, 6);
    else paintCore(brush, pose, 0, 6);
    // The tail rises behind and curls forward over the back.
    const sway = Math.sin(seconds * (0.8 + phase * 0.5));
    const along = (t: number): [number, number] => [sway * 34 * Math.sin(t * 2.1) ** 2, -34 - Math.sin(t * 3.1) * 34];
    for (let joint = 0; joint < 8; joint++) brush.stamp(JOINT, ...along(joint / 8), { size: 0.85 + joint * 0.04 });
    brush.stamp(STING, ...along(1), { angle: pose.aimFrom(...along(1)), size: 1.15 });
  },
};
