import type { Direction } from "../../engine/index.ts";
import { isSideways } from "../../paint/snake/directions.ts";

/** Enough for a U-turn and one more. A longer queue would be felt as lag. */
const LONGEST_QUEUE = 3;

/** Turns pressed faster than the game ticks, to be taken one a tick. */
export class TurnQueue {
  readonly #turns: Direction[] = [];

  get next(): Direction | undefined {
    return this.#turns[0];
  }

  /** Queues a press, unless it would change nothing after the turns before it. Says whether it did. */
  add(direction: Direction, heading: Direction): boolean {
    if (this.#turns.length === LONGEST_QUEUE || !isSideways(direction, this.#turns.at(-1) ?? heading)) return false;
    this.#turns.push(direction);
    return true;
  }

  clear(): void {
    this.#turns.length = 0;
  }

  take(): Direction | undefined {
    return this.#turns.shift();
  }
}
