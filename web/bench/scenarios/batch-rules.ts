// A batch under one rule, beside the plain batch.

import { createBatch, createSnake, type SnakeRules } from "../../engine/index.ts";
import type { Scenario } from "../contender.ts";
import { WORDS } from "../core.ts";
import { type Trial, timed } from "../measure.ts";
import { checkSame, checkTicks } from "../workloads/checks.ts";
import { actionTape, SIDE, VISION } from "../workloads/crowds.ts";
import { SEED } from "../workloads/snake.ts";
import { GAMES } from "./crowds.ts";

/** So many games have their last episode played again as a single game, which must agree. */
const WATCHED = 32;

function openBatch(count: number, rules: SnakeRules): Trial {
  const board = { ...rules, width: SIDE, height: SIDE };
  const batch = createBatch({ ...board, count, vision: VISION, seed: SEED });
  const { terminated, truncated, seeds, safeMoves } = batch.results;
  const tape = actionTape(count);
  const begun = new Float64Array(Math.min(WATCHED, count));
  let done = 0;

  function play(steps: number): void {
    for (const end = done + steps; done < end; ) {
      batch.step(tape[done++ % tape.length]);
      for (let i = 0; i < begun.length; i++) if (terminated[i] | truncated[i]) begun[i] = done;
    }
  }

  function checkEpisode(first: number, index: number): void {
    const game = createSnake({ ...board, seed: seeds[index] });
    const ticks = game.run(Uint8Array.from({ length: done - first }, (_, i) => tape[(first + i) % tape.length][index]));
    const safe = game.safeMoves();
    game.dispose();
    checkTicks(ticks, done - first);
    const ofBatch = WORDS.filter((_, move) => safeMoves[WORDS.length * index + move]);
    checkSame(`the list of safe moves in game ${index}`, ofBatch.join(), safe.join());
  }

  return {
    perform: (steps) => ({ ms: timed(() => play(steps)), units: steps * count }),
    outcome() {
      begun.forEach(checkEpisode);
      return `step ${done}`;
    },
    memory: () => ({}),
    close: () => batch.dispose(),
  };
}

const RULES = ["wrap", "sprint", "walls", "peaceful", "portals", "specials"] as const;

export const batchRules = RULES.map(
  (rule): Scenario<`batch-${typeof rule}`> => ({
    name: `batch-${rule}`,
    summary: `the batch with ${rule}`,
    unit: "step",
    sizes: [GAMES],
    largestSize: GAMES,
    hasOwnSizes: true,
    cases: (games) => [
      { name: "core", open: () => openBatch(games, { [rule]: true }) },
      { name: "plain", yardstick: true, open: () => openBatch(games, {}) },
    ],
  }),
);
