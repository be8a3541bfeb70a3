import { createAutopilot, OuroError, type SnakeGame } from "../../web/engine/index.ts";
import { MOST_TICKS } from "../stretches.ts";

const LEAST_DEFAULT_TICKS = 100_000;

export function checkAlone({ snakes }: SnakeGame): void {
  if (snakes.length > 1)
    throw new OuroError(`--autopilot plays one snake, not ${snakes.length}; --bots steers several`);
}

/** A lap of the whole board for each cell, which is more than any win needs. */
export function usualLastTick({ width, height }: SnakeGame): number {
  return Math.min(Math.max((width * height) ** 2, LEAST_DEFAULT_TICKS), MOST_TICKS);
}

export function playByAutopilot(game: SnakeGame, lastTick: number = usualLastTick(game)): void {
  checkAlone(game);
  const pilot = createAutopilot(game);
  pilot.run(lastTick);
  pilot.dispose();
}
