import { createSnake, type Direction, Move, type SnakeGame } from "../../../engine/index.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import { inSlices } from "../../slices.ts";

/** How often a corridor runs straight on when it can, which makes the maze easier on the eye. */
const STRAIGHTNESS = 0.6;
const STEPS_PER_SLICE = 1 << 16;
const VISITED = 1 << 4;
/** A power of two. A random number for each step would cost more than the step, so the draws come round again. */
const DRAWS = 1 << 16;

/** At `open * 4 + wish`: the way to take, where `open` has a bit for each `Move` that can be made. */
const CHOICES = Uint8Array.from({ length: 64 }, (_, index) => {
  // Sidestepping one way only would wind the corridors into spirals.
  const side = index & 1 ? 1 : 3;
  const ways = [0, side, -side, 2].map((turn) => (index + turn) & 3);
  return ways.find((way) => (index >> 2) & (1 << way)) ?? 0;
});

/** A depth-first walk that joins all blocks of a square into one tree. Its loops run slower inside a generator. */
class Tree {
  /** Each has a bit for each `Move` that leads to a joined neighbour. A visited frame replaces bounds checks. */
  readonly blocks: Uint8Array;
  readonly stride: number;
  readonly steps: Int32Array;
  readonly #trail: Uint8Array;
  /** Quarter turns from straight on. */
  readonly #turns: Uint8Array;
  readonly #random: () => number;
  #at: number;
  #depth = 0;

  constructor(side: number, random: () => number) {
    const stride = side + 2;
    this.stride = stride;
    this.steps = Int32Array.of(-stride, 1, stride, -1);
    this.blocks = new Uint8Array(stride * stride).fill(VISITED);
    for (let y = 1; y <= side; y++) this.blocks.fill(0, y * stride + 1, y * stride + 1 + side);
    this.#trail = new Uint8Array(side * side);
    this.#turns = new Uint8Array(DRAWS).map(() => (random() < STRAIGHTNESS ? 0 : random() * 4));
    this.#random = random;
    this.#at = ((side >> 1) + 1) * (stride + 1);
    this.blocks[this.#at] = VISITED;
  }

  /** One slice of the walk. False once the tree is whole. */
  grow(): boolean {
    const { blocks, stride, steps } = this;
    const [trail, turns] = [this.#trail, this.#turns];
    const firstDraw = (this.#random() * DRAWS) | 0;
    let at = this.#at;
    let depth = this.#depth;
    for (let step = 0; step < STEPS_PER_SLICE && depth >= 0; step++) {
      const taken =
        (blocks[at - stride] >> 4) |
        ((blocks[at + 1] >> 4) << 1) |
        ((blocks[at + stride] >> 4) << 2) |
        ((blocks[at - 1] >> 4) << 3);
      if (taken === 15) {
        at -= steps[trail[depth--]];
        continue;
      }
      const wish = (trail[depth] + turns[(firstDraw + step) & (DRAWS - 1)]) & 3;
      const way = CHOICES[(taken ^ 15) * 4 + wish];
      blocks[at] |= 1 << way;
      at += steps[way];
      blocks[at] = VISITED | (1 << (way ^ 2));
      trail[++depth] = way;
    }
    this.#at = at;
    this.#depth = depth;
    return depth >= 0;
  }
}

/**
 * Fills `lap` from `from` with a slice of the tree's outline. A place is a block × 4 + the corner, numbered as the
 * `Move` that leaves the block from it: clockwise from the top left. Returns the place reached.
 */
function trace({ blocks, steps }: Tree, lap: Uint8Array, from: number, place: number): number {
  let block = place >> 2;
  let corner = place & 3;
  for (let i = from, end = Math.min(lap.length, from + STEPS_PER_SLICE); i < end; i++) {
    // No branch, since none could be predicted.
    const leaves = (blocks[block] >> corner) & 1;
    lap[i] = (corner + 1 - leaves) & 3;
    block += steps[corner] & -leaves;
    corner = (corner + 1 + 2 * leaves) & 3;
  }
  return block * 4 + corner;
}

/**
 * The moves of one lap through every cell of a square board with an even side, from (0, 0) and first to the right:
 * the outline of a random tree of 2×2 blocks. It yields often, so that the caller can let frames through.
 */
function* mazeLap(side: number, random: () => number = Math.random): Generator<void, Uint8Array> {
  const tree = new Tree(side / 2, random);
  while (tree.grow()) yield;
  const lap = new Uint8Array(side * side);
  for (let from = 0, place = (tree.stride + 1) * 4 + Move.up; from < lap.length; from += STEPS_PER_SLICE) {
    place = trace(tree, lap, from, place);
    yield;
  }
  return lap;
}

const TICKS_PER_SLICE = 1 << 18;

/** A very long snake that laps a maze through every cell of its board, and so never dies. */
export class Race {
  readonly game: SnakeGame;
  readonly #lap: Uint8Array;

  /** A race whose snake is fully out of its coil, made without holding up the page. */
  static async prepare(side: number, length: number, food: number): Promise<Race> {
    const race = new Race(await inSlices(mazeLap(side)), side, length, food);
    await inSlices(race.#uncoil(length));
    return race;
  }

  private constructor(lap: Uint8Array, side: number, length: number, food: number) {
    this.#lap = lap;
    this.game = createSnake({
      width: side,
      height: side,
      food,
      snakes: [{ body: [{ x: 0, y: 0 }], direction: "right", length }],
    });
  }

  *#uncoil(length: number): Generator<void, void> {
    while (this.game.tick < length && this.game.status === "running") {
      this.run(Math.min(TICKS_PER_SLICE, length - this.game.tick));
      yield;
    }
  }

  get nextMove(): Direction {
    return DIRECTIONS[this.#lap[this.game.tick % this.#lap.length]];
  }

  /** Plays up to `ticks`, stopping at the end of a lap, and returns how many. */
  run(ticks: number): number {
    const from = this.game.tick % this.#lap.length;
    return this.game.run(this.#lap.subarray(from, from + ticks));
  }
}
