// Makes a small board out of a large one, for painting from afar. Nothing here is a rule.

import { Cell } from "../layout";

const WIDEST: i32 = 16_384;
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
