// The first world: a garden at night, with a hedge round its lawn.

import type { Area } from "../../../engine/snake/survey.ts";
import { clamp, lerp, scatter, TURN } from "../../motion.ts";
import { disc, line, oval, roundRect } from "../../shapes.ts";
import type { Context, Surface } from "../../surface.ts";
import type { View } from "../camera.ts";
import { alongOutline, type Board, type World } from "../looks/world.ts";
import { GARDEN } from "./palette.ts";

function paintPlant(context: Context, cellX: number, cellY: number, column: number, row: number): void {
  const kind = scatter(column, row);
  if (kind > 0.12) return;
  const x = cellX + lerp(0.25, 0.75, scatter(row, column + 7));
  const y = cellY + lerp(0.35, 0.8, scatter(row + 3, column));
  if (kind > 0.03) {
    for (const lean of [-1, 0, 1]) {
      line(context, GARDEN.grass, 0.045, [x + lean * 0.06, y, x + lean * 0.13, y - (lean ? 0.12 : 0.19)]);
    }
    return;
  }
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal / 5 + kind * 99) * TURN;
    disc(context, GARDEN.petals[(column + row) % 2], x + Math.cos(angle) * 0.065, y + Math.sin(angle) * 0.065, 0.04);
  }
}

function paintHedge(context: Context, board: Board, view: Area): void {
  roundRect(context, GARDEN.hedge[0], -0.42, -0.42, board.width + 0.84, board.height + 0.84, 0.42);
  for (const [layer, colour] of GARDEN.hedge.entries()) {
    alongOutline(board, view, (x, y, outward, id) => {
      if (scatter(id, layer) < layer * 0.22) return;
      const out = lerp(0.16, 0.38, scatter(id, layer + 10));
      const size = lerp(0.25, 0.16, layer / 3);
      const lean = outward + (scatter(id, layer + 20) - 0.5) * 3;
      const [leafX, leafY] = [x + Math.cos(outward) * out, y + Math.sin(outward) * out];
      oval(context, colour, leafX, leafY, size, size * (layer ? 0.55 : 0.9), lean);
    });
  }
}

const FIREFLIES = 30;

function paintFireflies({ context, width, height, density }: Surface, board: Board, view: View, time: number): void {
  for (let fly = 0; fly < FIREFLIES; fly++) {
    const wave = (id: number, periodMs: number): number =>
      Math.sin((time / (periodMs * (1 + scatter(fly, id))) + scatter(id, fly)) * TURN);
    const x = width * (0.05 + 0.9 * scatter(fly, 1) + 0.025 * wave(2, 9000));
    const y = height * (0.06 + 0.88 * scatter(fly, 3) + 0.03 * wave(4, 7000));
    const [dx, dy] = [x - view.x, y - view.y];
    const beyond = Math.max(-dx, dx - board.width * view.cell, -dy, dy - board.height * view.cell);
    context.globalAlpha = clamp(beyond / view.cell - 0.6) * clamp(0.4 + 0.6 * wave(5, 3000));
    if (context.globalAlpha === 0) continue;
    disc(context, "#ffe2780d", x, y, 9 * density);
    disc(context, "#ffe27822", x, y, 4.5 * density);
    disc(context, "#ffeeaacc", x, y, 1.6 * density);
  }
  context.globalAlpha = 1;
}

export const garden: World = {
  name: "garden",
  backdrop: GARDEN.night,
  floor: GARDEN.lawn,
  solidShadow: GARDEN.solidShadow,
  edge: GARDEN.hedge[3],
  stone: GARDEN.stone,
  paintFloor: paintPlant,
  paintBorder: paintHedge,
  paintLife: paintFireflies,
  paintWall(context) {
    roundRect(context, GARDEN.stone.side, 0.04, 0.1, 0.92, 0.87, 0.2);
    roundRect(context, GARDEN.stone.top, 0.04, 0.03, 0.92, 0.78, 0.2);
    line(context, GARDEN.stone.shine, 0.06, [0.2, 0.18, 0.5, 0.18]);
  },
};
