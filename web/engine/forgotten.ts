// Frees the games that are dropped without `dispose()`.
//
// Registering with the collector costs more than cloning a small board, and nothing is finalized while a script runs.
// So a game first waits here, and one that is disposed of within the same script, as in a search, is never registered.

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
export function freeWhenForgotten(owner: object, free: () => void): void {
  if (waiting.size === MOST_WAITING) registerWaiting();
  waiting.set(owner, free);
  if (scheduled) return;
  scheduled = true;
  void Promise.resolve().then(() => {
    scheduled = false;
    registerWaiting();
  });
}

export function cancelFreeing(owner: object): void {
  if (!waiting.delete(owner)) registry.unregister(owner);
}
