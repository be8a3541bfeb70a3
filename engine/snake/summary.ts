// A game for `JSON.stringify` and `console.log`, which see none of its getters by themselves.

import { OuroError } from "../error.ts";
import type { SnakeEffect, SnakeGame } from "./types.ts";

const LARGEST_LOGGED_SIDE = 100;
const MOST_LOGGED_SNAKES = 10;

type Numbers = "status" | "tick" | "tickMs" | "score" | "seed" | "width" | "height" | "wrap";
export type Summary = Pick<SnakeGame, Numbers | "winner" | "goal" | "msLeft" | "snakes"> & { effects: SnakeEffect[] };

/** Nothing that grows with the board. */
export function summaryOf(game: SnakeGame): Summary {
  const { status, tick, tickMs, score, seed, width, height, wrap, winner, goal, msLeft, snakes } = game;
  const effects = game.effects();
  return { status, tick, tickMs, score, seed, width, height, wrap, winner, goal, msLeft, snakes, effects };
}

function linesOf(game: SnakeGame): string[] {
  const { width, height, seed, tick, status, winner, snakes } = game;
  const lines = [`SnakeGame ${width}×${height}, seed ${seed}, tick ${tick}: ${status}`];
  for (const [index, { length, score, head, direction, cause }] of snakes.slice(0, MOST_LOGGED_SNAKES).entries()) {
    const state = `${cause ? `dead (${cause})` : `heading ${direction}`}${index === winner ? ", the winner" : ""}`;
    lines.push(`snake ${index}: length ${length}, score ${score}, at (${head.x}, ${head.y}), ${state}`);
  }
  if (snakes.length > MOST_LOGGED_SNAKES) lines.push(`and ${snakes.length - MOST_LOGGED_SNAKES} more`);
  if (Math.max(width, height) <= LARGEST_LOGGED_SIDE) lines.push(game.toString());
  return lines;
}

/** Logging must not throw, even for a game that was disposed of. */
export function describeGame(game: SnakeGame): string {
  try {
    return linesOf(game).join("\n");
  } catch (error) {
    if (error instanceof OuroError) return `SnakeGame (${error.message})`;
    throw error;
  }
}
