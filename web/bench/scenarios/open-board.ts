// Calls whose cost must follow what is on the board, not its area: a large open board beside a small one.

import { createSnake, type SnakeGame } from "../../engine/index.ts";
import { BOARDS, type Scenario } from "../contender.ts";
import { type Trial, timed } from "../measure.ts";
import { checkSame } from "../workloads/checks.ts";
import { SEED } from "../workloads/snake.ts";

export const SMALL_SIDE = 64;

/** Makes the call so many times on a new game, and returns the hash that came of it, which must be a new game's. */
type Calls = (game: SnakeGame, times: number) => () => string;

function openCalls(side: number, calls: Calls): Trial {
  const game = createSnake({ width: side, height: side, seed: SEED });
  const first = game.hash();
  let hashAfter = (): string => "none";
  return {
    perform(times) {
      const ms = timed(() => {
        hashAfter = calls(game, times);
      });
      return { ms, units: times };
    },
    outcome() {
      checkSame("the hash", hashAfter(), first);
      return first;
    },
    memory: () => ({}),
    close: () => game.dispose(),
  };
}

function onOpenBoard<Name extends string>(name: Name, summary: string, calls: Calls): Scenario<Name> {
  return {
    name,
    summary,
    unit: "call",
    ...BOARDS,
    sizes: [4096],
    cases: (side) => [
      { name: "core", open: () => openCalls(side, calls) },
      { name: "small", yardstick: true, open: () => openCalls(SMALL_SIDE, calls) },
    ],
  };
}

export const hash = onOpenBoard("hash", "the hash of an open board", (game, times) => {
  let last = "";
  for (let i = 0; i < times; i++) last = game.hash();
  return () => last;
});

export const reset = onOpenBoard("reset", "a tick and a reset on an open board", (game, times) => {
  for (let i = 0; i < times; i++) {
    game.step();
    game.reset();
  }
  return () => game.hash();
});

export const save = onOpenBoard("save", "a snapshot of an open board", (game, times) => {
  let last: Uint8Array = new Uint8Array();
  for (let i = 0; i < times; i++) last = game.snapshot();
  return () => {
    game.step();
    game.restore(last);
    return game.hash();
  };
});
