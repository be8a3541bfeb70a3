import { Cell, DETAIL_SHIFT, PALETTE_BODY } from "../layout";

function entriesOf(cells: v128): v128 {
  const kinds = v128.and(cells, i8x16.splat(<i8>Cell.mask));
  const headings = v128.and(i16x8.shr_u(cells, DETAIL_SHIFT), i8x16.splat(3));
  const bodies = v128.or(headings, i8x16.splat(<i8>PALETTE_BODY));
  return v128.bitselect(bodies, kinds, i8x16.eq(kinds, i8x16.splat(<i8>Cell.snake)));
}

function storePixels(target: usize, redGreen: v128, blueAlpha: v128): void {
  v128.store(target, v128.shuffle<u16>(redGreen, blueAlpha, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(target, v128.shuffle<u16>(redGreen, blueAlpha, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/**
 * Writes an opaque RGBA pixel for each cell, sixteen at a time, so up to 60 bytes past the last.
 * The palette is 16 reds, 16 greens and 16 blues.
 */
export function colour(source: usize, stride: usize, width: usize, height: usize, palette: usize, pixels: usize): void {
  const reds = v128.load(palette);
  const greens = v128.load(palette, 16);
  const blues = v128.load(palette, 32);
  const opaque = i8x16.splat(-1);
  for (let y: usize = 0; y < height; y++) {
    for (let x: usize = 0; x < width; x += 16) {
      const entries = entriesOf(v128.load(source + y * stride + x));
      const red = i8x16.swizzle(reds, entries);
      const green = i8x16.swizzle(greens, entries);
      const blue = i8x16.swizzle(blues, entries);
      const target = pixels + ((y * width + x) << 2);
      storePixels(target, zipLow(red, green), zipLow(blue, opaque));
      storePixels(target + 32, zipHigh(red, green), zipHigh(blue, opaque));
    }
  }
}
