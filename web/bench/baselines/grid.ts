// The core's generator and its rule for placing food, without which a baseline could not end on the same board.

import { type Board, digestOf } from "../workloads/snake.ts";
import { specialise } from "./specialise.ts";

const EMPTY = 0;
/** The frame is made of this too, so that a full stretch of the grid is one value throughout. */
export const BODY = 2;
export const FOOD = 3;

const GOLDEN = 0x9e3779b9;
const BLOCK_BYTES = 64;
const NEAR_ROWS = 2;
const LEAST_GUESSES = 8;
const WORTH_GUESSING = 512;

export function scramble(input: number): number {
  let value = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** The four words of xoshiro128**. */
export function seedRandom(seed: number): Int32Array {
  return Int32Array.from([1, 2, 3, 4], (word) => scramble((seed + GOLDEN * word) | 0));
}

export function below(random: Int32Array, limit: number): number {
  const mask = -1 >>> Math.clz32((limit - 1) | 1);
  for (;;) {
    const b = random[1];
    const c = random[2] ^ random[0];
    const d = random[3] ^ b;
    random[0] ^= d;
    random[1] = b ^ c;
    random[2] = c ^ (b << 9);
    random[3] = (d << 11) | (d >>> 21);
    const fives = Math.imul(b, 5);
    const value = Math.imul((fives << 7) | (fives >>> 25), 9) & mask;
    if (value < limit) return value;
  }
}

/** A byte for each cell inside a frame, padded to whole blocks. */
export class Grid {
  readonly side: number;
  readonly stride: number;
  readonly cells: Uint8Array;
  readonly #nthFree: ReturnType<typeof makeScan>;

  constructor(side: number) {
    this.side = side;
    this.stride = side + 2;
    this.cells = new Uint8Array(Math.ceil(this.stride ** 2 / BLOCK_BYTES) * BLOCK_BYTES);
    this.#nthFree = specialise(makeScan)(this.cells);
    this.clear();
  }

  clear(): void {
    this.cells.fill(BODY);
    for (let y = 0; y < this.side; y++) this.cells.fill(EMPTY, this.at(0, y), this.at(this.side, y));
  }

  at(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  drawFreeCell(random: Int32Array, free: number, tail: number): number {
    const { side, cells } = this;
    const further = free < WORTH_GUESSING ? 0 : (side * side) >> 13;
    for (let guesses = LEAST_GUESSES + further; guesses > 0; guesses--) {
      const x = below(random, side);
      const cell = this.at(x, below(random, side));
      if (cells[cell] === EMPTY) return cell;
    }
    const index = below(random, free);
    // The core's short cut: if the rows round the tail hold every free cell, the rest need not be read.
    const blocks = cells.length / BLOCK_BYTES;
    const from = Math.max(Math.floor((tail - NEAR_ROWS * this.stride) / BLOCK_BYTES), 0);
    const to = Math.min(Math.ceil((tail + NEAR_ROWS * this.stride) / BLOCK_BYTES), blocks);
    return this.#nthFree(free - 1, from, to) < 0 ? this.#nthFree(index, 0, blocks) : this.#nthFree(index, from, to);
  }
}

/** A baseline's board. `head` is an index into the grid. */
export function boardOf(grid: Grid, head: number, tick: number): Board {
  const { cells, side, stride } = grid;
  return {
    tick,
    head: { x: (head % stride) - 1, y: Math.floor(head / stride) - 1 },
    digest: digestOf(cells.subarray(grid.at(0, 0)), side, stride),
  };
}

/**
 * Finds the n-th empty cell in a range of 64-byte blocks, or −1. It takes eight cells a word, which V8 keeps in a
 * register: that beats `indexOf`, 32-bit words and doubles. Body and food share the bit that it tests. Like the
 * core, it passes over a full stretch of 256 KiB by reading its four quarters side by side.
 */
function makeScan(cells: Uint8Array): (index: number, from: number, to: number) => number {
  const words = new BigInt64Array(cells.buffer);
  const isFull = (stretch: number): boolean => {
    for (let i = stretch, last = stretch + 8192; i < last; i += 4) {
      const first = words[i] & words[i + 1] & words[i + 2] & words[i + 3];
      const second = words[i + 8192] & words[i + 8193] & words[i + 8194] & words[i + 8195];
      const third = words[i + 16384] & words[i + 16385] & words[i + 16386] & words[i + 16387];
      const fourth = words[i + 24576] & words[i + 24577] & words[i + 24578] & words[i + 24579];
      if ((first & second & third & fourth) !== 0x0202020202020202n) return false;
    }
    return true;
  };
  return (index, from, to) => {
    let left = index;
    for (let i = from << 3, end = to << 3; i < end; ) {
      const last = Math.min(i + 32768, end);
      if (end - i >= 65536 && isFull(i)) i = last;
      for (; i < last; i += 8) {
        const all =
          words[i] &
          words[i + 1] &
          words[i + 2] &
          words[i + 3] &
          words[i + 4] &
          words[i + 5] &
          words[i + 6] &
          words[i + 7];
        if (all === 0x0202020202020202n) continue;
        for (let cell = i * 8, stop = cell + 64; cell < stop; cell++)
          if (cells[cell] === 0 && left-- === 0) return cell;
      }
    }
    return -1;
  };
}
