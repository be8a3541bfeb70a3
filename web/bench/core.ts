// The core as a contender, through the package's own API. Only the count of its memory comes from behind that.

import { core } from "../engine/core.ts";
import { createBatch, createSnake, type SnakeGame, type SnakeOptions } from "../engine/index.ts";
import { bulletViews } from "../engine/shooter/read.ts";
import { Storm } from "../engine/shooter/storm.ts";
import { DIRECTIONS } from "../engine/snake/names.ts";
import type { Contender } from "./contender.ts";
import { timed } from "./measure.ts";
import { batchPlayer, type CrowdPlayer, describeSides, SIDE, type StormSetup, VISION } from "./workloads/crowds.ts";
import { digestOf, type Engine, playerOf, pointAfter, SEED, type Workload } from "./workloads/snake.ts";

// A copy, since V8 reads a frozen list slowly, and that would be timed as the core's.
export const WORDS = [...DIRECTIONS];

export function coreBytesInUse(): number {
  return core.bytesInUse() >>> 0;
}

function stepThrough(game: SnakeGame, moves: Uint8Array): number {
  const before = game.tick;
  for (let i = 0; i < moves.length; i++) game.step(WORDS[moves[i]]);
  return game.tick - before;
}

/** The snake starts coiled on its tail's cell, and is run out along the cycle. */
function createOnCycle(workload: Workload, rules: SnakeOptions = {}): SnakeGame {
  const { side, tail, length, lap } = workload;
  const game = createSnake({
    ...rules,
    width: side,
    height: side,
    border: false,
    seed: SEED,
    food: workload.food ? [pointAfter(workload, length)] : 0,
    snakes: [{ body: [tail], direction: WORDS[lap[0]], length }],
  });
  game.run(lap.subarray(0, length - 1));
  return game;
}

export function openCore(workload: Workload, rules?: SnakeOptions): Engine<Uint8Array> & { readonly game: SnakeGame } {
  const before = coreBytesInUse();
  const game = createOnCycle(workload, rules);
  return {
    game,
    get bytes() {
      return coreBytesInUse() - before;
    },
    get tick() {
      return game.tick;
    },
    run: (moves) => game.run(moves),
    stepThrough: (moves) => stepThrough(game, moves),
    snapshot: () => game.snapshot(),
    restore: (snapshot) => game.restore(snapshot),
    board: () => ({
      tick: game.tick,
      head: game.snakes[0].head,
      digest: digestOf(game.grid, workload.side, game.stride),
    }),
    dispose: () => game.dispose(),
  };
}

export function openCoreBatch(games: number): CrowdPlayer {
  // The baseline truncates no episode, and the repeating actions do send a few snakes round in circles.
  const maxSteps = 2 ** 32 - 1;
  return batchPlayer(
    games,
    createBatch({ count: games, width: SIDE, height: SIDE, vision: VISION, seed: SEED, maxSteps }),
  );
}

export function openCoreStorm({ bullets, seed }: StormSetup): CrowdPlayer {
  const storm = new Storm(bullets, seed);
  return {
    run: (ticks) => timed(() => storm.run(ticks)),
    describe: () => describeSides(bulletViews(storm)),
    close: () => storm.dispose(),
  };
}

export const coreContender: Contender = {
  name: "core",
  open: (workload) => playerOf(openCore(workload), workload),
  openBatch: openCoreBatch,
  openStorm: openCoreStorm,
};
