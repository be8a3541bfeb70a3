import { type Context, offscreen } from "../surface.ts";

/** Sprites are written a band of rows at a time, which stays in the cache. A band is 2 to this power rows. */
const BAND_SHIFT = 3;

interface Band {
  readonly packed: PackedSprite[];
  readonly corners: number[];
  count: number;
}

/**
 * A layer for thousands of small sprites. Each `drawImage` has a fixed cost far above that of a bullet's few pixels,
 * so this writes the pixels itself and hands the canvas one picture.
 */
export class SpriteBatch {
  readonly width: number;
  readonly height: number;
  /** A border as wide as any sprite, so that none needs clipping. */
  readonly #border: number;
  readonly #stride: number;
  readonly #image: ImageData;
  readonly #pixels: Int32Array;
  readonly #pairs: Float64Array;
  readonly #bands: readonly Band[];
  readonly #layer: Context;
  /** For an even corner, and for an odd one. */
  readonly #packed = new Map<HTMLCanvasElement, readonly PackedSprite[]>();

  constructor(width: number, height: number, largestSprite: number) {
    this.width = width;
    this.height = height;
    this.#border = largestSprite;
    this.#stride = width + (width & 1) + largestSprite * 2;
    this.#image = new ImageData(this.#stride, height + largestSprite * 2);
    this.#pixels = new Int32Array(this.#image.data.buffer);
    this.#pairs = new Float64Array(this.#image.data.buffer);
    const bands = ((height + largestSprite) >> BAND_SHIFT) + 1;
    this.#bands = Array.from({ length: bands }, () => ({ packed: [], corners: [], count: 0 }));
    this.#layer = offscreen(width, height);
  }

  add(sprite: HTMLCanvasElement, x: number, y: number): void {
    const border = this.#border;
    if (x < -border || y < -border || x >= this.width || y >= this.height) return;
    const packed = this.#packed.get(sprite) ?? this.#cut(sprite);
    // Rounding can give -0, which would turn every index from it into a slow float.
    const corner = ((y + border) * this.#stride + x + border) | 0;
    const band = this.#bands[(y + border) >> BAND_SHIFT];
    band.packed[band.count] = packed[corner & 1];
    band.corners[band.count++] = corner;
  }

  /** Paints all that was added over the whole canvas, whatever its transform, and starts afresh. */
  flush(context: Context): void {
    for (const band of this.#bands) {
      for (let i = 0; i < band.count; i++) blit(band.packed[i], band.corners[i], this.#pixels, this.#pairs);
      band.count = 0;
    }
    this.#layer.putImageData(this.#image, -this.#border, -this.#border);
    this.#pixels.fill(0);
    context.save();
    context.resetTransform();
    context.drawImage(this.#layer.canvas, 0, 0);
    context.restore();
  }

  #cut(sprite: HTMLCanvasElement): readonly PackedSprite[] {
    const image = (sprite.getContext("2d") as Context).getImageData(0, 0, sprite.width, sprite.height);
    const packed = [0, 1].map((parity) => packSprite(image, this.#stride, parity));
    this.#packed.set(sprite, packed);
    return packed;
  }
}

/** Nothing is blended: a pixel replaces what is under it, so those fainter than this are left out. */
const FAINTEST_ALPHA = 0x58;
/** With an even alpha no two pixels spell a NaN, whose bits a copy need not keep. */
const EVEN_ALPHA = ~(1 << 24);

/** A sprite's visible pixels, as steps from its corner through a layer. Neighbours are copied as one double. */
interface PackedSprite {
  readonly pairSteps: Int32Array;
  readonly pairs: Float64Array;
  readonly steps: Int32Array;
  readonly pixels: Int32Array;
}

/** For a layer with an even `stride`, and corners whose lowest bit is `parity`. */
export function packSprite(
  { data, width }: Pick<ImageData, "data" | "width">,
  stride: number,
  parity: number,
): PackedSprite {
  const source = new Int32Array(data.buffer);
  const visible = new Map<number, number>();
  for (const [place, pixel] of source.entries()) {
    if (pixel >>> 24 < FAINTEST_ALPHA) continue;
    visible.set(Math.floor(place / width) * stride + (place % width) + parity, pixel & EVEN_ALPHA);
  }
  const paired = [...visible].filter(([step]) => visible.has(step ^ 1));
  const single = [...visible].filter(([step]) => !visible.has(step ^ 1));
  const evenSteps = paired.map(([step]) => step).filter((step) => step % 2 === 0);
  return {
    pairSteps: Int32Array.from(evenSteps, (step) => step / 2),
    pairs: new Float64Array(Int32Array.from(paired, ([, pixel]) => pixel).buffer),
    steps: Int32Array.from(single, ([step]) => step - parity),
    pixels: Int32Array.from(single, ([, pixel]) => pixel),
  };
}

/** `layer` and `layerPairs` are views of the same pixels. */
export function blit(sprite: PackedSprite, corner: number, layer: Int32Array, layerPairs: Float64Array): void {
  const { pairSteps, pairs, steps, pixels } = sprite;
  const firstPair = corner >> 1;
  for (let i = 0, count = pairs.length | 0; i < count; i++) layerPairs[(firstPair + pairSteps[i]) | 0] = pairs[i];
  for (let i = 0, count = pixels.length | 0; i < count; i++) layer[(corner + steps[i]) | 0] = pixels[i];
}
