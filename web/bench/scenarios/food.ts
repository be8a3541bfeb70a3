import { LARGEST_SIDE } from "../../engine/snake/limits.ts";
import type { Entrant, Scenario } from "../scenario.ts";
import { openCore } from "../snake/core.ts";
import { type Course, courseOf } from "../snake/course.ts";
import { endAndMiddle, entrantsOn } from "../snake/entrants.ts";
import type { Contender } from "../snake/player.ts";

const SIZES = [64, 512, 4096];
const FOODS = 16;
/** No food lies further ahead than there are free cells. */
const MOST_TICKS = 1 + (FOODS * (FOODS + 1)) / 2;
/** Above this a slow contender would take seconds over the ticks between the foods. */
const LARGEST_SLOW_SIDE = 512;
/** So many free cells in a column reach beyond the rows round the tail, on all but the narrowest boards. */
const FAR_CELLS = 8;

/** Plays `ticks` again and again from the start of the course, in which `FOODS` foods are placed. */
function placing(course: Course, ticks: number, contenders: readonly Contender[]): Entrant[] {
  const able = contenders.filter(({ slow }) => !slow || course.side <= LARGEST_SLOW_SIDE);
  return entrantsOn(course, able, async (player) => {
    await player.save();
    return {
      async perform(times) {
        const start = performance.now();
        const ms = await player.replay(times, ticks);
        return { ms, untimedMs: Math.max(0, performance.now() - start - ms), units: times * FOODS };
      },
      outcome: () => endAndMiddle(player, FOODS),
    };
  });
}

function ticksToEat(course: Course, foods: number): number {
  const game = openCore(course);
  const first = game.tick;
  while (game.length < course.length + foods)
    game.run(course.lap.subarray(game.tick % course.lap.length).subarray(0, 1));
  const ticks = game.tick - first;
  game.dispose?.();
  return ticks;
}

/** The last foods of a game, up to the win. The free cells lie between head and tail, in the rows round the tail. */
export const food: Scenario<"food"> = {
  name: "food",
  unit: "food",
  sizes: SIZES,
  largestSize: LARGEST_SIDE,
  entrants(side, contenders) {
    const length = side * side - FOODS - 1;
    const course = courseOf({ side, columns: false, tail: { x: 1, y: side - 4 }, length, food: true });
    return placing(course, MOST_TICKS, contenders);
  },
};

/** Nearly the last foods. The free cells run up the foot of the first column, so each food counts from the top. */
export const count: Scenario<"count"> = {
  name: "count",
  unit: "food",
  sizes: SIZES,
  largestSize: LARGEST_SIDE,
  entrants(side, contenders) {
    const free = FOODS + FAR_CELLS;
    const tail = { x: 0, y: Math.max(0, side - free - 2) };
    const course = courseOf({ side, columns: false, tail, length: side * side - free, food: true });
    return placing(course, ticksToEat(course, FOODS), contenders);
  },
};
