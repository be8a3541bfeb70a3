// The core's generator and its rule for placing food, without which a baseline could not end on the same board.

import { specialise } from "../specialise.ts";
import { makeScan } from "./loops.ts";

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
