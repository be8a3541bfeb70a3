// The five bosses: the parts that they share, and then each one's sprites and animation.

import type { Point } from "../../engine/point.ts";
import type { BossName } from "../../engine/shooter/names.ts";
import { TURN } from "../motion.ts";
import { disc, line, oval } from "../shapes.ts";
import { type Art, drawing, ellipse, flat, plated, radial, TONES, type Tone } from "./art.ts";
import { dimmed } from "./dimmed.ts";
import type { Graphics } from "./graphics.ts";
import { EXHAUST, glow, PROPELLER } from "./sprites.ts";

const { BRASS, CORAL, CREAM, EMBER, GLASS, GLINT, GOLD, INDIGO, IRON, LIME, SILVER, SLATE, SOOT, STEEL } = TONES;

interface BossPose {
  /** From 1. */
  readonly phase: number;
  readonly seconds: number;
  /** The angle that turns a gun, drawn pointing down at this place on the boss, towards the ship. */
  aimFrom(x: number, y: number): number;
}

/** A boss, drawn nose down about its centre. */
interface BossLook {
  /** Where it burns after each phase that it has lost. */
  readonly wounds: readonly Point[][];
  paint(graphics: Graphics, pose: BossPose): void;
}

const SIDES = [-1, 1] as const;
const at = (x: number, y: number): Point => ({ x, y });

const CANNON = plated(
  9,
  19,
  dimmed([
    [IRON, "M1.4 0H3V16H1.4z"],
    [SILVER, ellipse(0, 0, 6)],
    [SOOT, ellipse(0, 0, 2.8)],
    [EMBER, ellipse(0, 0, 1)],
  ]),
);

const CORE = drawing(22, 22, (context) => {
  glow(context, "#ff9d2e", 0, 0, 22);
  disc(context, "#ff8a2a", 0, 0, 9);
  disc(context, "#ffd45e", 0, 0, 6.5);
  disc(context, "#fffbe8", -1, -1, 3.2);
});

const SCORCH = drawing(13, 13, (context) => {
  glow(context, "#14100f", 0, 0, 13);
  oval(context, "#241c1a", 0, 0, 7, 4.4);
  oval(context, "#241c1a", 1.5, 1, 5.6, 3.4, 1.1);
  line(context, "#ff7a2a", 1.2, [-4, -0.5, -1, 1, 1, -1.2, 3.6, 1.4]);
});

function paintCannon(graphics: Graphics, pose: BossPose, x: number, y: number, size = 1): void {
  graphics.drawSprite(CANNON, x, y, { angle: pose.aimFrom(x, y), size });
}

function paintCore(graphics: Graphics, { seconds, phase }: BossPose, x: number, y: number, size = 1): void {
  graphics.drawSprite(CORE, x, y, { size: size * (1 + 0.1 * Math.sin(seconds * (2 + phase * 2))) });
}

const ALBATROSS_HULL = plated(
  78,
  58,
  dimmed([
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
  ]),
);

const TIP = plated(18, 9, [[IRON, "M0-6H4L15-4 10-2 16 0 10 2 14 4 0 6z"]]);

const ALBATROSS: BossLook = {
  wounds: [[at(-42, -4)], [at(44, -5), at(5, -26), at(-20, -8)]],
  paint(graphics, pose) {
    const { phase, seconds } = pose;
    const spins = (side: number, engine: number): boolean => engine === 0 || phase < (side < 0 ? 2 : 3);
    for (const side of SIDES) {
      if (spins(side, 1)) graphics.drawSprite(TIP, side * 71, -4, { angle: side * Math.sin(seconds * 2) * 0.1 });
    }
    graphics.drawSprite(ALBATROSS_HULL);
    for (const side of SIDES) {
      for (const [engine, x] of [25, 42].entries()) {
        const squeeze = spins(side, engine) ? 0.85 + 0.15 * Math.sin(seconds * 50 + x) : 0.4;
        graphics.drawSprite(PROPELLER, side * x, 20 - engine * 4, { squeeze, size: 1.1 });
      }
    }
    if (phase < 3) paintCannon(graphics, pose, 0, -6, 1.15);
    else paintCore(graphics, pose, 0, -6);
  },
};

const SHELL: Tone = ["#35b3a2", "#17635f"];
const SHEEN: Tone = ["#74dcc4", "#1f7d74"];

const SCORPION_HULL = plated(
  68,
  54,
  dimmed([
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
  ]),
);

const FINGER = plated(8, 28, [[SILVER, "M0-3Q6 2 4 11L0 25z"]]);
const WRIST = plated(
  13,
  13,
  dimmed([
    [SHELL, ellipse(0, 0, 10)],
    [flat(IRON), ellipse(0, 0, 4)],
  ]),
);
const JOINT = plated(
  10,
  10,
  dimmed([
    [SHELL, ellipse(0, 0, 7)],
    [flat(LIME), "M0-4 3-1 0 2z"],
  ]),
);
const STING = plated(10, 24, [
  [SILVER, "M0 0H5Q2 12 0 22z"],
  [LIME, ellipse(0, 0, 7, 9)],
  [EMBER, ellipse(0, 1, 3)],
]);

