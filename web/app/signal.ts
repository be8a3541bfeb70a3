import "@preact/signals";
import { Component } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";

// The screens that use this class render from the top down, so none may be skipped for its unchanged props.
Component.prototype.shouldComponentUpdate = undefined;

/** Tells whoever listens that something changed. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  /** Returns the function that stops the listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  raise(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Renders the component again whenever the signal is raised. */
export function useSignal(signal: Signal): void {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => signal.listen(render), [signal, render]);
}
