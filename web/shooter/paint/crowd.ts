import { offscreen } from "../../shell/paint/surface.ts";

/** Nothing is blended: a pixel replaces what is under it, so those fainter than this are left out. */
const FAINTEST_ALPHA = 0x58;

/** A sprite's visible pixels, as steps from its corner through the layer. */
interface Stencil {
  readonly steps: Int32Array;
  readonly pixels: Int32Array;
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
  readonly #layer: CanvasRenderingContext2D;
  readonly #stencils = new Map<HTMLCanvasElement, Stencil>();

  constructor(width: number, height: number, largestSprite: number) {
    this.width = width;
    this.height = height;
    this.#border = largestSprite;
    this.#stride = width + largestSprite * 2;
    this.#image = new ImageData(this.#stride, height + largestSprite * 2);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#layer = offscreen(width, height);
  }

  add(sprite: HTMLCanvasElement, x: number, y: number): void {
    const border = this.#border;
    if (x < -border || y < -border || x >= this.width || y >= this.height) return;
    const { steps, pixels } = this.#stencils.get(sprite) ?? this.#cut(sprite);
    const layer = this.#pixels;
    // Rounding can give -0, which would turn every index below into a slow float.
    const corner = ((y + border) * this.#stride + x + border) | 0;
    for (let i = 0; i < steps.length; i++) layer[corner + steps[i]] = pixels[i];
  }

  /** Paints all that was added over the whole canvas, whatever its transform, and starts afresh. */
  flush(context: CanvasRenderingContext2D): void {
    this.#layer.putImageData(this.#image, -this.#border, -this.#border);
    this.#pixels.fill(0);
    context.save();
    context.resetTransform();
    context.drawImage(this.#layer.canvas, 0, 0);
    context.restore();
  }

  #cut(sprite: HTMLCanvasElement): Stencil {
    const { width, height } = sprite;
    const { data } = (sprite.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, width, height);
    const source = new Int32Array(data.buffer);
    const visible = [...source.keys()].filter((place) => data[place * 4 + 3] >= FAINTEST_ALPHA);
    const stencil = {
      steps: Int32Array.from(visible, (place) => Math.floor(place / width) * this.#stride + (place % width)),
      pixels: Int32Array.from(visible, (place) => source[place]),
    };
    this.#stencils.set(sprite, stencil);
    return stencil;
  }
}
