import { TURN } from "../../motion.ts";
import { type Art, CORAL, CREAM, ellipse, GOLD, IRON, plated, type Tone } from "../art/plates.ts";
import { flat, SLATE, SOOT } from "../art/tones.ts";
import type { Brush } from "../brush.ts";
import { type BossFigure, type BossPose, paintCore } from "./figure.ts";

const SEGMENTS = 26;
const AMBER: Tone = ["#ee9c1c", "#9a570c"];

function segment(skin: Tone, spine: Tone, mark: Tone): Art {
  return plated(
    [21, 14],
    [
      [spine, "M8 4 18-8 8-4z"],
      [skin, ellipse(0, 0, 11.5, 10)],
      [mark, "M0-8 3.5-4 0 0z"],
    ],
  );
}

const GILDED = segment(GOLD, CORAL, flat(AMBER));
const STRIPPED = segment(SLATE, IRON, ["#ff8a2a"]);

const HEAD = plated(
  [29, 36],
  [
    [CORAL, "M8-2 26-10 19-14 21-23 6-14z"],
    [CREAM, "M5-10Q13-18 11-31 19-18 12-6zM4 19 8 18 5 30z"],
    [GOLD, "M0-17Q15-16 16-2 15 8 10 14 9 23 0 24z"],
    [["#ffdc73"], "M0-14Q5-12 4 4L3 20H0z"],
    [flat(AMBER), "M0-12 3-7 0-2z"],
    [SOOT, "M5 5 14-4Q15 7 5 8zM3.5 19V20z"],
    [["#8ff5e0"], "M7.5 5.5 12.5 0Q12 5.5 7.5 6z"],
  ],
);

const SUN = plated(
  [30, 30],
  [
    [AMBER, "M0 12H4L0 27z"],
    [IRON, ellipse(0, 0, 15)],
    [SOOT, ellipse(0, 0, 11)],
  ],
  8,
);

export const OUROBOROS: BossFigure = {
  wounds: [[], [[-11, -10]], [[12, 8]]],
  paint(brush: Brush, pose: BossPose): void {
    const { phase, seconds } = pose;
    const lead = seconds * (0.35 + phase * 0.17);
    const at = (share: number): [x: number, y: number, angle: number] => {
      const angle = lead - share * TURN * 0.94;
      const radius = 52 + Math.sin(share * 15 - seconds * 3) * phase * 1.1;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius, angle];
    };
    brush.stamp(SUN, 0, 0, { angle: -lead * 1.5, size: 0.9 + phase * 0.05 });
    paintCore(brush, pose, 0, 0, 0.7 + phase * 0.2);
    for (let n = SEGMENTS; n > 0; n--) {
      const share = n / SEGMENTS;
      const [x, y, angle] = at(share);
      // Each lost phase strips more of the gold.
      const art = (n * 3) % 5 < phase - 1 ? STRIPPED : GILDED;
      brush.stamp(art, x, y, { angle, size: 1.15 - share ** 3 * 0.55 });
    }
    const [x, y, angle] = at(0);
    brush.stamp(HEAD, x, y, { angle: angle + 0.2, size: 1.15 });
  },
};
