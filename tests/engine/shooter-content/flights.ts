import { createShooterPilot } from "../../../docs/examples/shooter-pilot.ts";
import { createShooter } from "../../../web/engine/index.ts";

/** An hour of play: a game that needs more has stalled. */
const MOST_TICKS = 216_000;

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Plays until the game ends or `watch`, called after every tick, returns true. */
export function fly(game, watch = () => false, pilot = createShooterPilot(game)) {
  while (game.status === "running") {
    if (game.tick === MOST_TICKS) throw new Error(`The game has stalled in the act "${game.act}".`);
    game.step(pilot.next());
    if (watch(game)) break;
  }
  return game;
}

export const IDLE = { next: () => 0 };

/** One stage from a fresh start, without a continue. */
export function attempt(options, pilot) {
  const game = createShooter(options);
  let livesLost = 0;
  const watch = () => {
    for (const { type } of game.events()) if (type === "life-lost") livesLost++;
    return game.act === "clear" || game.act === "continue";
  };
  fly(game, watch, pilot);
  const result = { cleared: game.act === "clear", livesLost, seconds: game.tick / 60 };
  game.dispose();
  return result;
}
