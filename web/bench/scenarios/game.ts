import type { Scenario } from "../scenario.ts";
import { openCore } from "../snake/core.ts";
import { type Course, courseOf } from "../snake/course.ts";
import { endAndMiddle, entrantsOn } from "../snake/entrants.ts";

/** Above this a slow contender would take many seconds over one game, and plays only the start of it. */
const LARGEST_SLOW_GAME = 32;

function ticksToWin(course: Course): number {
  const game = openCore(course);
  while (game.run(course.lap) > 0);
  const { tick } = game;
  game.dispose?.();
  return tick;
}

/** A whole game along the cycle, from one cell to the win. Its ticks grow with the fourth power of the side. */
export const game: Scenario<"game"> = {
  name: "game",
  unit: "tick",
  sizes: [16, 32, 64],
  largestSize: 128,
  entrants(side, contenders) {
    const course = courseOf({ side, columns: false, tail: { x: 0, y: 0 }, length: 1, food: true });
    const whole = ticksToWin(course);
    return entrantsOn(course, contenders, async (player) => {
      await player.save();
      let ticks = 0;
      return {
        async perform(amount) {
          ticks = Math.min(amount, whole);
          const games = Math.floor(amount / ticks);
          return { ms: await player.replay(games, ticks), units: games * ticks, partial: ticks < whole };
        },
        outcome: () => endAndMiddle(player, ticks >> 1),
      };
    }).map((entrant) => ({ ...entrant, leastAmount: entrant.slow && side > LARGEST_SLOW_GAME ? 1 : whole }));
  },
};
