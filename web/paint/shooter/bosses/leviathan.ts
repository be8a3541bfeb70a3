import { PROPELLER } from "../art/enemies.ts";
import { CORAL, CREAM, ellipse, GLINT, IRON, plated, type Tone } from "../art/plates.ts";
import { BRASS, EMBER, flat, SLATE, SOOT } from "../art/tones.ts";
import type { Brush } from "../brush.ts";
import { type BossFigure, type BossPose, paintCannon, paintCore, SIDES } from "./figure.ts";

const CANVAS: Tone = ["#b9c4cf", "#5a697d"];

const HULL = plated(
  [102, 52],
  [
    [IRON, "M30-42H36V-20H30zM58-36H64V-20H58z"],
    [BRASS, `${ellipse(33, -38, 6, 9)}${ellipse(61, -33, 5, 8)}`],
    [SLATE, "M0 20H62L54 36H24L18 44H0z"],
    [["#ffd98a"], "M3 39H5zM10 39H12zM27 33H29z"],
    [["#8494a8", "#46536a"], "M0-32C50-32 86-22 98 0 86 22 50 30 0 30z"],
    [flat(CANVAS), "M0-30C50-30 84-20 96-1 84 13 50 19 0 19z"],
    [["#dde5ea"], "M0-23C40-23 66-17 80-7 60-9 36-10 0-10z"],
    [["#6c7c92"], "M24-31Q30 0 24 29 29.5 0 24-31M48-28Q56 0 48 26 55.5 0 48-28"],
    [flat(CORAL), "M68-22Q76 0 68 21L76 17.5Q83 0 76-18.5z"],
    [BRASS, "M89-10Q95-6 99 0 95 6 89 10 92 0 89-10z"],
    [BRASS, ellipse(0, -2, 19)],
    [SOOT, ellipse(0, -2, 14.5)],
    [IRON, ellipse(38, 0, 7.5)],
  ],
);

const FIN = plated(
  [17, 26],
  [
    [CORAL, "M0 0H4L14 22 6 18 0 23z"],
    [flat(CREAM), "M0 4V17zM3 6 8 16z"],
  ],
);

const HATCH = plated(
  [17, 17],
  [
    [SLATE, ellipse(0, 0, 14)],
    [SOOT, "M2-2 11-7 10-1 3 1zM0 5H8L5 10H0z"],
    [GLINT, "M4-1.5 9.5-4.5 9-2z"],
    [flat(CREAM), "M1 5 2 8 3 5zM5 5 5.5 7.5 7 5z"],
    [EMBER, "M0-10V-7z"],
  ],
);

export const LEVIATHAN: BossFigure = {
  wounds: [
    [
      [-58, -8],
      [22, -20],
    ],
    [
      [62, 4],
      [-26, 12],
      [-80, 2],
    ],
  ],
  paint(brush: Brush, pose: BossPose): void {
    const { phase, seconds } = pose;
    for (const side of SIDES) {
      const beat = Math.sin(seconds * 1.8) * 0.2;
      brush.stamp(FIN, side * 78, 10, { angle: -side * (0.6 + beat), size: 1.15 });
      brush.stamp(FIN, side * 78, -10, { angle: -side * (2.5 - beat) });
      for (const x of [28, 48]) paintCannon(brush, pose, side * x, 34, 0.9);
    }
    brush.stamp(FIN, 0, -27, { angle: Math.PI + Math.sin(seconds * 1.3) * 0.2, size: 1.2 });
    brush.stamp(HULL);
    for (const side of SIDES) {
      const squeeze = 0.85 + 0.15 * Math.sin(seconds * 45 + side);
      brush.stamp(PROPELLER, side * 33, -49, { squeeze, size: 1.3 });
      brush.stamp(PROPELLER, side * 61, -43, { squeeze, size: 1.1 });
      paintCannon(brush, pose, side * 38, 0, 1.1);
    }
    if (phase === 1) brush.stamp(HATCH, 0, -2);
    else paintCore(brush, pose, 0, -2, 0.5 + phase * 0.32);
  },
};
