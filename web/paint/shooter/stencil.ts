/** Nothing is blended: a pixel replaces what is under it, so those fainter than this are left out. */
const FAINTEST_ALPHA = 0x58;
/** With an even alpha no two pixels spell a NaN, whose bits a copy need not keep. */
const EVEN_ALPHA = ~(1 << 24);

/** A sprite's visible pixels, as steps from its corner through a layer. Neighbours are copied as one double. */
export interface Stencil {
  readonly pairSteps: Int32Array;
  readonly pairs: Float64Array;
  readonly steps: Int32Array;
  readonly pixels: Int32Array;
}

/** For a layer with an even `stride`, and corners whose lowest bit is `parity`. */
export function cutStencil(
  { data, width }: Pick<ImageData, "data" | "width">,
  stride: number,
  parity: number,
): Stencil {
  const source = new Int32Array(data.buffer);
  const visible = new Map<number, number>();
  for (const [place, pixel] of source.entries()) {
    if (pixel >>> 24 < FAINTEST_ALPHA) continue;
    visible.set(Math.floor(place / width) * stride + (place % width) + parity, pixel & EVEN_ALPHA);
  }
  const paired = [...visible].filter(([step]) => visible.has(step ^ 1));
  const single = [...visible].filter(([step]) => !visible.has(step ^ 1));
  return {
    pairSteps: Int32Array.from(
      paired.filter(([step]) => step % 2 === 0),
      ([step]) => step / 2,
    ),
    pairs: new Float64Array(Int32Array.from(paired, ([, pixel]) => pixel).buffer),
    steps: Int32Array.from(single, ([step]) => step - parity),
    pixels: Int32Array.from(single, ([, pixel]) => pixel),
  };
}

/** `layer` and `layerPairs` are views of the same pixels. */
export function stamp(stencil: Stencil, corner: number, layer: Int32Array, layerPairs: Float64Array): void {
  const { pairSteps, pairs, steps, pixels } = stencil;
  const firstPair = corner >> 1;
  for (let i = 0, count = pairs.length | 0; i < count; i++) layerPairs[(firstPair + pairSteps[i]) | 0] = pairs[i];
  for (let i = 0, count = pixels.length | 0; i < count; i++) layer[(corner + steps[i]) | 0] = pixels[i];
}
