// The scenarios that make games and dispose of them.

import { createSnake, type SnakeOptions } from "../../engine/index.ts";
import type { Scenario } from "../contender.ts";
import { BOARDS, LARGEST_FULL_SIDE } from "../contender.ts";
import { coreBytesInUse } from "../core.ts";
import { type BenchCase, ROUNDS, timed } from "../measure.ts";
import { SEED } from "../workloads/snake.ts";

/** The core alone, making games and disposing of them. Each has a snake as long as its board, which takes the most. */
function creationCase(side: number, leastAmount = 1): BenchCase {
  const options: SnakeOptions = {
    width: side,
    height: side,
    border: false,
    seed: SEED,
    snakes: [{ body: [{ x: 0, y: 0 }], direction: "right", length: side * side }],
  };
  return {
    name: "core",
    leastAmount,
    open() {
      const before = coreBytesInUse();
      const game = createSnake(options);
      const bytesPerCell = (coreBytesInUse() - before) / (side * side);
      game.dispose();
      return {
        perform: (games) => ({
          ms: timed(() => {
            for (let i = 0; i < games; i++) createSnake(options).dispose();
          }),
          units: games,
        }),
        outcome: () => "no game",
        memory: () => ({ bytesPerCell, lostBytes: coreBytesInUse() - before }),
        close() {},
      };
    },
  };
}

/** The most memory that a game takes, and the time to make it and dispose of it. */
export const memory: Scenario<"memory"> = {
  name: "memory",
  summary: "making a game with the longest snake",
  unit: "game",
  ...BOARDS,
  largestSize: LARGEST_FULL_SIDE,
  cases: (side) => [creationCase(side)],
};

const GAMES = 1_000_000;

/** The memory lost over a million games made and disposed of. */
export const leak: Scenario<"leak"> = {
  name: "leak",
  summary: "a million games made and disposed of",
  unit: "game",
  sizes: [16],
  largestSize: 64,
  onRequest: true,
  cases: (side) => [creationCase(side, Math.ceil(GAMES / ROUNDS))],
};
