import { OuroError, type SnakeGame } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Guest } from "../../engine/online/guest.ts";
import { createRound, FIRST_RULES, type Rules } from "../../engine/online/rules.ts";

const SEED = 1;

/** The board behind the lobby: the next round's, but for its seed. */
export class Preview {
  #made: { readonly rules: Rules; readonly snakes: number; readonly game: SnakeGame } | undefined;

  of({ rules, room }: Guest): SnakeGame {
    const players = room?.members.filter(({ playing }) => playing).length ?? 0;
    const snakes = Math.max(LIMITS.room.leastPlayers, players + (room?.botWins.length ?? 0));
    if (this.#made?.rules !== rules || this.#made.snakes !== snakes) {
      this.dispose();
      this.#made = { rules, snakes, game: gameFor(rules, snakes) };
    }
    return this.#made.game;
  }

  dispose(): void {
    this.#made?.game.dispose();
  }
}

function gameFor(rules: Rules, snakes: number): SnakeGame {
  try {
    return createRound(rules, snakes, SEED);
  } catch (error) {
    // A level may have no room for so many. The server says so when the round is to start.
    if (error instanceof OuroError) return createRound(FIRST_RULES, snakes, SEED);
    throw error;
  }
}
