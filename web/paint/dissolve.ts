import { offscreen, type Surface } from "./surface.ts";

/** Five pictures a second make at most two and a half flashes, whatever is in them. */
const PICTURE_MS = 200;

type Paint = (surface: Surface, ms: number) => void;

function copy({ canvas }: CanvasRenderingContext2D, to: CanvasRenderingContext2D): void {
  to.globalCompositeOperation = "copy";
  to.drawImage(canvas, 0, 0);
}

/** Shows what moves fast enough to strobe as a few pictures a second, each fading into the next. */
export class Dissolve {
  #pictures: [older: CanvasRenderingContext2D, newer: CanvasRenderingContext2D] | undefined;
  #sinceMs = 0;

  /** Unless it is `tooFast`, `paint` gets every frame. */
  paint(surface: Surface, ms: number, tooFast: boolean, paint: Paint): void {
    const { context, width, height } = surface;
    if (!tooFast) {
      this.#pictures = undefined;
      paint(surface, ms);
      return;
    }
    this.#sinceMs += ms;
    const kept = this.#pictures;
    const fits = kept?.[0].canvas.width === width && kept[0].canvas.height === height;
    this.#pictures = fits ? kept : [offscreen(width, height), offscreen(width, height)];
    const [older, newer] = this.#pictures;
    if (!fits || this.#sinceMs >= PICTURE_MS) {
      // Painters keep sprites for one context, so it is always the same that they get.
      if (fits) copy(newer, older);
      paint({ ...surface, context: newer }, this.#sinceMs);
      if (!fits) copy(newer, older);
      this.#sinceMs = 0;
    }
    const share = this.#sinceMs / PICTURE_MS;
    context.save();
    context.clearRect(0, 0, width, height);
    context.globalCompositeOperation = "lighter";
    context.globalAlpha = 1 - share;
    context.drawImage(older.canvas, 0, 0);
    context.globalAlpha = share;
    context.drawImage(newer.canvas, 0, 0);
    context.restore();
  }
}
