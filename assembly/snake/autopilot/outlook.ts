// What the board that a path leaves will cost from then on. The weights were tuned on 20×20 and 30×30.

import { Chart, NEVER } from "./chart";

/** The cost of one step. */
export const STEP: i64 = 256;
/** A board on which the head cannot get back to its tail costs at least this, and the less room it has the more. */
export const TRAPPED: i64 = 1 << 50;
const TRAPPED_CELL: i64 = 1 << 30;
/** The body stays for several meals, so the way to the next food counts more than once. */
const DISTANCE_WEIGHT: i64 = 2 * STEP;
const ROUGHNESS_WEIGHT: i64 = (5 * STEP) / 2;

function ticksCovered(opens: usize, before: v128, most: v128): v128 {
  return i32x4.min_s(i32x4.max_s(i32x4.sub(v128.load(opens), before), i32x4.splat(0)), most);
}

/**
 * The sum, over all neighbours, of the difference between the times at which they come free. It is low when the body
 * is folded against itself, so that the tail frees whole areas and not long corridors.
 */
function roughness(chart: Chart, now: i32): i64 {
  const before = i32x4.splat(now - 1);
  const most = i32x4.splat(chart.length + 1);
  const row = (<usize>chart.stride) << 2;
  const end = chart.opens.address(chart.size - chart.stride);
  let sums = i32x4.splat(0);
  for (let at = chart.opens.address(0); at < end; at += 16) {
    const here = inline.always(ticksCovered(at, before, most));
    sums = i32x4.add(sums, i32x4.abs(i32x4.sub(here, inline.always(ticksCovered(at + 4, before, most)))));
    sums = i32x4.add(sums, i32x4.abs(i32x4.sub(here, inline.always(ticksCovered(at + row, before, most)))));
  }
  const pairs = i64x2.add(i64x2.extend_low_i32x4_u(sums), i64x2.extend_high_i32x4_u(sums));
  return i64x2.extract_lane(pairs, 0) + i64x2.extract_lane(pairs, 1);
}

/** The cost of reaching the next food, or `TRAPPED` and more. */
function spread(chart: Chart, head: i32, now: i32, room: i32): i64 {
  // In this copy a cell closes once it is queued, so that one test does for both.
  const opens = chart.scratch;
  memory.copy(opens.address(0), chart.opens.address(0), (<usize>chart.size) << 2);
  opens[head] = NEVER;
  const queue = chart.queue;
  const links = chart.links;
  const ways = chart.ways;
  queue[0] = head;
  let reached = 0;
  let total = 0;
  let tick = now;
  let next = 0;
  let end = 1;
  // Whatever is queued besides the head and the free cells is a cell that the tail has left in time: a way out.
  while (next < end && (reached < room || end === reached + 1)) {
    const reachedBefore = reached;
    for (const layerEnd = end; next < layerEnd; next++) {
      let link = queue[next] * 4;
      const lastLink = link + ways;
      do {
        const to = links[link];
        const opensAt = opens[to];
        if (opensAt > tick) continue;
        opens[to] = NEVER;
        queue[end++] = to;
        reached += i32(opensAt < now);
      } while (++link < lastLink);
    }
    total += (reached - reachedBefore) * (++tick - now);
  }
  if (end === reached + 1) return TRAPPED + <i64>(chart.size - reached) * TRAPPED_CELL;
  total += max(room - reached, 0) * (tick - now + (chart.length >> 1));
  return (DISTANCE_WEIGHT * total) / room;
}

/**
 * The cost of the board on which the head is at `head`, the cells that open at `now` or later are covered, and `room`
 * others are not. The next food may fall on any of those, so the mean time to reach them is what it will take.
 */
export function outlook(chart: Chart, head: i32, now: i32, room: i32): i64 {
  return room > 0 ? spread(chart, head, now, room) + (ROUGHNESS_WEIGHT * roughness(chart, now)) / chart.size : 0;
}
