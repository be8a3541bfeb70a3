import type { SnakeOptions, SnakeStart } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { specialKinds } from "../../../engine/snake/foods.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import { hasTwist } from "../../../engine/snake/presets.ts";
import type { SnakeRules } from "../../../engine/snake/rules.ts";
import { scatter } from "../../../paint/motion.ts";

/** Each snake starts in a plot of its own. An odd number a side leaves one in the middle. */
const PLOTS = 17;
const PLOT = 18;
const VERGE = 4;
const ARENA = { arena: true, width: PLOTS * PLOT, height: PLOTS * PLOT, tickMs: 120 };
const APPLES = 1200;
const SECONDS = 180;

/** The player has the middle plot. */
function starts(): SnakeStart[] {
  const count = PLOTS * PLOTS;
  return Array.from({ length: count }, (_, snake) => {
    const plot = (snake + (count >> 1)) % count;
    const within = (axis: number): number => VERGE + Math.floor(scatter(plot, axis) * (PLOT - 2 * VERGE));
    const head = { x: (plot % PLOTS) * PLOT + within(0), y: Math.floor(plot / PLOTS) * PLOT + within(1) };
    return { body: [head], direction: DIRECTIONS[Math.floor(scatter(plot, 2) * 4)], length: 3 };
  });
}

export function arenaOptions(rules: SnakeRules): SnakeOptions {
  // With hundreds eating, a food that changes everyone's speed would never wear off.
  const specials = specialKinds(rules.specials).filter((kind) => kind !== "fast" && kind !== "slow");
  const food = rules.food === 0 ? 0 : hasTwist(rules) ? LIMITS.snake.twistedApples : APPLES;
  return { sprint: SECONDS, ...rules, ...ARENA, food, specials: specials.length > 0 && specials, snakes: starts() };
}
