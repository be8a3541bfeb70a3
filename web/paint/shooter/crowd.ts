import { offscreen } from "../surface.ts";
import { cutStencil, type Stencil, stamp } from "./stencil.ts";

/** Sprites are written a band of rows at a time, which stays in the cache. A band is 2 to this power rows. */
const BAND_SHIFT = 3;

interface Band {
  readonly stencils: Stencil[];
  readonly corners: number[];
  count: number;
}

/**
 * A layer for thousands of small sprites. Each `drawImage` has a fixed cost far above that of a bullet's few pixels,
 * so this writes the pixels itself and hands the canvas one picture.
 */
export class Crowd {
  readonly width: number;
  readonly height: number;
  /** A border as wide as any sprite, so that none needs clipping. */
  readonly #border: number;
  readonly #stride: number;
  readonly #image: ImageData;
  readonly #pixels: Int32Array;
  readonly #pairs: Float64Array;
  readonly #bands: readonly Band[];
  readonly #layer: CanvasRenderingContext2D;
  /** For an even corner, and for an odd one. */
  readonly #stencils = new Map<HTMLCanvasElement, readonly Stencil[]>();

  constructor(width: number, height: number, largestSprite: number) {
    this.width = width;
    this.height = height;
    this.#border = largestSprite;
    this.#stride = width + (width & 1) + largestSprite * 2;
    this.#image = new ImageData(this.#stride, height + largestSprite * 2);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#pairs = new Float64Array(this.#image.data.buffer);
    const bands = ((height + largestSprite) >> BAND_SHIFT) + 1;
    this.#bands = Array.from({ length: bands }, () => ({ stencils: [], corners: [], count: 0 }));
    this.#layer = offscreen(width, height);
  }

  add(sprite: HTMLCanvasElement, x: number, y: number): void {
    const border = this.#border;
    if (x < -border || y < -border || x >= this.width || y >= this.height) return;
    const stencils = this.#stencils.get(sprite) ?? this.#cut(sprite);
    // Rounding can give -0, which would turn every index from it into a slow float.
    const corner = ((y + border) * this.#stride + x + border) | 0;
    const band = this.#bands[(y + border) >> BAND_SHIFT];
    band.stencils[band.count] = stencils[corner & 1];
    band.corners[band.count++] = corner;
  }

  /** Paints all that was added over the whole canvas, whatever its transform, and starts afresh. */
  flush(context: CanvasRenderingContext2D): void {
    for (const band of this.#bands) {
      for (let i = 0; i < band.count; i++) stamp(band.stencils[i], band.corners[i], this.#pixels, this.#pairs);
      band.count = 0;
    }
    this.#layer.putImageData(this.#image, -this.#border, -this.#border);
    this.#pixels.fill(0);
    context.save();
    context.resetTransform();
    context.drawImage(this.#layer.canvas, 0, 0);
    context.restore();
  }

  #cut(sprite: HTMLCanvasElement): readonly Stencil[] {
    const image = (sprite.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, sprite.width, sprite.height);
    const stencils = [0, 1].map((parity) => cutStencil(image, this.#stride, parity));
    this.#stencils.set(sprite, stencils);
    return stencils;
  }
}
