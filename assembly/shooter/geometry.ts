// Fixed-point lengths, whole-number angles and swept collision tests. Stored games depend on every bit of the results.

import { FIXED_SHIFT, TICKS_PER_SECOND } from "./layout";

/** A whole turn. Angles grow clockwise on the screen, and any `i32` is one. */
export const TURN = 4096;
export const RIGHT = 0;
export const DOWN = TURN / 4;
export const LEFT = TURN / 2;
export const UP = DOWN + LEFT;

const SERIES_SHIFT: i64 = 30;
const SERIES_ONE: i64 = 1 << SERIES_SHIFT;
/** π/2 × `SERIES_ONE`. */
const HALF_PI: i64 = 1686629713;

export function px(pixels: i32): i32 {
  return pixels << FIXED_SHIFT;
}

/** The move of one tick, at so many pixels a second. */
export function perSecond(pixels: i32): i32 {
  return <i32>(((<i64>pixels) << FIXED_SHIFT) / TICKS_PER_SECOND);
}

/** The product of two fixed-point numbers. It rounds towards 0, so that left mirrors right. */
export function times(a: i32, b: i32): i32 {
  return <i32>((<i64>a * b) / (1 << FIXED_SHIFT));
}

export function clamp(value: i32, least: i32, most: i32): i32 {
  return min(max(value, least), most);
}

/** In fixed point, from Taylor's series over a quarter turn. */
export function sin(angle: i32): i32 {
  const inHalf = angle & (LEFT - 1);
  const x = (HALF_PI * min(inHalf, LEFT - inHalf)) / DOWN;
  const square = (x * x) >> SERIES_SHIFT;
  let sum = SERIES_ONE - square / 110;
  sum = SERIES_ONE - ((square * sum) >> SERIES_SHIFT) / 72;
  sum = SERIES_ONE - ((square * sum) >> SERIES_SHIFT) / 42;
  sum = SERIES_ONE - ((square * sum) >> SERIES_SHIFT) / 20;
  sum = SERIES_ONE - ((square * sum) >> SERIES_SHIFT) / 6;
  const size = <i32>((((x * sum) >> (2 * SERIES_SHIFT - FIXED_SHIFT - 1)) + 1) >> 1);
  return angle & LEFT ? -size : size;
}

export function cos(angle: i32): i32 {
  return sin(angle + DOWN);
}

/** The direction of a vector, from 0 to `TURN` − 1; `DOWN` if it has none. */
export function angleOf(dx: i32, dy: i32): i32 {
  if (dx === 0) return dy < 0 ? UP : DOWN;
  let angle = 0;
  for (let bit = DOWN >> 1; bit > 0; bit >>= 1) {
    if (abs<i64>(dx) * sin(angle + bit) <= abs<i64>(dy) * cos(angle + bit)) angle += bit;
  }
  if (dx < 0) angle = LEFT - angle;
  return (dy < 0 ? -angle : angle) & (TURN - 1);
}

/** The length of a vector, rounded up. */
export function lengthOf(dx: i32, dy: i32): i32 {
  const square = <i64>dx * dx + <i64>dy * dy;
  let below: i64 = 0;
  for (let bit: i64 = 1 << ((63 - clz<i64>(square | 1)) >> 1); bit > 0; bit >>= 1) {
    if ((below + bit) * (below + bit) <= square) below += bit;
  }
  return <i32>(below * below === square ? below : below + 1);
}

// The tests below say whether two things met at any moment of a tick. Each takes one's centre as seen from the other:
// (x, y) where it ended the tick, and (dx, dy) how far it moved to get there. Touching edges do not meet.

/** Coarser units, in which the squares of products fit 64 bits. */
const COARSE = 1 << 10;
/** A tick, as `entryTime` counts it. */
const WHOLE_TICK: i64 = 1 << 24;

export function meetsBox(x: i32, y: i32, dx: i32, dy: i32, halfWidth: i32, halfHeight: i32): bool {
  if (min(x, x - dx) >= halfWidth || max(x, x - dx) <= -halfWidth) return false;
  if (min(y, y - dy) >= halfHeight || max(y, y - dy) <= -halfHeight) return false;
  if (dx === 0 || dy === 0) return true;
  // A slanting path can still pass a corner.
  return abs(<i64>x * dy - <i64>y * dx) < <i64>halfWidth * abs(dy) + <i64>halfHeight * abs(dx);
}

export function meetsCircle(x: i32, y: i32, dx: i32, dy: i32, radius: i32): bool {
  if (!meetsBox(x, y, dx, dy, radius, radius)) return false;
  const endX = <i64>(x / COARSE);
  const endY = <i64>(y / COARSE);
  const moveX = <i64>(dx / COARSE);
  const moveY = <i64>(dy / COARSE);
  const limit = <i64>(radius / COARSE) * (radius / COARSE);
  const along = endX * moveX + endY * moveY;
  const move = moveX * moveX + moveY * moveY;
  // The nearest point of the path is its end, its start, or between them.
  if (along <= 0) return endX * endX + endY * endY < limit;
  if (along >= move) return (endX - moveX) * (endX - moveX) + (endY - moveY) * (endY - moveY) < limit;
  const across = endX * moveY - endY * moveX;
  return across * across < limit * move;
}

function entryAlong(end: i32, move: i32, half: i32): i64 {
  const gap = abs(end - move) - half;
  return gap <= 0 ? 0 : (WHOLE_TICK * gap) / abs(move);
}

/** How early in the tick a path that `meetsBox` entered the box: smaller is earlier. */
export function entryTime(x: i32, y: i32, dx: i32, dy: i32, halfWidth: i32, halfHeight: i32): i32 {
  return <i32>max(entryAlong(x, dx, halfWidth), entryAlong(y, dy, halfHeight));
}
