import type { SnakeGame } from "../../../engine/index.ts";
import { offscreen } from "../../surface.ts";
import type { View } from "../view.ts";
import { LAWN_PERIOD, paintLawn } from "./lawn.ts";

const TILE = 8;
/** While zooming, tiles are stretched up to this much before they are painted afresh. */
const MOST_STRETCH = 1.6;

/** The lawn and hedge as tiles, painted once. They repeat, so a board of any size needs only a few. */
export class Ground {
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  #cell = 0;

  paint(context: CanvasRenderingContext2D, game: SnakeGame, view: View): void {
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
        context.drawImage(
          this.#tile(game, left, top),
          x,
          y,
          edge(view.x, left + TILE) - x,
          edge(view.y, top + TILE) - y,
        );
      }
    }
  }

  #tile(game: SnakeGame, left: number, top: number): HTMLCanvasElement {
    const kind = (start: number, cells: number): string =>
      start < 0 || start + TILE >= cells ? `edge ${start}` : String(start % LAWN_PERIOD);
    const key = `${kind(left, game.width)},${kind(top, game.height)}`;
    let tile = this.#tiles.get(key);
    if (!tile) {
      const context = offscreen(TILE * this.#cell, TILE * this.#cell);
      tile = context.canvas;
      context.scale(tile.width / TILE, tile.height / TILE);
      context.translate(-left, -top);
      const [right, bottom] = [Math.min(game.width, left + TILE + 1), Math.min(game.height, top + TILE + 1)];
      paintLawn(context, game, { left: Math.max(0, left - 1), top: Math.max(0, top - 1), right, bottom });
      this.#tiles.set(key, tile);
    }
    return tile;
  }
}
