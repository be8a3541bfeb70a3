// What a game has earned towards a record. Live play, a resumed game and a replay all ask here.

import type { Game } from "./game.ts";

/** Whether the record is a peak that the game does not keep, so that `recordScore` has to see every tick. */
export function needsEveryTick(options: object): boolean {
  return "arena" in options && options.arena === true;
}

/**
 * The score as it stands, or the highest so far where a death or a continue takes it away.
 * `before` is what this returned after the tick before.
 */
export function recordScore(game: Game & { readonly highScore?: number }, before: number): number {
  return game.highScore ?? (needsEveryTick(game.options) ? Math.max(before, game.score) : game.score);
}
