// A batch under one rule, with more snakes or with planes, beside the plain batch. And one observation of a single game.

import { type BatchOptions, createBatch, createBots, createSnake } from "../../engine/index.ts";
import type { Scenario } from "../contender.ts";
import { WORDS } from "../core.ts";
import { type Trial, timed } from "../measure.ts";
import { checkSame, checkTicks } from "../workloads/checks.ts";
import { actionTape, SIDE, VISION } from "../workloads/crowds.ts";
import { SEED } from "../workloads/snake.ts";
import { GAMES } from "./crowds.ts";
import { plainTick } from "./one-snake.ts";

/** So many games have their last episode played again as a single game, which must agree. */
const WATCHED = 32;

type Variant = Omit<BatchOptions, "count">;

function openBatch(count: number, { rivals, observe, ...rules }: Variant): Trial {
  const board = { ...rules, width: SIDE, height: SIDE };
  const batch = createBatch({ ...board, count, vision: VISION, rivals, observe, seed: SEED });
  const { agents } = batch;
  const { ended, seeds, safeMoves, observations } = batch.results;
  const tape = actionTape(count * agents);
  const begun = new Float64Array(Math.min(WATCHED, count));
  let done = 0;

  function play(steps: number): void {
    for (const end = done + steps; done < end; ) {
      batch.step(tape[done++ % tape.length]);
      for (let i = 0; i < begun.length; i++) if (ended[i]) begun[i] = done;
    }
  }

  function checkEpisode(first: number, index: number): void {
    const game = createSnake({ ...board, seed: seeds[index] });
    const strengths = game.snakes.map((_, snake) => (snake > 0 ? rivals : undefined));
    const bots = createBots(game, strengths, { seed: game.seed });
    const agent = index * agents;
    for (let step = first; step < done; step++) {
      const moves = bots.moves();
      moves.set(tape[step % tape.length].subarray(agent, agent + agents));
      game.step(moves);
    }
    const [ticks, safe, seen] = [game.tick, game.safeMoves(), game.observe({ vision: VISION, observe })];
    bots.dispose();
    game.dispose();
    checkTicks(ticks, done - first);
    const ofBatch = WORDS.filter((_, move) => safeMoves[WORDS.length * agent + move]);
    checkSame(`the list of safe moves in game ${index}`, ofBatch.join(), safe.join());
    const view = observations.subarray(agent * seen.length, (agent + 1) * seen.length);
    checkSame(`the observation of game ${index}`, view.join(), seen.join());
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

function besidePlain<Name extends string>(name: Name, variant: Variant): Scenario<`batch-${Name}`> {
  return {
    name: `batch-${name}`,
    summary: `the batch with ${name}`,
    unit: "step",
    sizes: [GAMES],
    largestSize: GAMES,
    hasOwnSizes: true,
    cases: (games) => [
      { name: "core", open: () => openBatch(games, variant) },
      { name: "plain", yardstick: true, open: () => openBatch(games, {}) },
    ],
  };
}

const RULES = ["wrap", "sprint", "walls", "peaceful", "portals", "specials"] as const;

export const batchRules = [
  ...RULES.map((rule) => besidePlain(rule, { [rule]: true })),
  besidePlain("snakes", { snakes: 2 }),
  besidePlain("rivals", { snakes: 2, rivals: "hard" }),
  besidePlain("planes", { observe: "planes" }),
];

/** Two snakes take turns to look at the start of a duel, which a batch must show alike. */
function openObserving(side: number): Trial {
  const rules = { width: side, height: side, snakes: 2 };
  const batch = createBatch({ ...rules, count: 1, vision: VISION, seed: SEED });
  const game = createSnake({ ...rules, seed: batch.results.seeds[0] });
  const seen = [0, 1].map((snake) => game.observe({ vision: VISION, snake }));

  function look(calls: number): void {
    for (let i = 0; i < calls; i++) seen[i & 1] = game.observe({ vision: VISION, snake: i & 1 });
  }

  return {
    perform: (calls) => ({ ms: timed(() => look(calls)), units: calls }),
    outcome() {
      checkSame("the observations", seen.join(), batch.results.observations.join());
      return game.hash();
    },
    memory: () => ({}),
    close() {
      game.dispose();
      batch.dispose();
    },
  };
}

export const observe: Scenario<"observe"> = {
  name: "observe",
  summary: "game.observe, for a window of a duel",
  unit: "call",
  sizes: [SIDE],
  largestSize: SIDE,
  hasOwnSizes: true,
  cases: (side) => [{ name: "core", open: () => openObserving(side) }, plainTick()],
};
