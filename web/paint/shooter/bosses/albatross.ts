import { PROPELLER } from "../art/enemies.ts";
import { CORAL, CREAM, ellipse, GLASS, GLINT, IRON, plated } from "../art/plates.ts";
import { EMBER, flat, SILVER, SLATE, STEEL } from "../art/tones.ts";
import type { Brush } from "../brush.ts";
import { type BossFigure, type BossPose, paintCannon, paintCore, SIDES } from "./figure.ts";

const HULL = plated(
  [78, 58],
  [
    [SILVER, "M0-52 24-49Q28-43 23-39L0-36z"],
    [CORAL, ellipse(20, -46, 2, 8)],
    [CORAL, ellipse(61, 4, 4, 17)],
    [STEEL, "M0-52Q12-30 14 10 14 36 0 45z"],
    [SILVER, "M0-17 30-18 70-11Q76-5 70 3L32 11 0 9z"],
    [flat(STEEL), "M15-17 30-17.5 66-11.5V-8L30-12.5 15-12z"],
    [flat(IRON), "M30-17V-13zM48-14V-10z"],
    [flat(CORAL), "M52-7H57V5L52 6z"],
    [CREAM, "M0-50Q8-28 9.5 10 9.5 28 0 35z"],
    [flat(CORAL), "M0-52H1V-32H0z"],
    [GLASS, "M1 20H7Q6 26 1 28z"],
    [GLINT, "M2.5 22H4.5z"],
    [["#ffb13d", "#b5661a"], "M0 33 6 32Q5 44 0 53z"],
    [SLATE, ellipse(0, -6, 7)],
    [SLATE, `${ellipse(25, 4, 5.5, 14)}${ellipse(42, 2, 5, 12)}`],
    [EMBER, "M22 9H28zM39 6H45z"],
  ],
);

const TIP = plated([18, 9], [[IRON, "M0-6H4L15-4 10-2 16 0 10 2 14 4 0 6z"]]);

export const ALBATROSS: BossFigure = {
  wounds: [
    [[-42, -4]],
    [
      [44, -5],
      [5, -26],
      [-20, -8],
    ],
  ],
  paint(brush: Brush, pose: BossPose): void {
    const { phase, seconds } = pose;
    const spins = (side: number, engine: number): boolean => engine === 0 || phase < (side < 0 ? 2 : 3);
    for (const side of SIDES) {
      if (spins(side, 1)) brush.stamp(TIP, side * 71, -4, { angle: side * Math.sin(seconds * 2) * 0.1 });
    }
    brush.stamp(HULL);
    for (const side of SIDES) {
      for (const [engine, x] of [25, 42].entries()) {
        const squeeze = spins(side, engine) ? 0.85 + 0.15 * Math.sin(seconds * 50 + x) : 0.4;
        brush.stamp(PROPELLER, side * x, 20 - engine * 4, { squeeze, size: 1.1 });
      }
    }
    if (phase < 3) paintCannon(brush, pose, 0, -6, 1.15);
    else paintCore(brush, pose, 0, -6);
  },
};
