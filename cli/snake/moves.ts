// Moves as text, such as "r3 d2" or "up, left", and playing them.

import { describe } from "../../web/engine/error.ts";
import { type Bots, Move, OuroError, type SnakeGame } from "../../web/engine/index.ts";

export const MOST_TICKS = 1_000_000_000;

/** One move, made in `ticks` ticks running. Counts are never spelt out, so a large one takes no memory. */
export interface Stretch {
  readonly move: number;
  readonly ticks: number;
}

const TOKEN = /(up|right|down|left|none|[urdl.])(\d*)|[^\s,]+/gi;
const BY_INITIAL: Readonly<Record<string, number>> = {
  u: Move.up,
  r: Move.right,
  d: Move.down,
  l: Move.left,
  n: Move.none,
  ".": Move.none,
};
const CHUNK = 1 << 14;

export function totalTicks(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, { ticks }) => sum + ticks, 0);
}

export function parseMoves(text: string): Stretch[] {
  const stretches = Array.from(text.matchAll(TOKEN), ({ 0: token, 1: name, 2: count, index }): Stretch => {
    if (name) return { move: BY_INITIAL[name[0].toLowerCase()], ticks: count ? Number(count) : 1 };
    throw new OuroError(
      `--moves has ${describe(token)} at character ${index + 1}; ` +
        "a move is u, r, d, l, . or up, right, down, left, none, and a count may follow it, as in r3",
    );
  });
  if (totalTicks(stretches) > MOST_TICKS) throw new OuroError(`--moves must come to at most ${MOST_TICKS} ticks`);
  return stretches;
}

/**
 * The first snake plays the moves and then keeps its heading, until the game ends or reaches `lastTick`. Any snake that
 * a bot steers goes its own way, and the rest keep their headings.
 */
export function playMoves(game: SnakeGame, stretches: readonly Stretch[], lastTick: number, bots?: Bots): void {
  const chunk = new Uint8Array(CHUNK);
  const straightOn = new Uint8Array(game.snakes.length).fill(Move.none);
  const nextMoves = (move: number, ticks: number): Uint8Array => {
    if (!bots && straightOn.length === 1) return chunk.subarray(0, ticks).fill(move);
    const moves = bots?.moves() ?? straightOn.slice();
    if (move !== Move.none) moves[0] = move;
    return moves;
  };
  for (const { move, ticks } of [...stretches, { move: Move.none, ticks: lastTick }]) {
    const end = Math.min(game.tick + ticks, lastTick);
    while (game.status === "running" && game.tick < end) game.run(nextMoves(move, end - game.tick));
  }
}
