import type { Point } from "../../../engine/index.ts";
import { offscreen } from "../../surface.ts";
import type { View } from "../view.ts";

/** Pictures that are drawn once and then copied, for views that hold too many things to draw each. */
export class Stamps {
  readonly #pictures = new Map<string | number, HTMLCanvasElement>();
  #side = 0;

  /** Each `name` is kept, so there must be few. `draw` paints the cell (0, 0), and may spill half a cell over. The context is scaled to cells. */
  paint(
    context: CanvasRenderingContext2D,
    view: View,
    name: string | number,
    { x, y }: Point,
    size: number,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    const side = view.zooming && this.#side ? this.#side : Math.ceil(2 * view.cell);
    if (side !== this.#side) this.#pictures.clear();
    this.#side = side;
    let picture = this.#pictures.get(name);
    if (!picture) {
      const blank = offscreen(side, side);
      blank.setTransform(side / 2, 0, 0, side / 2, side / 4, side / 4);
      draw(blank);
      picture = blank.canvas;
      this.#pictures.set(name, picture);
    }
    context.drawImage(picture, x + 0.5 - size, y + 0.5 - size, 2 * size, 2 * size);
  }
}
