import { TURN } from "../motion.ts";
import { offscreen } from "../surface.ts";
import type { Art } from "./art/plates.ts";

const MARGIN = 3;
const INK_WIDTH = 1.1;

/** Draws the art once, in the middle of a canvas of its own, at `scale` screen pixels to one of the field's. */
export function render({ reach, inked, draw }: Art, scale: number, margin = MARGIN): HTMLCanvasElement {
  const [halfWidth, halfHeight] = reach.map((length) => Math.ceil((length + margin) * scale));
  const context = offscreen(halfWidth * 2, halfHeight * 2);
  context.setTransform(scale, 0, 0, scale, halfWidth, halfHeight);
  draw(context);
  if (inked) {
    const ink = silhouette(context.canvas, "#0c1820");
    const width = INK_WIDTH * scale;
    context.resetTransform();
    context.globalCompositeOperation = "destination-over";
    context.globalAlpha = 0.55;
    for (let angle = 0; angle < TURN; angle += TURN / 8) {
      context.drawImage(ink, Math.cos(angle) * width, Math.sin(angle) * width);
    }
  }
  return context.canvas;
}

export function silhouette(image: HTMLCanvasElement, colour: string): HTMLCanvasElement {
  const context = offscreen(image.width, image.height);
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = colour;
  context.fillRect(0, 0, image.width, image.height);
  return context.canvas;
}
