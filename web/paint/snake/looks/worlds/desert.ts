// A desert at dusk: rippled sand in a ring of red rock, with cacti and tumbleweed beyond.

import { lerp, scatter, TURN } from "../../../motion.ts";
import { circle, disc, line, oval, polygon, roundRect } from "../../../shapes.ts";
import type { World } from "../world.ts";
import { Outskirts, paintBank, paintRows, type Thing, wave } from "./scenery.ts";

const RIPPLE = "#694341";
const ROCK = ["#4a2028", "#7d3a2e", "#a85536", "#cf7d4a"];
const DUNE = "#341a27";
const STONE = { top: "#a89090", side: "#6e565e", shine: "#cdb8b0" };

const boulder: Thing = (context, chance) => {
  const size = lerp(0.19, 0.26, chance(0));
  const corners = (scale: number, lift: number): number[] =>
    [0, 1, 2, 3, 4, 5].flatMap((corner) => {
      const angle = ((corner + chance(corner + 1) * 0.6) / 6) * TURN;
      return [Math.cos(angle) * size * scale, Math.sin(angle) * size * scale - lift];
    });
  const tone = chance(8) < 0.45 ? 2 : 1;
  polygon(context, ROCK[0], corners(1.12, -0.03));
  polygon(context, ROCK[tone], corners(1, 0));
  polygon(context, ROCK[tone + 1], corners(0.66, 0.05));
};

const pricklyPear: Thing = (context) => {
  oval(context, "#2f6248", 0, 0.07, 0.13, 0.16);
  oval(context, "#478a58", -0.11, -0.1, 0.085, 0.12, -0.6);
  oval(context, "#5a9e62", 0.11, -0.11, 0.085, 0.12, 0.5);
  disc(context, "#f58fb0", 0.17, -0.22, 0.04);
};

const saguaro: Thing = (context, chance) => {
  const size = lerp(0.7, 1, chance(0));
  context.scale(chance(1) < 0.5 ? size : -size, size);
  oval(context, DUNE, 0, 0.78, 0.8, 0.17);
  line(context, "#2c4a3e", 0.19, [0, 0.25, -0.3, 0.25, -0.4, 0.14, -0.4, -0.22]);
  line(context, "#2c4a3e", 0.19, [0, 0.02, 0.3, 0.02, 0.4, -0.1, 0.4, -0.48]);
  line(context, "#335545", 0.29, [0, 0.66, 0, -0.74]);
  line(context, "#4f7050", 0.04, [-0.05, 0.6, -0.05, -0.72]);
  if (chance(2) < 0.4) disc(context, "#c9708f", 0.04, -0.89, 0.07);
};

const dune: Thing = (context) => {
  for (const [colour, x, y] of [
    [DUNE, -0.15, 0],
    ["#41212b", 0.25, 0.2],
  ] as const) {
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(x - 0.85, y);
    context.bezierCurveTo(x - 0.3, y - 0.08, x - 0.1, y - 0.42, x + 0.1, y - 0.38);
    context.quadraticCurveTo(x + 0.35, y - 0.08, x + 0.75, y);
    context.quadraticCurveTo(x, y + 0.1, x - 0.85, y);
    context.fill();
  }
};

const tumbleweed: Thing = (context, chance, time) => {
  context.translate(0, -0.3 * Math.abs(wave(time, 2200, chance(0))));
  context.rotate(time / 420);
  for (let twig = 1; twig < 9; twig++) {
    const [x, y, from] = [(chance(twig) - 0.5) * 0.2, (chance(twig + 9) - 0.5) * 0.2, twig * 2.4];
    circle(context, twig % 2 ? "#8f6444" : "#6b4638", 0.03, x, y, 0.08 + twig * 0.026, from, from + 4);
  }
};

const sand: Thing = (context, chance, time) => {
  const y = wave(time, 3600, chance(0)) * 0.2;
  line(context, "#e8a06638", 0.035, [0, y, lerp(0.05, 0.45, chance(1)), y]);
};

export const desert: World = {
  name: "desert",
  backdrop: "#24121f",
  floor: ["#4e2e35", "#563438"],
  solidShadow: "#3b222b",
  edge: ROCK[2],
  stone: STONE,

  paintFloor(context, x, y, column, row) {
    const kind = scatter(column, row + 80);
    const middle = y + lerp(0.35, 0.65, scatter(row, column));
    if (kind < 0.15) {
      for (const [drop, from, steps] of [
        [-0.09, 0.12, 11],
        [0.1, 0.34, 9],
      ]) {
        const along = Array.from({ length: steps }, (_, step) => from + step * 0.06);
        line(
          context,
          RIPPLE,
          0.04,
          along.flatMap((dx) => [x + dx, middle + drop + Math.sin(dx * 11 + column) * 0.035]),
        );
      }
    } else if (kind < 0.19) {
      for (const [dx, dy, size] of [
        [0.38, 0, 0.075],
        [0.56, 0.08, 0.045],
        [0.6, -0.09, 0.03],
      ]) {
        oval(context, "#3f252d", x + dx, middle + dy + 0.025, size * 1.3, size);
        oval(context, "#7a524b", x + dx, middle + dy, size * 1.3, size);
      }
    } else if (kind < 0.21) {
      for (const lean of [-2, -1, 0, 1, 2]) {
        line(context, "#7d6348", 0.03, [
          x + 0.5 + lean * 0.02,
          middle + 0.12,
          x + 0.5 + lean * 0.09,
          middle - 0.12 + lean ** 2 * 0.03,
        ]);
      }
    }
  },

  paintBorder(context, board, area) {
    paintBank(context, board, ROCK[0]);
    paintRows(context, board, area, [
      { share: 1, out: 0.25, paint: boulder },
      { share: 0.09, out: 0.29, paint: pricklyPear },
    ]);
  },

  // Weathered rock, in layers. It is grey, so that no crate and no brown snake is taken for it.
  paintWall(context) {
    roundRect(context, STONE.side, 0.04, 0.1, 0.92, 0.87, 0.15);
    roundRect(context, STONE.top, 0.04, 0.03, 0.92, 0.78, 0.15);
    line(context, STONE.shine, 0.06, [0.18, 0.17, 0.56, 0.17]);
    line(context, "#8f767b", 0.05, [0.07, 0.42, 0.4, 0.42, 0.5, 0.36, 0.74, 0.36]);
    line(context, "#8f767b", 0.05, [0.34, 0.63, 0.62, 0.63, 0.7, 0.58, 0.93, 0.58]);
  },

  paintLife(surface, board, view, time) {
    const outskirts = new Outskirts(surface, board, view, time);
    outskirts.plant([saguaro, dune, dune, undefined, undefined]);
    outskirts.drift(sand, 60, 1.6, 0.05);
    outskirts.drift(tumbleweed, 5, 1, 0.04);
  },
};
