import { line } from "../../shapes.ts";
import { offscreen } from "../../surface.ts";
import { GARDEN } from "./palette.ts";

function paintStone(context: CanvasRenderingContext2D): void {
  const slab = (colour: string, top: number, height: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(0.04, top, 0.92, height, 0.2);
    context.fill();
  };
  slab(GARDEN.stone.side, 0.1, 0.87);
  slab(GARDEN.stone.top, 0.03, 0.78);
  line(context, GARDEN.stone.shine, 0.06, [0.2, 0.18, 0.5, 0.18]);
}

/** The picture of a wall cell. */
export function stoneImage(cell: number): HTMLCanvasElement {
  const size = Math.ceil(cell);
  const context = offscreen(size, size);
  context.scale(size, size);
  paintStone(context);
  return context.canvas;
}
