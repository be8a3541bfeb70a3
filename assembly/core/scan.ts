// SIMD searches through runs of bytes.

/** `nthZero` reads in strides of this many bytes, so what it scans is padded to a multiple. */
export const SCAN_STRIDE: usize = 128;
/** A long scan passes over stretches of four streams, read side by side: memory delivers those faster than one. */
const STREAM: usize = 1 << 16;
const STRETCH: usize = 4 * STREAM;

function zerosIn(at: usize): u32 {
  return <u32>i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(0)));
}

function leastOfFour(at: usize): v128 {
  return i8x16.min_u(i8x16.min_u(v128.load(at), v128.load(at, 16)), i8x16.min_u(v128.load(at, 32), v128.load(at, 48)));
}

function hasNoZero(stretch: usize): bool {
  for (let at = stretch; at < stretch + STREAM; at += 64) {
    const early = i8x16.min_u(inline.always(leastOfFour(at)), inline.always(leastOfFour(at + STREAM)));
    const late = i8x16.min_u(inline.always(leastOfFour(at + 2 * STREAM)), inline.always(leastOfFour(at + 3 * STREAM)));
    if (!i8x16.all_true(i8x16.min_u(early, late))) return false;
  }
  return true;
}

/** The address of zero byte number `index` among the `size` from `start`, or 0 if there are too few. */
export function nthZero(start: usize, size: usize, index: u32): usize {
  let left = index;
  for (let from = start, end = start + size; from < end; ) {
    const to = from + min(STRETCH, end - from);
    // A stretch with a zero is read twice, which only a longer scan makes up for.
    if (end - from >= 2 * STRETCH && hasNoZero(from)) from = to;
    for (; from < to; from += SCAN_STRIDE) {
      if (i8x16.all_true(i8x16.min_u(inline.always(leastOfFour(from)), inline.always(leastOfFour(from + 64)))))
        continue;
      for (let at = from; at < from + SCAN_STRIDE; at += 16) {
        let zeros = zerosIn(at);
        const count = popcnt<u32>(zeros);
        if (left < count) {
          for (; left > 0; left--) zeros &= zeros - 1;
          return at + <usize>ctz<u32>(zeros);
        }
        left -= count;
      }
    }
  }
  return 0;
}

/** The first byte from `start` whose bits under `mask` equal `value`, or `end`. It may read 15 bytes past `end`. */
export function findMasked(start: usize, end: usize, mask: u8, value: u8): usize {
  const masks = i8x16.splat(mask);
  const values = i8x16.splat(value);
  for (let at = start; at < end; at += 16) {
    const hits = i8x16.bitmask(i8x16.eq(v128.and(v128.load(at), masks), values));
    if (hits) return min(at + <usize>ctz<i32>(hits), end);
  }
  return end;
}

/** The index of the first of `count` bytes that is greater than `limit`, or −1. */
export function findAbove(start: usize, count: i32, limit: u8): i32 {
  const limits = i8x16.splat(limit);
  let i = 0;
  for (; i + 64 <= count; i += 64) {
    const at = start + <usize>i;
    const greatest = i8x16.max_u(
      i8x16.max_u(v128.load(at), v128.load(at, 16)),
      i8x16.max_u(v128.load(at, 32), v128.load(at, 48)),
    );
    if (v128.any_true(i8x16.sub_sat_u(greatest, limits))) break;
  }
  for (; i < count; i++) if (load<u8>(start + <usize>i) > limit) return i;
  return -1;
}
