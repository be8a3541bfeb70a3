// Every sprite but the bosses, the bullets and the poster's.
// The hero points up, and enemies point down, the way they mostly fly.

import type { EnemyKind, PickupKind } from "../../engine/shooter/names.ts";
import { TURN } from "../motion.ts";
import { circle, disc, line, oval, rect, sparkle, stroke } from "../shapes.ts";
import type { Context } from "../surface.ts";
import { type Art, COLOURS, drawing, ellipse, flat, plated, radial, TONES } from "./art.ts";
import type { Graphics } from "./graphics.ts";
import { SCOUT } from "./poster-sprites.ts";

const { AZURE, BRASS, CORAL, CREAM, EMBER, GLASS, GLINT, GOLD } = TONES;
const { INDIGO, IRON, LIME, MINT, OLIVE, SILVER, SLATE, SOOT, STEEL } = TONES;

const PLANE = plated(20, 20, [
  [SLATE, "M0-2H15Q18 2 15 6L0 8zM0-16H7Q8-12 0-10z"],
  [flat(CORAL), ellipse(11, 2.5, 2)],
  [STEEL, "M0-16Q4-6 4.2 12H0z"],
  [CORAL, "M0 12H4Q3 15 0 15z"],
  [GLASS, ellipse(0, 3, 1.8, 3.6)],
]);

const DIVER = plated(19, 22, [
  [IRON, "M2-14H5V-8H2z"],
  [SILVER, "M0 9 15-6 16-14 7-7 0-10z"],
  [flat(CORAL), "M12-3 15-6 16-14 12-10.5z"],
  [CREAM, "M0-12Q4-8 3.4 4L0 18z"],
  [flat(CORAL), "M0 11H1.7L0 18z"],
  [GLASS, ellipse(0, 3, 1.4, 4)],
]);

const WEAVER = plated(22, 17, [
  [IRON, "M0-13H.5V0H0z"],
  [LIME, "M0 11Q17 10 19-9 13-2 8-5 4-9 0-6z"],
  [["#6fa834"], "M8 4Q14 2 16-2 12 1 8-1z"],
  [["#d3f28c", "#54862b"], ellipse(0, 2, 4.4, 9)],
  [GLASS, ellipse(0, 5, 2.2, 3)],
]);

const GUNSHIP = plated(35, 29, [
  [AZURE, "M0-23H13V-18H0zM12-25H14V-16H12z"],
  [AZURE, "M0-8 29-4Q34 0 30 5L0 9z"],
  [flat(CREAM), "M24-4 26-3.8V5L24 5.3z"],
  [IRON, "M1.5 16H2.5V25H1.5z"],
  [STEEL, "M15-10Q19.5-4 19 11H11Q10.5-4 15-10z"],
  [IRON, "M11 11H19Q15 16 11 11z"],
  [["#8fc8fa", "#28599c"], "M0-23Q7-14 7.5 8 7 20 0 20z"],
  [GLASS, "M0 11H4.5Q4 16 0 16.5z"],
  [IRON, ellipse(0, -2, 3.5)],
  [EMBER, ellipse(0, -2, 1.2)],
]);

const SPINNER_BLADES = radial(5, 26, [
  [IRON, "M0 14H1.6V23H0z"],
  [INDIGO, "M0 4 4 6 7.5 16Q4 19 0 19z"],
  [flat(CREAM), "M0 15H3.5V15.5H0z"],
]);

const SPINNER_HUB = plated(12, 13, [
  [SILVER, ellipse(0, 0, 9)],
  [GLASS, ellipse(0, 0, 5.5)],
  [EMBER, ellipse(0, 0, 2.6)],
]);

const CARRIER = plated(29, 25, [
  [MINT, "M0-4H24Q28 1 24 5H0zM0-21H10Q11-16 0-14z"],
  [IRON, ellipse(17, 3, 2.6, 6)],
  [CREAM, "M0-19Q10-13 10 4 10 19 0 19z"],
  [GLASS, "M0 12H5Q4 16 0 16z"],
  [GOLD, "M0-7H5.5V5H0z"],
  [flat(CORAL), "M0-7H.5V5H0zM0-1.5H5.5V-.5H0z"],
]);

export const GUN = plated(12, 23, [
  [IRON, "M2 2H4V19H2z"],
  [SILVER, "M1.6 16H4.4V19H1.6z"],
  [CORAL, "M0-8H4L8-4V4L5 7H0z"],
  [["#ffb08e"], ellipse(0, -1.5, 3)],
  [SOOT, ellipse(0, -1.5, 1.2)],
]);

const PIT = [SOOT, ellipse(0, 0, 10.5)] as const;

/** What a turret stands on in each stage: a hovercraft, a bunker, a sledge, a tower and a hovering deck. */
export const TURRET_BASES: readonly Art[] = [
  plated(21, 27, [
    [IRON, "M0-24Q18-24 18-6V14Q18 22 10 22H0z"],
    [STEEL, "M0-20Q14-20 14-6V16H0z"],
    [SILVER, ellipse(8, 17, 5, 2.5)],
    [GLASS, "M0-16Q6-16 8-13H0z"],
    PIT,
  ]),
  plated(23, 23, [[BRASS, ellipse(0, 16, 6, 3.4)], [OLIVE, "M0 0V14H5.5z"], PIT], 8),
  plated(22, 23, [
    [IRON, "M12-18H18V18H12z"],
    [flat(SLATE), "M13-13H17zM13-7H17zM13-1H17zM13 5H17zM13 11H17z"],
    [SILVER, "M0-15H9L13-10V10L9 15H0z"],
    PIT,
  ]),
  plated(21, 21, [[STEEL, "M0 0V17H13L15 15z"], [EMBER, "M10 14h2z"], PIT], 4),
  plated(27, 27, [[SLATE, ellipse(0, 17, 7)], [GLINT, ellipse(0, 18, 3)], [STEEL, ellipse(0, 0, 14)], PIT], 3),
];

