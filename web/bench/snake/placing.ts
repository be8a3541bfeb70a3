// The core's generator and its rule for placing food, without which a baseline could not end on the same board.

export const EMPTY = 0;
/** The frame is made of this too, so that a full stretch of the grid is one value throughout. */
export const BODY = 2;
export const FOOD = 3;

const GOLDEN = 0x9e3779b9;
const BLOCK_BYTES = 64;

function scramble(input: number): number {
  let value = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** The four words of xoshiro128**. */
export function seedRandom(seed: number): Int32Array {
  return Int32Array.from([1, 2, 3, 4], (word) => scramble((seed + GOLDEN * word) | 0));
}

function below(random: Int32Array, limit: number): number {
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
  readonly #eights: BigInt64Array;

  constructor(side: number) {
    this.side = side;
    this.stride = side + 2;
    this.cells = new Uint8Array(Math.ceil(this.stride ** 2 / BLOCK_BYTES) * BLOCK_BYTES);
    this.#eights = new BigInt64Array(this.cells.buffer);
    this.clear();
  }

  clear(): void {
    this.cells.fill(BODY);
    for (let y = 0; y < this.side; y++) this.cells.fill(EMPTY, this.at(0, y), this.at(this.side, y));
  }

  at(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  drawFreeCell(random: Int32Array, free: number): number {
    const { side, cells } = this;
    for (let guesses = 8 + ((side * side) >> 13); guesses > 0; guesses--) {
      const x = below(random, side);
      const cell = this.at(x, below(random, side));
      if (cells[cell] === EMPTY) return cell;
    }
    return this.#nthFree(below(random, free));
  }

  /** Takes eight cells a word, which V8 keeps in a register. That beats `indexOf`, 32-bit words and doubles. */
  #nthFree(index: number): number {
    const cells = this.cells;
    const eights = this.#eights;
    let left = index;
    for (let i = 0; i < eights.length; i += 8) {
      const all =
        eights[i] &
        eights[i + 1] &
        eights[i + 2] &
        eights[i + 3] &
        eights[i + 4] &
        eights[i + 5] &
        eights[i + 6] &
        eights[i + 7];
      // BODY and FOOD share this bit.
      if (all === 0x0202020202020202n) continue;
      for (let cell = i * 8, end = cell + BLOCK_BYTES; cell < end; cell++)
        if (cells[cell] === EMPTY && left-- === 0) return cell;
    }
    throw new Error("the grid has fewer free cells than were counted");
  }
}
