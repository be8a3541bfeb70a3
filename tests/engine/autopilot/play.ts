import { createAutopilot, createSnake } from "../../../web/engine/index.ts";

/** Plays one game by the autopilot, from `classic`'s start unless told otherwise. */
export function play(options, ticks = 1_000_000) {
  const game = createSnake({ preset: options.level ? undefined : "classic", seed: 1, ...options });
  const pilot = createAutopilot(game);
  pilot.run(ticks);
  const result = { status: game.status, tick: game.tick, length: game.snakes[0].length, hash: game.hash() };
  pilot.dispose();
  game.dispose();
  return result;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, i) => from + i);
}

/** The options of the games that were not won. */
export function notWon(games, ticks?: number) {
  return games.filter((options) => play(options, ticks).status !== "won");
}
