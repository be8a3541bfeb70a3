import { LARGEST_STORM, stormField } from "../../engine/shooter/storm.ts";
import type { Awaitable, Entrant, Scenario } from "../scenario.ts";
import { openCoreStorm } from "../storm/core.ts";
import { openJavascriptStorm } from "../storm/javascript.ts";
import type { StormPlayer } from "../storm/player.ts";

const SEED = 1;
/** Above this, checking every pair takes seconds a tick. */
const MOST_BULLETS_IN_PAIRS = 10_000;

function entrant(name: Entrant["name"], open: () => Awaitable<StormPlayer>, slow = false): Entrant {
  return {
    name,
    slow,
    async open() {
      const { run, describe, close } = await open();
      return {
        perform: async (ticks) => ({ ms: await run(ticks), units: ticks }),
        outcome: describe,
        memory: () => ({}),
        close,
      };
    },
  };
}

/** Opposing bullets that cancel as in the shooter's `original`, and are replaced as they go. */
export const storm: Scenario<"storm"> = {
  name: "storm",
  unit: "tick",
  sizes: [1000, 10_000, 100_000],
  largestSize: LARGEST_STORM,
  hasOwnSizes: true,
  entrants(bullets, contenders) {
    const sky = { bullets, ...stormField(bullets), seed: SEED };
    return [
      entrant("core", () => openCoreStorm(sky)),
      ...contenders.flatMap(({ name, openStorm }) => (openStorm ? [entrant(name, () => openStorm(sky))] : [])),
      ...(bullets <= MOST_BULLETS_IN_PAIRS ? [entrant("pairs", () => openJavascriptStorm(sky, "pairs"), true)] : []),
    ];
  },
};
