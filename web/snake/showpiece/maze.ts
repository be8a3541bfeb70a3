import { Move } from "../../engine/index.ts";

/** How often a corridor runs straight on when it can, which makes the maze easier on the eye. */
const STRAIGHTNESS = 0.6;
const STEPS_PER_SLICE = 1 << 16;
const VISITED = 1 << 4;

/** Joins all blocks of a square into one tree. Each gets a bit for each `Move` that leads to a joined neighbour. */
function* growTree(side: number, random: () => number): Generator<void, Uint8Array> {
  // A frame of blocks that count as visited replaces bounds checks.
  const stride = side + 2;
  const blocks = new Uint8Array(stride * stride).fill(VISITED);
  for (let y = 1; y <= side; y++) blocks.fill(0, y * stride + 1, y * stride + 1 + side);
  const steps = [-stride, 1, stride, -1];
  const trail = new Uint8Array(side * side);
  let at = (side >> 1) * (stride + 1) + stride + 1;
  let depth = 0;
  blocks[at] = VISITED;
  for (let step = 1; depth >= 0; step++) {
    if (step % STEPS_PER_SLICE === 0) yield;
    const draw = random();
    let way = draw < STRAIGHTNESS ? trail[depth] : Math.floor(draw * 4096) & 3;
    const turn = Math.floor(draw * 1024) & 1 ? 1 : 3;
    let tried = 0;
    for (; tried < 4 && blocks[at + steps[way]] !== 0; tried++) way = (way + turn) & 3;
    if (tried === 4) {
      at -= steps[trail[depth--]];
      continue;
    }
    blocks[at] |= 1 << way;
    at += steps[way];
    blocks[at] = VISITED | (1 << (way ^ 2));
    trail[++depth] = way;
  }
  return blocks;
}

/**
 * The moves of one lap through every cell of a square board with an even side, from (0, 0) and first to the right:
 * the outline of a random tree of 2×2 blocks. It yields often, so that the caller can let frames through.
 */
export function* mazeLap(side: number, random: () => number = Math.random): Generator<void, Uint8Array> {
  const blocks = yield* growTree(side / 2, random);
  const stride = side / 2 + 2;
  const lap = new Uint8Array(side * side);
  // Clockwise round a block, each corner has one way out of it and one way on within it.
  const wayOut = [Move.up, Move.right, Move.left, Move.down];
  const wayOn = [Move.right, Move.down, Move.up, Move.left];
  for (let i = 0, x = 0, y = 0; i < lap.length; i++) {
    if (i % STEPS_PER_SLICE === 0) yield;
    const corner = (x & 1) | ((y & 1) << 1);
    const joined = blocks[((y >> 1) + 1) * stride + (x >> 1) + 1] & (1 << wayOut[corner]);
    const move = joined ? wayOut[corner] : wayOn[corner];
    lap[i] = move;
    if (move & 1) x += 2 - move;
    else y += move - 1;
  }
  return lap;
}
