// A reef in deep water: a sea bed in a ring of coral, with kelp, fish and jellyfish beyond.

import { lerp, scatter, TURN } from "../../../motion.ts";
import { circle, disc, line, oval, polygon, roundRect } from "../../../shapes.ts";
import type { World } from "../world.ts";
import { Outskirts, paintBank, paintRows, type Thing, wave } from "./scenery.ts";

const LIGHT = "#3a3a80";
const CORALS = [
  ["#8f3a72", "#c25a8c"],
  ["#1f6b80", "#38a0a3"],
  ["#9c4f52", "#d47f66"],
  ["#54399c", "#7d5cc7"],
];
const STONE = { top: "#8088b5", side: "#4d5285", shine: "#b0b8d9" };

const coralOf = (chance: number): string[] => CORALS[Math.floor(chance * CORALS.length)];

const brainCoral: Thing = (context, chance) => {
  const [[shade, colour], size] = [coralOf(chance(0)), lerp(0.17, 0.24, chance(1))];
  disc(context, shade, 0, 0, size);
  for (const ring of [0.3, 0.68]) circle(context, colour, 0.04, 0, -0.02, size * ring, ring * 9, ring * 9 + 4.6);
};

const staghorn: Thing = (context, chance) => {
  const [, colour] = coralOf(chance(0));
  context.rotate(chance(1) - 0.5);
  line(context, colour, 0.065, [0, 0.2, 0, -0.04, -0.04, -0.23]);
  line(context, colour, 0.06, [0, 0.1, -0.16, -0.01, -0.19, -0.14]);
  line(context, colour, 0.06, [0, 0.05, 0.14, -0.05, 0.15, -0.19]);
};

const anemone: Thing = (context) => {
  for (let arm = 0; arm < 9; arm++) {
    const [x, y] = [Math.cos((arm / 9) * TURN), Math.sin((arm / 9) * TURN)];
    line(context, "#7fd6c4", 0.04, [x * 0.05, y * 0.05, x * 0.14, y * 0.14]);
  }
  disc(context, "#f2b8cf", 0, 0, 0.05);
};

const kelp: Thing = (context, chance, time) => {
  oval(context, "#181a4a", 0, 0.8, 0.65, 0.16);
  for (const [frond, colour] of ["#16445c", "#1a5c66", "#16445c"].entries()) {
    const joints = Array.from({ length: 8 + Math.floor(chance(frond) * 4) }, (_, joint) => [
      (frond - 1) * (0.2 + joint * 0.02) + wave(time, 4600, chance(frond + 3) - joint / 9) * 0.016 * joint,
      0.76 - joint * 0.16,
    ]);
    line(context, colour, 0.13, joints.flat());
  }
};

const outcrop: Thing = (context, chance, time) => {
  oval(context, "#181a4a", 0, 0.42, 0.7, 0.17);
  context.scale(2.2, 2.2);
  context.globalAlpha *= 0.45;
  staghorn(context, chance, time);
};

const fish: Thing = (context, chance, time) => {
  const [, colour] = coralOf(chance(0));
  const flick = wave(time, 900, chance(1)) * 0.04;
  context.translate(0, wave(time, 5000, chance(2)) * 0.25);
  polygon(context, colour, [0.16, 0, 0.4 + flick, -0.14, 0.4 + flick, 0.14]);
  oval(context, colour, 0, 0, 0.25, 0.14);
  line(context, "#ffffff59", 0.05, [0.03, -0.1, 0.03, 0.1]);
  disc(context, "#0d0f33", -0.14, -0.03, 0.028);
};

const jellyfish: Thing = (context, chance, time) => {
  const width = 0.3 + wave(time, 2600, chance(0)) * 0.035;
  for (const x of [-0.16, -0.05, 0.05, 0.16]) {
    const joints = [0, 1, 2, 3, 4, 5].map((joint) => [
      x + wave(time, 2600, x - joint / 6) * 0.012 * joint,
      joint * 0.11,
    ]);
    line(context, "#c9a0f04d", 0.03, joints.flat());
  }
  context.fillStyle = "#c9a0f073";
  context.beginPath();
  context.ellipse(0, 0, width, 0.6 - width, 0, TURN / 2, TURN);
  context.fill();
};

const bubble: Thing = (context, chance, time) =>
  circle(context, "#9fd4f566", 0.022, wave(time, 2400, chance(0)) * 0.12, 0, lerp(0.04, 0.11, chance(1)));

export const reef: World = {
  name: "reef",
  backdrop: "#0d0f33",
  floor: ["#26255e", "#2b2a68"],
  solidShadow: "#1c1b49",
  edge: CORALS[0][1],
  stone: STONE,

  paintFloor(context, cellX, cellY, column, row) {
    const kind = scatter(column, row + 120);
    const [x, y] = [cellX + lerp(0.4, 0.6, scatter(row, column)), cellY + lerp(0.4, 0.6, scatter(row + 9, column))];
    if (kind < 0.12) {
      // Light from the surface.
      for (const side of [-1, 1]) circle(context, LIGHT, 0.035, x + side * 0.15, y - 0.14, 0.19, 0.6, TURN / 2 - 0.6);
    } else if (kind < 0.16) {
      for (const lean of [-1, 0, 1]) {
        const blade = [0, 1, 2, 3].map((joint) => [
          x + lean * (0.05 + joint * 0.02) + (joint % 2) * 0.03,
          y + 0.15 - joint * 0.08,
        ]);
        line(context, "#2a5578", 0.04, blade.flat());
      }
    } else if (kind < 0.185) {
      // A scallop.
      for (const rib of [-2, -1, 0, 1, 2]) {
        line(context, rib % 2 ? "#4d4288" : "#615296", 0.055, [
          x,
          y + 0.08,
          x + Math.sin(rib * 0.4) * 0.16,
          y + 0.08 - Math.cos(rib * 0.4) * 0.16,
        ]);
      }
    }
  },

  paintBorder(context, board, area) {
    paintBank(context, board, "#3a2259");
    paintRows(context, board, area, [
      { share: 1, out: 0.28, paint: (bank) => disc(bank, "#3a2259", 0, 0, 0.26) },
      { share: 0.7, out: 0.26, paint: brainCoral },
      { share: 0.35, out: 0.28, paint: staghorn },
      { share: 0.08, out: 0.26, paint: anemone },
    ]);
  },

  // A rock with barnacles.
  paintWall(context) {
    roundRect(context, STONE.side, 0.04, 0.1, 0.92, 0.87, 0.26);
    roundRect(context, STONE.top, 0.04, 0.03, 0.92, 0.78, 0.26);
    line(context, STONE.shine, 0.06, [0.18, 0.3, 0.26, 0.19, 0.46, 0.17]);
    for (const [x, y, size] of [
      [0.68, 0.56, 0.1],
      [0.47, 0.65, 0.06],
      [0.76, 0.34, 0.055],
    ]) {
      disc(context, STONE.shine, x, y, size);
      disc(context, STONE.side, x, y, size * 0.45);
    }
  },

  paintLife(surface, board, view, time) {
    const outskirts = new Outskirts(surface, board, view, time);
    outskirts.plant([kelp, outcrop, undefined, undefined, undefined]);
    outskirts.drift(jellyfish, 6, 0.04, -0.2);
    outskirts.drift(fish, 16, -0.8, 0);
    outskirts.drift(bubble, 50, 0, -0.7);
  },
};
