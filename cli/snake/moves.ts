// Moves as text, such as "r3 d2" or "up, left", and playing them.

import { describe } from "../../web/engine/error.ts";
import { type Bots, Move, OuroError, type SnakeGame } from "../../web/engine/index.ts";
import { type CommandRun, checkTotal, playRuns, repeated } from "../play.ts";

const TOKEN = /(up|right|down|left|none|[urdl.])(\d*)|[^\s,]+/gi;
const BY_INITIAL: Readonly<Record<string, number>> = {
  u: Move.up,
  r: Move.right,
  d: Move.down,
  l: Move.left,
  n: Move.none,
  ".": Move.none,
};

export function parseMoves(text: string): CommandRun[] {
  const runs = Array.from(text.matchAll(TOKEN), ({ 0: token, 1: name, 2: count, index }): CommandRun => {
    if (name) return { command: BY_INITIAL[name[0].toLowerCase()], ticks: count ? Number(count) : 1 };
    throw new OuroError(
      `--moves has ${describe(token)} at character ${index + 1}; ` +
        "a move is u, r, d, l, . or up, right, down, left, none, and a count may follow it, as in r3",
    );
  });
  return checkTotal("--moves", runs);
}

/**
 * The first snake plays the moves and then keeps its heading, until the game ends or reaches `lastTick`. Any snake that
 * a bot steers goes its own way, and the rest keep their headings.
 */
export function playMoves(game: SnakeGame, runs: readonly CommandRun[], lastTick: number, bots?: Bots): void {
  const straightOn = new Uint8Array(game.snakes.length).fill(Move.none);
  const next = (move: number, ticks: number): Uint8Array => {
    if (!bots && straightOn.length === 1) return repeated(move, ticks);
    const moves = bots?.moves() ?? straightOn.slice();
    if (move !== Move.none) moves[0] = move;
    return moves;
  };
  playRuns(game, runs, lastTick, { idle: Move.none, next });
}