const SCORPION: BossLook = {
  wounds: [[at(41, -4)], [at(-41, -2), at(-40, -30), at(12, -12)]],
  paint(graphics, pose) {
    const { phase, seconds } = pose;
    for (const side of SIDES)
      graphics.drawSprite(EXHAUST, side * 41, -53, { size: 1.4 + 0.2 * Math.sin(seconds * 40) });
    graphics.drawSprite(SCORPION_HULL);
    for (const side of SIDES) {
      const open = 0.12 + 0.22 * Math.sin(seconds * (1.5 + phase) + side);
      for (const jaw of SIDES) {
        const lost = jaw === side && phase >= (side > 0 ? 2 : 3);
        if (!lost) graphics.drawSprite(FINGER, side * 41 + jaw * 6, 25, { angle: -jaw * open });
      }
      graphics.drawSprite(WRIST, side * 41, 21);
    }
    if (phase < 3) paintCannon(graphics, pose, 0, 6);
    else paintCore(graphics, pose, 0, 6);
    // The tail rises behind and curls forward over the back.
    const sway = Math.sin(seconds * (0.8 + phase * 0.5));
    const along = (t: number): [number, number] => [sway * 34 * Math.sin(t * 2.1) ** 2, -34 - Math.sin(t * 3.1) * 34];
    for (let joint = 0; joint < 8; joint++)
      graphics.drawSprite(JOINT, ...along(joint / 8), { size: 0.85 + joint * 0.04 });
    graphics.drawSprite(STING, ...along(1), { angle: pose.aimFrom(...along(1)), size: 1.15 });
  },
};

const RING = radial(
  6,
  62,
  dimmed([
    [IRON, "M0 16H2.5V42H0z"],
    [SLATE, "M0 37A37 37 0 0 0 18.5 32L25 43.3A50 50 0 0 1 0 50z"],
    [GLINT, "M18.5 38 21.5 37.5 23 40 20 41z"],
  ]),
);

const ARMOUR = plated(
  21,
  18,
  dimmed([
    [INDIGO, "M0 4H6L0 16z"],
    [CREAM, "M0-7Q7-7 13-10L18 2Q9 6 0 6z"],
    [flat(INDIGO), "M8-2 13-4 14-1 9 1z"],
  ]),
);

const VANES = radial(
  8,
  34,
  dimmed([
    [INDIGO, "M0 14H5L7 24 0 31z"],
    [GLINT, "M0 24V27z"],
  ]),
);
const HUB = plated(
  23,
  23,
  dimmed([
    [SILVER, ellipse(0, 0, 20)],
    [SOOT, ellipse(0, 0, 14)],
    [EMBER, "M0 17z"],
  ]),
);
const LID = plated(16, 16, [
  [SLATE, "M0-14A14 14 0 0 1 14 0H0z"],
  [flat(IRON), "M0-2H13.5V0H0z"],
]);

const HALO_FORTRESS: BossLook = {
  wounds: [[at(-15, -13)], [at(17, 10), at(9, -18)]],
  paint(graphics, pose) {
    const { phase, seconds } = pose;
    const angle = seconds * 0.3 * phase;
    graphics.drawSprite(RING, 0, 0, { angle });
    for (let n = 0; n < 6; n++) {
      const turned = angle + (n / 6) * TURN;
      const [x, y] = [-Math.sin(turned) * 46, Math.cos(turned) * 46];
      const armoured = phase === 1 || (phase === 2 && n % 2 === 0);
      if (armoured) graphics.drawSprite(ARMOUR, x, y, { angle: turned });
      else paintCannon(graphics, pose, x, y);
    }
    graphics.drawSprite(VANES, 0, 0, { angle: -angle * 2.2 });
    graphics.drawSprite(HUB);
    // An eye that follows the ship, and opens wider with each phase.
    const gaze = pose.aimFrom(0, 0);
    paintCore(graphics, pose, -Math.sin(gaze) * 4, Math.cos(gaze) * 4, 0.7 + phase * 0.17);
    if (phase < 3) graphics.drawSprite(LID);
  },
};

const CANVAS: Tone = ["#b9c4cf", "#5a697d"];

const LEVIATHAN_HULL = plated(
  102,
  52,
  dimmed([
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
  ]),
);

const FIN = plated(
  17,
  26,
  dimmed([
    [CORAL, "M0 0H4L14 22 6 18 0 23z"],
    [flat(CREAM), "M0 4V17zM3 6 8 16z"],
  ]),
);

const HATCH = plated(
  17,
  17,
  dimmed([
    [SLATE, ellipse(0, 0, 14)],
    [SOOT, "M2-2 11-7 10-1 3 1zM0 5H8L5 10H0z"],
    [GLINT, "M4-1.5 9.5-4.5 9-2z"],
    [flat(CREAM), "M1 5 2 8 3 5zM5 5 5.5 7.5 7 5z"],
    [EMBER, "M0-10V-7z"],
  ]),
);

