// A frozen pond on a winter's night, with banks of snow and firs round it.

import { lerp, scatter } from "../../../motion.ts";
import { circle, disc, line, oval, polygon, roundRect, sparkle } from "../../../shapes.ts";
import type { World } from "../world.ts";
import { Outskirts, paintBank, paintRows, type Thing, wave } from "./scenery.ts";

const FROST = "#3d6a94";
const SNOW = ["#4d6d99", "#86a5cc", "#b9d0ea", "#e2eefa"];
const DRIFT = "#14264a";
const STONE = { top: "#86b0d2", side: "#4f78a3", shine: "#dcecf9" };

function mound(colour: string, size: number, lift: number): Thing {
  return (context, chance) => oval(context, colour, 0, -lift, size * lerp(0.9, 1.2, chance(0)), size * 0.85);
}

const reeds: Thing = (context, chance) => {
  for (const lean of [-0.12, 0.02, 0.13]) {
    const height = 0.16 + 0.1 * chance(lean * 100);
    line(context, "#6b5a52", 0.03, [lean * 0.3, 0.12, lean, -height]);
    line(context, "#4a3530", 0.075, [lean * 0.85, 0.09 - height, lean, -height]);
  }
};

const fir: Thing = (context, chance, time) => {
  const size = lerp(0.7, 1, chance(0));
  context.scale(size, size);
  oval(context, DRIFT, 0, 0.82, 0.85, 0.2);
  line(context, "#2b2533", 0.16, [0, 0.5, 0, 0.8]);
  for (const tier of [0, 1, 2]) {
    const [half, foot] = [0.66 - tier * 0.17, 0.62 - tier * 0.42];
    const [x, tip] = [wave(time, 5200, chance(1)) * 0.025 * tier, foot - 0.72];
    polygon(context, "#143a4c", [x, tip, x + half, foot, x - half, foot]);
    const hem = [0.62, 0.45, 0.25, 0.37, 0, 0.5, -0.3, 0.38, -0.62, 0.45];
    const cap = hem.map((value, i) => (i % 2 ? tip + value : x + value * half));
    polygon(context, tier === 2 ? "#7f9dc4" : "#56749e", [x, tip, ...cap]);
  }
};

const snowdrift: Thing = (context, chance, time) => {
  oval(context, DRIFT, 0, 0, 0.8, 0.2);
  oval(context, "#1a2f57", 0.2, -0.08, 0.45, 0.16);
  sparkle(context, "#86a5cc", chance(0) - 0.5, -0.08, 0.07 + 0.05 * wave(time, 3400, chance(1)));
};

const flake: Thing = (context, chance, time) =>
  disc(context, "#e2eefaaa", wave(time, 4200, chance(0)) * 0.35, 0, lerp(0.025, 0.07, chance(1)));

export const pond: World = {
  name: "pond",
  backdrop: "#0c1832",
  floor: ["#204266", "#24496f"],
  solidShadow: "#183353",
  edge: SNOW[2],
  stone: STONE,

  paintFloor(context, x, y, column, row) {
    const kind = scatter(column, row + 40);
    const near = (id: number, spread: number): number => 0.5 + (scatter(column + id * 24, row) - 0.5) * spread;
    if (kind < 0.06) {
      // A crack.
      const [midX, midY] = [x + near(1, 0.3), y + near(2, 0.3)];
      line(context, FROST, 0.03, [
        x + 0.08,
        y + near(3, 0.8),
        midX,
        midY,
        midX + 0.1,
        midY + 0.12,
        x + 0.92,
        y + near(4, 0.8),
      ]);
      line(context, FROST, 0.02, [midX, midY, x + near(5, 0.7), y + 0.1]);
    } else if (kind < 0.1) {
      // Air under the ice.
      for (const bubble of [1, 2, 3])
        circle(context, FROST, 0.022, x + near(bubble, 0.6), y + near(bubble + 3, 0.6), 0.025 * bubble);
    } else if (kind < 0.22) {
      // A gleam.
      line(context, "#2f587f", 0.07, [x + 0.22, y + 0.62, x + 0.62, y + 0.22]);
      line(context, "#2f587f", 0.035, [x + 0.48, y + 0.66, x + 0.72, y + 0.42]);
    }
  },

  paintBorder(context, board, area) {
    paintBank(context, board, SNOW[0]);
    paintRows(context, board, area, [
      { share: 1, out: 0.27, paint: mound(SNOW[0], 0.26, -0.04) },
      { share: 1, out: 0.25, paint: mound(SNOW[1], 0.24, 0.01) },
      { share: 0.8, out: 0.25, paint: mound(SNOW[2], 0.19, 0.05) },
      { share: 0.3, out: 0.25, paint: mound(SNOW[3], 0.11, 0.1) },
      { share: 0.07, out: 0.28, paint: reeds },
    ]);
  },

  // A block of ice with snow on it.
  paintWall(context) {
    roundRect(context, STONE.side, 0.04, 0.1, 0.92, 0.87, 0.12);
    roundRect(context, STONE.top, 0.04, 0.03, 0.92, 0.78, 0.12);
    line(context, "#a9cae4", 0.07, [0.24, 0.68, 0.52, 0.4]);
    line(context, "#a9cae4", 0.04, [0.48, 0.68, 0.66, 0.5]);
    roundRect(context, STONE.shine, 0.04, 0.03, 0.92, 0.19, 0.1);
    for (const x of [0.22, 0.48, 0.77]) oval(context, STONE.shine, x, 0.2, 0.15, 0.12 - x * 0.06);
  },

  paintLife(surface, board, view, time) {
    const outskirts = new Outskirts(surface, board, view, time);
    outskirts.plant([fir, fir, snowdrift, undefined, undefined]);
    outskirts.drift(flake, 110, 0.15, 0.7);
  },
};
