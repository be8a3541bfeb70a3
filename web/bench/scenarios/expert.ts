// The expert bot's thinking, in duels against `hard`.

import { createBots, createSnake } from "../../engine/index.ts";
import type { Scenario } from "../contender.ts";
import { type Trial, timed } from "../measure.ts";
import { SEED } from "../workloads/snake.ts";

const SIDE = 11;

function openDuels(side: number): Trial {
  const game = createSnake({ width: side, height: side, snakes: 2, seed: SEED });
  const expert = createBots(game, ["expert", undefined], { seed: SEED });
  const hard = createBots(game, [undefined, "hard"], { seed: SEED });
  return {
    perform(ticks) {
      let ms = 0;
      const allMs = timed(() => {
        for (let tick = 0; tick < ticks; tick++) {
          if (game.status !== "running") game.reset(game.seed + 1);
          const moves = hard.moves();
          ms += timed(() => moves.set(expert.moves().subarray(0, 1)));
          game.step(moves);
        }
      });
      return { ms, untimedMs: allMs - ms, units: ticks };
    },
    outcome: () => game.hash(),
    memory: () => ({}),
    close() {
      for (const owner of [expert, hard, game]) owner.dispose();
    },
  };
}

export const expert: Scenario<"expert"> = {
  name: "expert",
  summary: "a move of the expert bot in a duel",
  unit: "call",
  sizes: [SIDE],
  largestSize: SIDE,
  hasOwnSizes: true,
  cases: (side) => [{ name: "core", open: () => openDuels(side) }],
};
