import { tooLarge } from "./damage.ts";
import { MOST_PLAYING_SECONDS } from "./limits.ts";

/**
 * Bounds the time spent on one replay. The other limits bound its ticks but not what a tick costs, and a board can be
 * built on which every tick searches in vain.
 */
export class Patience {
  #spentMs = 0;

  /** Only the time inside `work` counts, so pauses between slices do not. */
  spendOn(work: () => void): void {
    if (this.#spentMs > MOST_PLAYING_SECONDS * 1000) {
      throw tooLarge(`a replay must play to its end within ${MOST_PLAYING_SECONDS} seconds`);
    }
    const start = Date.now();
    work();
    this.#spentMs += Date.now() - start;
  }
}
