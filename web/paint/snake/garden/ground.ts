// A world's floor and the border round it.

import type { Area } from "../../../engine/snake/survey.ts";
import { disc, rect } from "../../shapes.ts";
import { type Context, cached, offscreen } from "../../surface.ts";
import type { View } from "../camera.ts";
import { alongOutline, type Board, PERIOD, type World } from "../looks/world.ts";
import { GARDEN } from "./palette.ts";
import { garden } from "./world.ts";

const TILE = 8;
/** While zooming, tiles are stretched up to this much before they are painted afresh. */
const MOST_STRETCH = 1.6;

/** The floor and border as tiles, painted once. They repeat, so a board of any size needs only a few. */
export class Ground {
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  readonly #world: World;
  #cell = 0;

  constructor(world = garden) {
    this.#world = world;
  }

  paint(context: Context, board: Board, view: View): void {
    const stretch = Math.max(view.cell / this.#cell, this.#cell / view.cell);
    if (stretch > (view.zooming ? MOST_STRETCH : 1)) {
      this.#tiles.clear();
      this.#cell = view.cell;
    }
    // Tiles begin one cell outside the board, where the border is.
    const first = (cell: number): number => Math.floor(cell / TILE) * TILE - 1;
    const edge = (origin: number, cell: number): number => Math.round(origin + cell * view.cell);
    for (let top = first(view.top); top <= view.bottom; top += TILE) {
      for (let left = first(view.left); left <= view.right; left += TILE) {
        const [x, y] = [edge(view.x, left), edge(view.y, top)];
        const [right, bottom] = [edge(view.x, left + TILE), edge(view.y, top + TILE)];
        context.drawImage(this.#tile(board, left, top), x, y, right - x, bottom - y);
      }
    }
  }

  #tile(board: Board, left: number, top: number): HTMLCanvasElement {
    const kind = (start: number, cells: number): string =>
      start < 0 || start + TILE >= cells ? `edge ${start}` : String(start % PERIOD);
    return cached(this.#tiles, `${kind(left, board.width)},${kind(top, board.height)}`, () => {
      const context = offscreen(TILE * this.#cell, TILE * this.#cell);
      context.scale(context.canvas.width / TILE, context.canvas.height / TILE);
      context.translate(-left, -top);
      const [right, bottom] = [Math.min(board.width, left + TILE + 1), Math.min(board.height, top + TILE + 1)];
      paintArea(context, this.#world, board, { left: Math.max(0, left - 1), top: Math.max(0, top - 1), right, bottom });
      return context.canvas;
    });
  }
}

function paintArea(context: Context, world: World, board: Board, area: Area): void {
  const { left, top, right, bottom } = area;
  if (board.wrap) {
    // A dotted line says that the edge is open.
    alongOutline(board, area, (x, y, outward) => {
      disc(context, world.edge, x + Math.cos(outward) * 0.2, y + Math.sin(outward) * 0.2, 0.045);
    });
  } else {
    world.paintBorder(context, board, area);
  }
  rect(context, world.floor[0], left, top, right - left, bottom - top);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if ((x + y) % 2) rect(context, world.floor[1], x, y, 1, 1);
      world.paintFloor(context, x, y, x % PERIOD, y % PERIOD);
    }
  }
  if (board.wrap) return;
  rect(context, GARDEN.shadow, 0, 0, board.width, 0.13);
  context.fillRect(0, 0.13, 0.06, board.height - 0.13);
}