/** A spinning propeller seen from above. Squeezing it from side to side makes it turn. */
export const PROPELLER = drawing(11, 3, (context) => {
  oval(context, "#dfe9ec66", 0, 0, 10, 2);
  line(context, "#f4fafccc", 1, [-7, 0, 7, 0]);
  disc(context, "#1d2933", 0, 0, 1.2);
});

export const EXHAUST = drawing(4, 12, (context) => {
  oval(context, "#ff9d2e99", 0, 0, 3, 11);
  oval(context, "#fff0b8", 0, 0, 1.5, 6);
});

export function paintAircraft(graphics: Graphics, kind: EnemyKind, seconds: number): void {
  const propeller = (x: number, y: number, size: number): void =>
    graphics.drawSprite(PROPELLER, x, y, { size, squeeze: 0.8 + 0.2 * Math.sin(seconds * 52) });
  const exhaust = (x: number, y: number): void =>
    graphics.drawSprite(EXHAUST, x, y, { size: 0.7 + 0.1 * Math.sin(seconds * 47) });
  switch (kind) {
    case "plane":
    case "scout":
      graphics.drawSprite(kind === "plane" ? PLANE : SCOUT);
      propeller(0, kind === "plane" ? 17 : 14, 0.8);
      break;
    case "diver":
      for (const x of [-3.5, 3.5]) exhaust(x, -16);
      graphics.drawSprite(DIVER);
      break;
    case "weaver":
      graphics.drawSprite(WEAVER, 0, 0, { squeeze: 0.92 + 0.08 * Math.sin(seconds * 7) });
      propeller(0, -13, 0.7);
      break;
    case "gunship":
    case "carrier":
      graphics.drawSprite(kind === "gunship" ? GUNSHIP : CARRIER);
      for (const side of [-1, 1]) propeller(side * (kind === "gunship" ? 15 : 17), kind === "gunship" ? 15 : 11, 0.8);
      break;
    case "spinner":
      graphics.drawSprite(SPINNER_BLADES, 0, 0, { angle: seconds * 3 });
      graphics.drawSprite(SPINNER_HUB);
      break;
  }
}

/** A soft round light of a `#rrggbb` colour. */
export function glow(context: Context, colour: string, x: number, y: number, radius: number): void {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.45, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  rect(context, light, x - radius, y - radius, radius * 2, radius * 2);
}

export const HALO = drawing(26, 26, (context) => glow(context, "#fff0b8", 0, 0, 26));

export const MUZZLE = drawing(10, 10, (context) => {
  sparkle(context, "#ffd76b", 0, 0, 10);
  disc(context, "#fffbe8", 0, 0, 2.8);
});

export const SHIELD = drawing(30, 30, (context) => {
  disc(context, `${COLOURS.shield}26`, 0, 0, 27);
  context.lineCap = "round";
  stroke(context, COLOURS.shield, 0.7);
  for (let n = 0; n < 3; n++) circle(context, COLOURS.shield, 2.2, 0, 0, 27, (n / 3) * TURN, (n / 3) * TURN + 1.1);
});

/** The white disc is the part of the ship that can be hit; the thin ring is where bullets graze. */
export const HITBOX = drawing(22, 22, (context) => {
  disc(context, "#ffffff14", 0, 0, 20);
  context.setLineDash([4, 3.85]);
  stroke(context, "#ffffff99", 0.8);
  disc(context, COLOURS.ink, 0, 0, 5.2);
  disc(context, "#ffffff", 0, 0, 3);
});

/** Told apart by shape first and colour second. */
export const PICKUPS: Record<PickupKind, Art> = {
  weapon: plated(15, 16, [
    [GOLD, "M0-13 12.5 0 0 13z"],
    [["#6b3d06"], "M0-6.5 4.5-2V-.8L0-4.5zM0-.5 4.5 4V5.2L0 1.5z"],
  ]),
  shield: plated(13, 15, [
    [CREAM, "M0-12Q5-9 10-9 11 6 0 12z"],
    [flat(AZURE), "M0-8.5Q4-6.5 7-6.5 7 4 0 8.5z"],
    [["#c9f3ff"], "M0-4 2.5-.5 0 3.5z"],
  ]),
  bomb: plated(11, 17, [
    [SILVER, "M0-4 6.5-9V-14L2-11H0z"],
    [CORAL, "M0-10Q7-5 7 4 7 12 0 13.5z"],
    [flat(CREAM), "M0 2H6.8V4.5H0z"],
    [flat(SILVER), "M0-14H.3V-7H0z"],
  ]),
  life: plated(15, 15, [
    [MINT, "M0-5C3-14 13-10 11.5-2 10.5 3 4 8 0 11z"],
    [flat(CREAM), "M0-2H.6V5H0zM0 1H3.4V2H0z"],
  ]),
};
