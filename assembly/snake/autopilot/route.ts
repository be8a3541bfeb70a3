import { Chart } from "./chart";

export const NO_ROUTE = -1;
const CONTACT_MERIT = 2;
const TURN_MERIT = 2;

/**
 * Finds a quickest way from `start`, where the head is at tick `now`, to a cell whose mark is at least `leastMark`. It
 * counts on the tail moving meanwhile. Of equally quick ways it takes the one that clings most to bodies and walls.
 * Writes the cell of each later tick to `chart.trial`, and returns the tick of arrival or `NO_ROUTE`.
 */
export function route(chart: Chart, start: i32, now: i32, leastMark: i32): i32 {
  const opens = chart.opens;
  const seenIn = chart.seenIn;
  const arrival = chart.arrival;
  const merits = chart.scratch;
  const queue = chart.queue;
  const stride = chart.stride;
  const ways = chart.ways;
  const search = ++chart.search;
  queue[0] = start;
  seenIn[start] = search;
  arrival[start] = now;
  merits[start] = 0;
  for (let next = 0, end = 1; next < end; next++) {
    let cell = queue[next];
    const tick = arrival[cell] + 1;
    if (chart.marks[cell] >= leastMark) {
      for (let back = tick - 1; back > now; back--) {
        chart.trial[back] = cell;
        cell = chart.cameFrom[cell];
      }
      return tick - 1;
    }
    const beside = i32(opens[cell - 1] > tick) + i32(opens[cell + 1] > tick);
    const contacts = beside + i32(opens[cell - stride] > tick) + i32(opens[cell + stride] > tick);
    const meritHere = merits[cell] + contacts * CONTACT_MERIT + chart.appeal[cell];
    for (let way = 0; way < ways; way++) {
      const to = chart.links[cell * 4 + way];
      if (opens[to] > tick) continue;
      const merit = way === 0 && ways === 2 ? meritHere + TURN_MERIT : meritHere;
      if (seenIn[to] !== search) {
        seenIn[to] = search;
        arrival[to] = tick;
        queue[end++] = to;
      } else if (arrival[to] !== tick || merit <= merits[to]) continue;
      merits[to] = merit;
      chart.cameFrom[to] = cell;
    }
  }
  return NO_ROUTE;
}
