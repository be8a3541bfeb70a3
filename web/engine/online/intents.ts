import { Move } from "../index.ts";

/** A turn of one's own that the server has not played after this many ticks was lost. */
const LOST_AFTER_TICKS = 16;

export interface Intent {
  readonly tick: number;
  readonly move: number;
}

/** One snake's turns that the server has yet to play, queued as the server queues them. */
export class Intents {
  #queue: Intent[] = [];

  add(intent: Intent): void {
    this.#queue.push(intent);
  }

  clear(): void {
    this.#queue = [];
  }

  /** Each at the tick that will take it, if the server has played up to `confirmed`: one a tick, and none early. */
  after(confirmed: number): Intent[] {
    let last = confirmed;
    return this.#queue.map(({ tick, move }) => {
      last = Math.max(tick, last + 1);
      return { tick: last, move };
    });
  }

  /** The server played `move` in `tick`. A turn of one's `own` may still be on its way there. */
  confirm(tick: number, move: number, own: boolean): void {
    const [first] = this.#queue;
    if (!first || first.tick > tick) return;
    if (!own || move !== Move.none || tick - first.tick > LOST_AFTER_TICKS) this.#queue.shift();
  }
}
