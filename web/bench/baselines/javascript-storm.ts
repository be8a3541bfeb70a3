// The storm in JavaScript: the core's generator, fixed point and sweep, with two ways to find the bullets that meet.

import { timed } from "../measure.ts";
import { type CrowdPlayer, describeSides, type Side, type StormSetup } from "../workloads/crowds.ts";
import { specialise } from "./specialise.ts";

type Search = "grid" | "pairs";

/** One closure over typed arrays, which names nothing outside itself: see `specialise`. */
function makeStorm({ bullets, width, height, seed }: StormSetup, search: Search): { tick(): void; sides: Side[] } {
  const ONE = 1 << 16;
  const REACH_X = 8 * ONE;
  const REACH_Y = 20 * ONE;
  const SPEED = Math.floor((200 * ONE) / 60);
  const COLUMN_SHIFT = 21;
  const ROW_SHIFT = 22;
  // The friendly bullets come first in each array.
  const shots = (bullets - (bullets >> 1)) | 0;
  const count = bullets | 0;
  const x = new Int32Array(count);
  const y = new Int32Array(count);
  const dx = new Int32Array(count);
  const dy = new Int32Array(count).fill(-SPEED, 0, shots).fill(SPEED, shots);
  const spent = new Uint8Array(count).fill(1);
  const fieldRight = (width * ONE) | 0;
  const fieldBottom = (height * ONE) | 0;
  const columns = (fieldRight >> COLUMN_SHIFT) + 1;
  const rows = (fieldBottom >> ROW_SHIFT) + 1;
  const starts = new Int32Array(columns * rows + 1);
  const cells = new Int32Array(shots);
  /** x, y and index of each friendly bullet, sorted by cell. */
  const sorted = new Int32Array(shots * 3);
  const random = Int32Array.from([1, 2, 3, 4], (word) => {
    const input = (seed + Math.imul(0x9e3779b9, word)) | 0;
    const first = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return second ^ (second >>> 16);
  });

  const draw = (): number => {
    const b = random[1];
    const c = random[2] ^ random[0];
    const d = random[3] ^ b;
    random[0] ^= d;
    random[1] = b ^ c;
    random[2] = c ^ (b << 9);
    random[3] = (d << 11) | (d >>> 21);
    const product = Math.imul(b, 5);
    return Math.imul((product << 7) | (product >>> 25), 9);
  };

  const replaceSpent = (): void => {
    for (let i = 0; i < count; i++) {
      if (spent[i] === 0 && x[i] >>> 0 <= fieldRight && y[i] >>> 0 <= fieldBottom) continue;
      const place = draw();
      x[i] = Math.imul(place >>> 16, width);
      y[i] = Math.imul(place & 0xffff, height);
      spent[i] = 0;
    }
  };

  const cancelIfMet = (shot: number, hostile: number): void => {
    const gapX = (x[shot] - x[hostile]) | 0;
    const moveX = (dx[shot] - dx[hostile]) | 0;
    if (Math.min(gapX, gapX - moveX) >= REACH_X || Math.max(gapX, gapX - moveX) <= -REACH_X) return;
    const gapY = (y[shot] - y[hostile]) | 0;
    const moveY = (dy[shot] - dy[hostile]) | 0;
    if (Math.min(gapY, gapY - moveY) >= REACH_Y || Math.max(gapY, gapY - moveY) <= -REACH_Y) return;
    const slants = moveX !== 0 && moveY !== 0;
    if (slants && Math.abs(gapX * moveY - gapY * moveX) >= REACH_X * Math.abs(moveY) + REACH_Y * Math.abs(moveX))
      return;
    spent[shot] = 1;
    spent[hostile] = 1;
  };

  const checkEveryPair = (): void => {
    for (let hostile = shots; hostile < count; hostile++) for (let i = 0; i < shots; i++) cancelIfMet(i, hostile);
  };

  const columnOf = (at: number): number => Math.min(Math.max(at >> COLUMN_SHIFT, 0), columns - 1);
  const rowOf = (at: number): number => Math.min(Math.max(at >> ROW_SHIFT, 0), rows - 1);

  const sortByCell = (): void => {
    starts.fill(0);
    for (let i = 0; i < shots; i++) {
      const cell = Math.imul(rowOf(y[i]), columns) + columnOf(x[i]);
      cells[i] = cell;
      starts[cell]++;
    }
    for (let cell = 0, total = 0; cell < starts.length; cell++) {
      total = (total + starts[cell]) | 0;
      starts[cell] = total;
    }
    for (let i = 0; i < shots; i++) {
      const slot = Math.imul(--starts[cells[i]], 3);
      sorted[slot] = x[i];
      sorted[slot + 1] = y[i];
      sorted[slot + 2] = i;
    }
  };

  const checkNeighbours = (): void => {
    sortByCell();
    let leastDx = 0;
    let mostDx = 0;
    let leastDy = 0;
    let mostDy = 0;
    for (let i = 0; i < shots; i++) {
      if (dx[i] < leastDx) leastDx = dx[i];
      if (dx[i] > mostDx) mostDx = dx[i];
      if (dy[i] < leastDy) leastDy = dy[i];
      if (dy[i] > mostDy) mostDy = dy[i];
    }
    for (let i = shots; i < count; i++) {
      const left = (x[i] - REACH_X + Math.min(0, leastDx - dx[i])) | 0;
      const right = (x[i] + REACH_X + Math.max(0, mostDx - dx[i])) | 0;
      const top = (y[i] - REACH_Y + Math.min(0, leastDy - dy[i])) | 0;
      const bottom = (y[i] + REACH_Y + Math.max(0, mostDy - dy[i])) | 0;
      const firstColumn = columnOf(left);
      const pastColumn = columnOf(right) + 1;
      for (let row = rowOf(top), lastRow = rowOf(bottom); row <= lastRow; row++) {
        const cell = Math.imul(row, columns);
        const end = Math.imul(starts[cell + pastColumn], 3);
        for (let slot = Math.imul(starts[cell + firstColumn], 3); slot < end; slot += 3) {
          const atX = sorted[slot];
          const atY = sorted[slot + 1];
          // One branch for the four sides: a difference is negative if the bullet is beyond that side.
          if (((atX - left) | (right - atX) | (atY - top) | (bottom - atY)) >= 0) cancelIfMet(sorted[slot + 2], i);
        }
      }
    }
  };

  const tick = (): void => {
    for (let i = 0; i < count; i++) {
      x[i] += dx[i];
      y[i] += dy[i];
    }
    if (search === "grid") checkNeighbours();
    else checkEveryPair();
    replaceSpent();
  };

  const side = (from: number, to: number): Side => ({
    x: x.subarray(from, to),
    y: y.subarray(from, to),
    dx: dx.subarray(from, to),
    dy: dy.subarray(from, to),
  });
  replaceSpent();
  return { tick, sides: [side(0, shots), side(shots, count)] };
}

export function openJavascriptStorm(setup: StormSetup, search: Search): CrowdPlayer {
  const { tick, sides } = specialise(makeStorm)(setup, search);
  return {
    run: (ticks) =>
      timed(() => {
        for (let i = 0; i < ticks; i++) tick();
      }),
    describe: () => describeSides(sides),
    close(): void {},
  };
}
