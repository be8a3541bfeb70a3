import { openCoreBatch } from "../batch/core.ts";
import type { BatchPlayer } from "../batch/player.ts";
import type { Awaitable, Entrant, Scenario } from "../scenario.ts";

const GAMES = 1024;

function entrant(name: Entrant["name"], games: number, open: () => Awaitable<BatchPlayer>): Entrant {
  return {
    name,
    async open() {
      const { run, describe, close } = await open();
      return {
        perform: async (steps) => ({ ms: await run(steps), units: steps * games }),
        outcome: describe,
        memory: () => ({}),
        close,
      };
    },
  };
}

/** Small games under random actions, with a window round each head and a new episode on each death. */
export const batch: Scenario<"batch"> = {
  name: "batch",
  unit: "step",
  sizes: [GAMES],
  largestSize: GAMES,
  hasOwnSizes: true,
  entrants: (games, contenders) => [
    entrant("core", games, () => openCoreBatch(games)),
    ...contenders.flatMap(({ name, openBatch, threads = 1 }) =>
      openBatch ? [entrant(name, games * threads, () => openBatch(games))] : [],
    ),
  ],
};
