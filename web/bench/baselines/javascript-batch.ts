// The core's way with plain games, on typed arrays: boards with a shared margin of wall, bodies that say which way they
// go on, and a new episode that undoes only the last one's cells. The board's size and the window's are built in.

import type { BatchResults } from "../../engine/batch/types.ts";
import { batchPlayer, type CrowdPlayer } from "../workloads/crowds.ts";
import { SEED } from "../workloads/snake.ts";
import { below, scramble } from "./grid.ts";
import { specialise } from "./specialise.ts";

interface Stepper {
  readonly results: BatchResults;
  step(actions: Uint8Array): void;
}

function makeBatch(count: number, firstSeed: number, draw: typeof below, mix: typeof scramble): Stepper {
  const [SIDE, STRIDE, BOARD, CORNER, WINDOW, BLOCK] = [20, 25, 625, 130, 121, 32];
  const [FOOD, DEADLY, WALL, TRUNK, HEAD, SEEN] = [3, 0x80, 0x81, 0x82, 0x85, 0x0f0f0f0f];
  const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1);
  const ALLOWED = Int32Array.of(0x01000101, 0x00010101, 0x01010100, 0x01010001);
  const TURNS = Uint8Array.from({ length: 32 }, (_, i) => ((i & 7) > 3 || (i & 7) === ((i >> 3) ^ 2) ? i >> 3 : i & 7));

  const cells = new Uint8Array(count * BOARD + CORNER + 4).fill(WALL);
  const cellWords = new DataView(cells.buffer);
  const seen = new DataView(new ArrayBuffer(count * WINDOW + 4));
  const lastSeen = new DataView(new ArrayBuffer(count * WINDOW + 4));
  const ints = (): Int32Array => new Int32Array(count);
  const words = (): Uint32Array => new Uint32Array(count);
  const [heads, tails, headings, foods, scores, births, safe] = [
    ints(),
    ints(),
    ints(),
    ints(),
    ints(),
    ints(),
    ints(),
  ];
  const [seeds, finalSeeds, finalScores, finalSteps, finalLengths] = [words(), words(), words(), words(), words()];
  const randoms = Array.from({ length: count }, () => new Int32Array(4));
  const rewards = new Float32Array(count);
  const terminated = new Uint8Array(count);
  const truncated = new Uint8Array(count);
  const ended = new Uint8Array(count);
  const finalWins = new Uint8Array(count);
  const episodes = ints().map((_, game) => game);
  const key = mix(~firstSeed);
  let clock = 0;

  function placeFood(game: number): void {
    const origin = CORNER + game * BOARD;
    let cell = origin - 1;
    for (let guesses = 8; guesses > 0 && cells[cell] !== 0; guesses--) {
      const x = draw(randoms[game], SIDE);
      cell = origin + draw(randoms[game], SIDE) * STRIDE + x;
    }
    if (cells[cell] !== 0) {
      let left = draw(randoms[game], SIDE * SIDE - 3 - scores[game]);
      for (cell = origin; cells[cell] !== 0 || left-- > 0; ) cell++;
    }
    cells[cell] = FOOD;
    foods[game] = cell;
  }

  function begin(game: number): void {
    const seed = mix(mix((episodes[game] + key) | 0) ^ key);
    episodes[game] += count;
    const head = CORNER + game * BOARD + 10 * STRIDE + 5;
    cells[head - 2] = (TRUNK + 0x10) & ~DEADLY;
    cells[head - 1] = TRUNK + 0x10;
    cells[head] = HEAD + 1;
    heads[game] = head;
    tails[game] = head - 2;
    headings[game] = 1;
    scores[game] = 0;
    births[game] = clock;
    seeds[game] = seed;
    for (let word = 0; word < 4; word++) randoms[game][word] = mix((seed + Math.imul(0x9e3779b9, word + 1)) | 0);
    placeFood(game);
  }

  function copyWindow(view: DataView, game: number): void {
    let from = heads[game] - CORNER;
    for (let to = game * WINDOW, row = 0; row < 11; row++, to += 11, from += STRIDE) {
      view.setInt32(to, cellWords.getInt32(from, true) & SEEN, true);
      view.setInt32(to + 4, cellWords.getInt32(from + 4, true) & SEEN, true);
      view.setInt32(to + 8, cellWords.getInt32(from + 8, true) & SEEN, true);
    }
  }

  function die(game: number): void {
    const head = heads[game];
    cells[head] = HEAD + headings[game];
    copyWindow(lastSeen, game);
    rewards[game] = -1;
    terminated[game] = 1;
    ended[game] = 1;
    finalWins[game] = 0;
    finalSeeds[game] = seeds[game];
    finalScores[game] = scores[game];
    finalSteps[game] = clock - births[game];
    finalLengths[game] = 3 + scores[game];
    for (let cell = tails[game]; cell !== head; ) {
      const next = cell + STEPS[(cells[cell] >> 4) & 3];
      cells[cell] = 0;
      cell = next;
    }
    cells[head] = 0;
    cells[foods[game]] = 0;
    begin(game);
  }

  /** Random play never fills the board, so there is no win to look for. */
  function move(first: number, end: number, actions: Uint8Array): void {
    for (let game = first; game < end; game++) {
      const heading = TURNS[(headings[game] << 3) | actions[game]];
      const head = heads[game];
      const target = head + STEPS[heading];
      const met = cells[target];
      headings[game] = heading;
      if (met >= DEADLY) {
        die(game);
        continue;
      }
      cells[head] = TRUNK + (heading << 4);
      heads[game] = target;
      if (met === FOOD) {
        rewards[game] = 1;
        scores[game]++;
        placeFood(game);
      } else {
        const tail = tails[game];
        const newTail = tail + STEPS[(cells[tail] >> 4) & 3];
        cells[tail] = 0;
        cells[newTail] &= ~DEADLY;
        tails[game] = newTail;
      }
      cells[target] = HEAD + heading;
    }
  }

  function show(first: number, end: number): void {
    for (let game = first; game < end; game++) {
      copyWindow(seen, game);
      const head = heads[game];
      const sides = (cells[head + 1] << 8) | (cells[head - 1] << 24);
      safe[game] = (~(sides | cells[head - STRIDE] | (cells[head + STRIDE] << 16)) >> 7) & ALLOWED[headings[game]];
    }
  }

  for (let game = 0; game < count; game++) {
    for (let y = 0, row = CORNER + game * BOARD; y < SIDE; y++, row += STRIDE) cells.fill(0, row, row + SIDE);
    begin(game);
  }
  show(0, count);

  const observations = new Uint8Array(seen.buffer, 0, count * WINDOW);
  const finalObservations = new Uint8Array(lastSeen.buffer, 0, count * WINDOW);
  const finals = { finalObservations, finalScores, finalSteps, finalLengths, finalSeeds, finalWins };
  // These never change in a plain batch.
  const [alive, health, msLeft] = [new Uint8Array(count).fill(1), new Uint8Array(count), words()];
  const constant = { alive, health, msLeft, finalHealth: health, finalMsLeft: msLeft };
  return {
    results: {
      observations,
      rewards,
      terminated,
      truncated,
      safeMoves: new Uint8Array(safe.buffer),
      seeds,
      ended,
      ...finals,
      ...constant,
    },
    step(actions): void {
      clock++;
      rewards.fill(0);
      terminated.fill(0);
      ended.fill(0);
      for (let first = 0; first < count; first += BLOCK) {
        move(first, Math.min(first + BLOCK, count), actions);
        show(first, Math.min(first + BLOCK, count));
      }
    },
  };
}

export function openJavascriptBatch(games: number): CrowdPlayer {
  return batchPlayer(games, specialise(makeBatch)(games, SEED, below, scramble));
}
