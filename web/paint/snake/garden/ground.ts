// The lawn and the hedge round it.

import type { SnakeGame } from "../../../engine/index.ts";
import type { Area } from "../../../engine/snake/survey.ts";
import { lerp, scatter, TURN } from "../../motion.ts";
import { disc, line, oval, rect, roundRect } from "../../shapes.ts";
import { type Context, cached, offscreen } from "../../surface.ts";
import type { View } from "../camera.ts";
import { GARDEN } from "./palette.ts";

type Board = Pick<SnakeGame, "width" | "height" | "wrap">;

const TILE = 8;
/** While zooming, tiles are stretched up to this much before they are painted afresh. */
const MOST_STRETCH = 1.6;

/** The lawn and hedge as tiles, painted once. They repeat, so a board of any size needs only a few. */
export class Ground {
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  #cell = 0;

  paint(context: Context, board: Board, view: View): void {
    const stretch = Math.max(view.cell / this.#cell, this.#cell / view.cell);
    if (stretch > (view.zooming ? MOST_STRETCH : 1)) {
      this.#tiles.clear();
      this.#cell = view.cell;
    }
    // Tiles begin one cell outside the board, where the hedge is.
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
      start < 0 || start + TILE >= cells ? `edge ${start}` : String(start % LAWN_PERIOD);
    return cached(this.#tiles, `${kind(left, board.width)},${kind(top, board.height)}`, () => {
      const context = offscreen(TILE * this.#cell, TILE * this.#cell);
      context.scale(context.canvas.width / TILE, context.canvas.height / TILE);
      context.translate(-left, -top);
      const [right, bottom] = [Math.min(board.width, left + TILE + 1), Math.min(board.height, top + TILE + 1)];
      paintLawn(context, board, { left: Math.max(0, left - 1), top: Math.max(0, top - 1), right, bottom });
      return context.canvas;
    });
  }
}

export const HEDGE_WIDTH = 0.62;
/** Plants and leaves repeat after this many cells. */
const LAWN_PERIOD = 24;
const LEAVES_PER_CELL = 3;

function paintPlant(context: Context, cellX: number, cellY: number): void {
  const [column, row] = [cellX % LAWN_PERIOD, cellY % LAWN_PERIOD];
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

/** Takes a point, the way outward as an angle, and an id that is the same wherever the pattern repeats. */
type OutlineVisitor = (x: number, y: number, outward: number, id: number) => void;

export function alongOutline(board: Board, view: Area, visit: OutlineVisitor): void {
  const idOf = (leaf: number): number => (leaf % (LAWN_PERIOD * LEAVES_PER_CELL)) * 4;
  for (let i = view.left * LEAVES_PER_CELL; i <= view.right * LEAVES_PER_CELL; i++) {
    if (view.top === 0) visit(i / LEAVES_PER_CELL, 0, -TURN / 4, idOf(i));
    if (view.bottom === board.height) visit(i / LEAVES_PER_CELL, board.height, TURN / 4, idOf(i) + 1);
  }
  for (let i = view.top * LEAVES_PER_CELL; i <= view.bottom * LEAVES_PER_CELL; i++) {
    if (view.left === 0) visit(0, i / LEAVES_PER_CELL, TURN / 2, idOf(i) + 2);
    if (view.right === board.width) visit(board.width, i / LEAVES_PER_CELL, 0, idOf(i) + 3);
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

/** A wrapping board has no hedge: a dotted line says that the edge is open. */
function paintOpenEdge(context: Context, board: Board, view: Area): void {
  alongOutline(board, view, (x, y, outward) => {
    disc(context, GARDEN.grass, x + Math.cos(outward) * 0.2, y + Math.sin(outward) * 0.2, 0.045);
  });
}

function paintLawn(context: Context, board: Board, view: Area): void {
  const { left, top, right, bottom } = view;
  (board.wrap ? paintOpenEdge : paintHedge)(context, board, view);
  rect(context, GARDEN.lawn[0], left, top, right - left, bottom - top);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if ((x + y) % 2) rect(context, GARDEN.lawn[1], x, y, 1, 1);
      paintPlant(context, x, y);
    }
  }
  if (board.wrap) return;
  rect(context, GARDEN.shadow, 0, 0, board.width, 0.13);
  context.fillRect(0, 0.13, 0.06, board.height - 0.13);
}
