import { TURN } from "../../motion.ts";
import { CREAM, ellipse, GLINT, IRON, plated } from "../art/plates.ts";
import { EMBER, flat, INDIGO, SILVER, SLATE, SOOT } from "../art/tones.ts";
import type { Brush } from "../brush.ts";
import { type BossFigure, type BossPose, paintCannon, paintCore } from "./figure.ts";

const RING = plated(
  [62, 62],
  [
    [IRON, "M0 16H2.5V42H0z"],
    [SLATE, "M0 37A37 37 0 0 0 18.5 32L25 43.3A50 50 0 0 1 0 50z"],
    [GLINT, "M18.5 38 21.5 37.5 23 40 20 41z"],
  ],
  6,
);

const ARMOUR = plated(
  [21, 18],
  [
    [INDIGO, "M0 4H6L0 16z"],
    [CREAM, "M0-7Q7-7 13-10L18 2Q9 6 0 6z"],
    [flat(INDIGO), "M8-2 13-4 14-1 9 1z"],
  ],
);

const VANES = plated(
  [34, 34],
  [
    [INDIGO, "M0 14H5L7 24 0 31z"],
    [GLINT, "M0 24V27z"],
  ],
  8,
);
const HUB = plated(
  [23, 23],
  [
    [SILVER, ellipse(0, 0, 20)],
    [SOOT, ellipse(0, 0, 14)],
    [EMBER, "M0 17z"],
  ],
);
const LID = plated(
  [16, 16],
  [
    [SLATE, "M0-14A14 14 0 0 1 14 0H0z"],
    [flat(IRON), "M0-2H13.5V0H0z"],
  ],
);

export const HALO_FORTRESS: BossFigure = {
  wounds: [
    [[-15, -13]],
    [
      [17, 10],
      [9, -18],
    ],
  ],
  paint(brush: Brush, pose: BossPose): void {
    const { phase, seconds } = pose;
    const angle = seconds * 0.3 * phase;
    brush.stamp(RING, 0, 0, { angle });
    for (let n = 0; n < 6; n++) {
      const turned = angle + (n / 6) * TURN;
      const [x, y] = [-Math.sin(turned) * 46, Math.cos(turned) * 46];
      const armoured = phase === 1 || (phase === 2 && n % 2 === 0);
      if (armoured) brush.stamp(ARMOUR, x, y, { angle: turned });
      else paintCannon(brush, pose, x, y);
    }
    brush.stamp(VANES, 0, 0, { angle: -angle * 2.2 });
    brush.stamp(HUB);
    // An eye that follows the ship, and opens wider with each phase.
    const gaze = pose.aimFrom(0, 0);
    paintCore(brush, pose, -Math.sin(gaze) * 4, Math.cos(gaze) * 4, 0.7 + phase * 0.17);
    if (phase < 3) brush.stamp(LID);
  },
};
