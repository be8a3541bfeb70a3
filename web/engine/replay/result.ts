import type { AnyGame } from "../games.ts";

/** How a game of several snakes stands. One that is not over has no winner, and is no draw either. */
export interface RoundResult {
  readonly winner: number | undefined;
  readonly isDraw: boolean;
  /** By snake. */
  readonly scores: readonly number[];
}

/** Undefined for a game that is played alone. */
export function roundResultOf(game: AnyGame): RoundResult | undefined {
  if (game.kind !== "snake" || game.snakes.length === 1) return undefined;
  const { winner, status, snakes } = game;
  return { winner, isDraw: winner === undefined && status !== "running", scores: snakes.map(({ score }) => score) };
}
