// The lifetime of an object in the core: it is freed by `dispose()`, or else once it has been garbage collected.

import { refusal } from "./core.ts";
import { OuroError } from "./error.ts";

// Registering with the collector costs more than cloning a small board, and nothing is finalized while a script runs.
// So an object first waits here, and one that is disposed of within the same script, as in a search, is never registered.

/** Bounds what a long script keeps alive by waiting. */
const MOST_WAITING = 1024;

const registry = new FinalizationRegistry<() => void>((free) => free());
const waiting = new Map<object, () => void>();
let scheduled = false;

function registerWaiting(): void {
  for (const [owner, free] of waiting) registry.register(owner, free, owner);
  waiting.clear();
}

/** Calls `free` once `owner` has been collected, so `free` must not hold it. */
function freeWhenForgotten(owner: object, free: () => void): void {
  if (waiting.size === MOST_WAITING) registerWaiting();
  waiting.set(owner, free);
  if (scheduled) return;
  scheduled = true;
  void Promise.resolve().then(() => {
    scheduled = false;
    registerWaiting();
  });
}

export abstract class CoreObject {
  #handle: number;
  readonly #free: (handle: number) => void;
  readonly #subject: string;

  /** A handle of 0 means that the core refused. `subject`, such as "the game was", begins the error after `dispose`. */
  protected constructor(handle: number, free: (handle: number) => void, subject: string) {
    if (!handle) throw refusal();
    this.#handle = handle;
    this.#free = free;
    this.#subject = subject;
    freeWhenForgotten(this, () => free(handle));
  }

  protected checkNotDisposed(): void {
    if (this.#handle === 0) throw new OuroError(`${this.#subject} used after dispose()`);
  }

  /** Negative past 2 GiB, which both the core and `wordAt` take as it is. */
  get handle(): number {
    this.checkNotDisposed();
    return this.#handle;
  }

  dispose(): void {
    if (this.#handle === 0) return;
    if (!waiting.delete(this)) registry.unregister(this);
    this.#free(this.#handle);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