const LEVIATHAN: BossLook = {
  wounds: [
    [at(-58, -8), at(22, -20)],
    [at(62, 4), at(-26, 12), at(-80, 2)],
  ],
  paint(graphics, pose) {
    const { phase, seconds } = pose;
    for (const side of SIDES) {
      const beat = Math.sin(seconds * 1.8) * 0.2;
      graphics.drawSprite(FIN, side * 78, 10, { angle: -side * (0.6 + beat), size: 1.15 });
      graphics.drawSprite(FIN, side * 78, -10, { angle: -side * (2.5 - beat) });
      for (const x of [28, 48]) paintCannon(graphics, pose, side * x, 34, 0.9);
    }
    graphics.drawSprite(FIN, 0, -27, { angle: Math.PI + Math.sin(seconds * 1.3) * 0.2, size: 1.2 });
    graphics.drawSprite(LEVIATHAN_HULL);
    for (const side of SIDES) {
      const squeeze = 0.85 + 0.15 * Math.sin(seconds * 45 + side);
      graphics.drawSprite(PROPELLER, side * 33, -49, { squeeze, size: 1.3 });
      graphics.drawSprite(PROPELLER, side * 61, -43, { squeeze, size: 1.1 });
      paintCannon(graphics, pose, side * 38, 0, 1.1);
    }
    if (phase === 1) graphics.drawSprite(HATCH, 0, -2);
    else paintCore(graphics, pose, 0, -2, 0.5 + phase * 0.32);
  },
};

const SEGMENTS = 26;
const AMBER: Tone = ["#ee9c1c", "#9a570c"];

function segment(skin: Tone, spine: Tone, mark: Tone): Art {
  return plated(
    21,
    14,
    dimmed([
      [spine, "M8 4 18-8 8-4z"],
      [skin, ellipse(0, 0, 11.5, 10)],
      [mark, "M0-8 3.5-4 0 0z"],
    ]),
  );
}

const GILDED = segment(GOLD, CORAL, flat(AMBER));
const STRIPPED = segment(SLATE, IRON, ["#ff8a2a"]);

const HEAD = plated(29, 36, [
  ...dimmed([
    [CORAL, "M8-2 26-10 19-14 21-23 6-14z"],
    [CREAM, "M5-10Q13-18 11-31 19-18 12-6zM4 19 8 18 5 30z"],
    [GOLD, "M0-17Q15-16 16-2 15 8 10 14 9 23 0 24z"],
    [["#ffdc73"], "M0-14Q5-12 4 4L3 20H0z"],
    [flat(AMBER), "M0-12 3-7 0-2z"],
    [SOOT, "M5 5 14-4Q15 7 5 8zM3.5 19V20z"],
  ]),
  [["#8ff5e0"], "M7.5 5.5 12.5 0Q12 5.5 7.5 6z"],
]);

const SUN = radial(
  8,
  30,
  dimmed([
    [AMBER, "M0 12H4L0 27z"],
    [IRON, ellipse(0, 0, 15)],
    [SOOT, ellipse(0, 0, 11)],
  ]),
);

const OUROBOROS: BossLook = {
  wounds: [[], [at(-11, -10)], [at(12, 8)]],
  paint(graphics, pose) {
    const { phase, seconds } = pose;
    // Any faster, and its segments would flash as they pass.
    const lead = seconds * (0.16 + phase * 0.03);
    const along = (share: number): [x: number, y: number, angle: number] => {
      const angle = lead - share * TURN * 0.94;
      const radius = 52 + Math.sin(share * 15 - seconds * 2) * phase * 1.1;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius, angle];
    };
    graphics.drawSprite(SUN, 0, 0, { angle: -lead * 2.5, size: 0.9 + phase * 0.05 });
    paintCore(graphics, pose, 0, 0, 0.7 + phase * 0.2);
    for (let n = SEGMENTS; n > 0; n--) {
      const share = n / SEGMENTS;
      const [x, y, angle] = along(share);
      // Each lost phase strips more of the gold.
      const art = (n * 3) % 5 < phase - 1 ? STRIPPED : GILDED;
      graphics.drawSprite(art, x, y, { angle, size: 1.15 - share ** 3 * 0.55 });
    }
    const [x, y, angle] = along(0);
    graphics.drawSprite(HEAD, x, y, { angle: angle + 0.2, size: 1.15 });
  },
};

const BOSSES: Record<BossName, BossLook> = {
  albatross: ALBATROSS,
  scorpion: SCORPION,
  halo: HALO_FORTRESS,
  leviathan: LEVIATHAN,
  ouroboros: OUROBOROS,
};

export function woundsOf(name: BossName, phase: number): Point[] {
  return BOSSES[name].wounds.slice(0, phase - 1).flat();
}

export function paintBoss(graphics: Graphics, name: BossName, pose: BossPose): void {
  BOSSES[name].paint(graphics, pose);
  for (const { x, y } of woundsOf(name, pose.phase)) graphics.drawSprite(SCORCH, x, y, { angle: x });
}
