import { LARGEST_SIDE } from "../../engine/snake/limits.ts";
import type { Scenario } from "../scenario.ts";
import { halfFull } from "../snake/course.ts";
import { boardInWords, entrantsOn } from "../snake/entrants.ts";

/** A snapshot of a half-full board, and restoring it. */
export const snapshot: Scenario<"snapshot"> = {
  name: "snapshot",
  unit: "copy",
  sizes: [64, 512, 4096],
  largestSize: LARGEST_SIDE,
  entrants: (side, contenders) =>
    entrantsOn(halfFull(side), contenders, (player) => ({
      perform: async (times) => ({ ms: await player.copy(times), units: times }),
      async outcome() {
        // The timed copies change nothing, so this one has ticks to undo.
        await player.run(1);
        await player.save();
        await player.run(2);
        await player.replay(1, 1);
        return boardInWords(player);
      },
    })),
};
