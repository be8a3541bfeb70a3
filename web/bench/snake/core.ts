// The core, through the package's own API. Only the count of its memory comes from behind that.

import { core } from "../../engine/core.ts";
import { createSnake, type SnakeGame } from "../../engine/index.ts";
import { DIRECTIONS } from "../../engine/snake/names.ts";
import { digestOf } from "./board.ts";
import { type Course, firstFood, SEED } from "./course.ts";
import { type Contender, type Engine, playerOf } from "./player.ts";

// A copy, since V8 reads a frozen list slowly, and that would be timed as the core's.
const WORDS = [...DIRECTIONS];

export function coreBytesInUse(): number {
  return core.bytesInUse() >>> 0;
}

function stepThrough(game: SnakeGame, moves: Uint8Array): number {
  const before = game.tick;
  for (let i = 0; i < moves.length; i++) game.step(WORDS[moves[i]]);
  return game.tick - before;
}

/** The snake starts coiled on its tail's cell, and is run out along the course. */
export function openCore(course: Course): Engine<Uint8Array> & { readonly length: number } {
  const { side, tail, length, lap } = course;
  const before = coreBytesInUse();
  const game = createSnake({
    width: side,
    height: side,
    border: false,
    seed: SEED,
    food: course.food ? [firstFood(course)] : 0,
    snakes: [{ body: [tail], direction: WORDS[lap[0]], length }],
  });
  game.run(lap.subarray(0, length - 1));
  return {
    get bytes() {
      return coreBytesInUse() - before;
    },
    get tick() {
      return game.tick;
    },
    get length() {
      return game.snakes[0].length;
    },
    run: (moves) => game.run(moves),
    stepThrough: (moves) => stepThrough(game, moves),
    snapshot: () => game.snapshot(),
    restore: (snapshot) => game.restore(snapshot),
    board: () => ({ tick: game.tick, head: game.snakes[0].head, digest: digestOf(game.grid, side, game.stride) }),
    dispose: () => game.dispose(),
  };
}

export const coreContender: Contender = { name: "core", open: (course) => playerOf(openCore(course), course) };
