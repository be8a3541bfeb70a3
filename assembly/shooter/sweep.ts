// Whether two things met at any moment of a tick. Each test takes one's centre as seen from the other: (x, y) where it
// ended the tick, and (dx, dy) how far it moved to get there. Touching edges do not meet.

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
