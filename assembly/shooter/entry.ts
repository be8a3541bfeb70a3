// A grid's entry is one word, so that a large grid still fits the cache: a byte of x, a byte of y, and the member's
// index. The bytes wrap round, which can only make something far seem near. All of these work on four at once.

import { FIXED_SHIFT } from "./layout";

export const INDEX_SHIFT = 16;
/** A run reaches further in x, so that counts in pairs of pixels. */
const X_SHIFT = FIXED_SHIFT + 1;
const Y_SHIFT = FIXED_SHIFT;

/** Entries for these centres, with index 0. */
export function entriesAt(x: v128, y: v128): v128 {
  const lowByte = v128.and(i32x4.shr_u(x, X_SHIFT), i32x4.splat(0xff));
  return v128.or(lowByte, v128.and(i32x4.shr_u(y, Y_SHIFT - 8), i32x4.splat(0xff00)));
}

function extent(from: v128, to: v128, shift: i32): v128 {
  return i32x4.min_u(i32x4.sub(i32x4.shr_s(to, shift), i32x4.shr_s(from, shift)), i32x4.splat(0xff));
}

/** How far each byte of an entry may be past that of a box's top left corner. Any index will do. */
export function boxSizes(left: v128, top: v128, right: v128, bottom: v128): v128 {
  const both = v128.or(extent(left, right, X_SHIFT), i32x4.shl(extent(top, bottom, Y_SHIFT), 8));
  return v128.or(both, i32x4.splat(-1 << INDEX_SHIFT));
}

/** All ones for each entry that may be in the box. Unsigned, what lies before its corner is far past it. */
export function inBox(entries: v128, corner: v128, size: v128): v128 {
  return i32x4.eq(i8x16.sub_sat_u(i8x16.sub(entries, corner), size), i32x4.splat(0));
}
