// Shrinks and colours a grid, for painting a large board from afar. Nothing here is a rule.

import { Cell, DETAIL_SHIFT, PALETTE_BODY } from "../layout";

const WIDEST: i32 = 32_768;
const row = memory.data(WIDEST + 64, 16);

/** Where several cells become one, the last of these that is among them wins, so a thin snake never vanishes. */
const KIND_OF_RANK = memory.data<u8>(
  [<u8>Cell.empty, <u8>Cell.food, <u8>Cell.wall, <u8>Cell.portal, <u8>Cell.snake, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  16,
);
const RANK_OF_KIND = memory.data(16, 16);
for (let rank: usize = 0; rank <= <usize>Cell.portal; rank++)
  store<u8>(RANK_OF_KIND + load<u8>(KIND_OF_RANK + rank), rank);

/** Fills `row` with the highest rank in each of `width` columns of `rows` cells. */
function rankColumns(source: usize, stride: usize, width: usize, rows: i32): void {
  const ranks = v128.load(RANK_OF_KIND);
  const mask = i8x16.splat(<i8>Cell.mask);
  memory.fill(row, 0, width);
  // Two rows at a time halves the traffic to `row`. An odd last one is simply read twice.
  for (let y = 0; y < rows; y += 2) {
    const upper = source + <usize>y * stride;
    const lower = y + 1 < rows ? upper + stride : upper;
    for (let x: usize = 0; x < width; x += 16) {
      const pair = i8x16.max_u(
        i8x16.swizzle(ranks, v128.and(v128.load(upper + x), mask)),
        i8x16.swizzle(ranks, v128.and(v128.load(lower + x), mask)),
      );
      v128.store(row + x, i8x16.max_u(v128.load(row + x), pair));
    }
  }
}

function higherOfPairs(at: usize): v128 {
  const pairs = v128.load(at);
  return i16x8.max_u(v128.and(pairs, i16x8.splat(0xff)), i16x8.shr_u(pairs, 8));
}

function halveRow(width: usize): usize {
  store<u8>(row + width, 0);
  for (let x: usize = 0; x < width; x += 32) {
    v128.store(row + (x >> 1), i8x16.narrow_i16x8_u(higherOfPairs(row + x), higherOfPairs(row + x + 16)));
  }
  return (width + 1) >> 1;
}

/** Writes one cell to `target` for each block of 2^`level` cells a side. It may read 15 bytes past a row's end. */
export function shrink(
  source: usize,
  stride: usize,
  width: usize,
  height: i32,
  level: i32,
  target: usize,
  targetStride: usize,
): void {
  assert(width <= <usize>WIDEST);
  const kinds = v128.load(KIND_OF_RANK);
  for (let y = 0; y < height; y += 1 << level) {
    rankColumns(source + <usize>y * stride, stride, width, min(1 << level, height - y));
    let count = width;
    for (let i = 0; i < level; i++) count = halveRow(count);
    for (let x: usize = 0; x < count; x += 16) v128.store(row + x, i8x16.swizzle(kinds, v128.load(row + x)));
    memory.copy(target + <usize>(y >> level) * targetStride, row, count);
  }
}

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
