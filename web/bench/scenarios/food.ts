import { LARGEST_SIDE } from "../../engine/snake/limits.ts";
import type { Scenario } from "../scenario.ts";
import { courseOf } from "../snake/course.ts";
import { endAndMiddle, entrantsOn } from "../snake/entrants.ts";

const FOODS = 16;
/** No food lies further ahead than there are free cells. */
const MOST_TICKS = 1 + (FOODS * (FOODS + 1)) / 2;
/** Above this a slow contender would take seconds over the ticks between the foods. */
const LARGEST_SLOW_SIDE = 512;

/** The last foods of a game, up to the win. The free cells lie between head and tail, in the last rows. */
export const food: Scenario<"food"> = {
  name: "food",
  unit: "food",
  sizes: [64, 512, 4096],
  largestSize: LARGEST_SIDE,
  entrants(side, contenders) {
    const length = side * side - FOODS - 1;
    const course = courseOf({ side, columns: false, tail: { x: 1, y: side - 4 }, length, food: true });
    const able = contenders.filter(({ slow }) => !slow || side <= LARGEST_SLOW_SIDE);
    return entrantsOn(course, able, async (player) => {
      await player.save();
      return {
        perform: async (times) => ({ ms: await player.replay(times, MOST_TICKS), units: times * FOODS }),
        outcome: () => endAndMiddle(player, FOODS),
      };
    });
  },
};
