import type { Game } from "../engine/index.ts";

type Timed = Pick<Game, "status" | "tickMs">;

/** Turns frames of any length into ticks of the game's own length. */
export class Clock {
  readonly #game: Timed;
  /** Time into the present tick. It starts full, so that the first tick comes at once. */
  #elapsed: number;
  #started = false;
  #overdue = false;

  constructor(game: Timed) {
    this.#game = game;
    this.#elapsed = game.tickMs;
  }

  /** How far the picture has got from the last tick's state to the present one, 0 to 1. */
  get progress(): number {
    return Math.min(1, this.#elapsed / this.#game.tickMs);
  }

  /** `patienceMs` may hold back a tick that is due. Time spent waiting is not made up afterwards. */
  advance(ms: number, tick: () => void, patienceMs?: () => number): void {
    if (this.#started) this.#elapsed += ms;
    this.#started = true;
    while (this.#game.status === "running" && this.#elapsed >= this.#game.tickMs) {
      const late = this.#elapsed - this.#game.tickMs;
      if (late < (patienceMs?.() ?? 0)) {
        this.#overdue = true;
        return;
      }
      this.#elapsed = this.#overdue ? 0 : late;
      this.#overdue = false;
      tick();
    }
  }

  /** Lets the picture finish its last move once the game has ended. */
  coast(ms: number): void {
    this.#elapsed += ms;
  }
}
