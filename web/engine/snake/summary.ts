// A game for `console.log`.

import { OuroError } from "../error.ts";
import { hasSmallBoard } from "./picture.ts";
import type { SnakeGame } from "./types.ts";

const MOST_LOGGED_SNAKES = 10;

function linesOf(game: SnakeGame): string[] {
  const { width, height, seed, tick, status, winner, snakes } = game;
  const lines = [`SnakeGame ${width}×${height}, seed ${seed}, tick ${tick}: ${status}`];
  for (const [index, { length, score, head, direction, cause }] of snakes.slice(0, MOST_LOGGED_SNAKES).entries()) {
    const state = `${cause ? `dead (${cause})` : `heading ${direction}`}${index === winner ? ", the winner" : ""}`;
    lines.push(`snake ${index}: length ${length}, score ${score}, at (${head.x}, ${head.y}), ${state}`);
  }
  if (snakes.length > MOST_LOGGED_SNAKES) lines.push(`and ${snakes.length - MOST_LOGGED_SNAKES} more`);
  if (hasSmallBoard(game)) lines.push(game.toString());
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
