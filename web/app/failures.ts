// Tells what did not arrive from a fault of our own. It needs no core, so it works when that is what is missing.

import { text } from "./language/index.ts";

/** A failed download is a plain `TypeError`, which only its words tell from a fault. Each browser has its own. */
const FAILED_DOWNLOAD =
  /failed to fetch|network ?(error|connection)|load failed|imported module|module script|MIME type|preload|WebAssembly/i;

/** A `SyntaxError` is from a script that came damaged, or that is too new for the browser. */
export function isFailedLoad(error: unknown): boolean {
  const kinds = [SyntaxError, WebAssembly.CompileError, WebAssembly.LinkError];
  return kinds.some((kind) => error instanceof kind) || FAILED_DOWNLOAD.test(String(error));
}

/** What to tell a player of an error that nothing expected. */
export function explain(error: unknown): string {
  return isFailedLoad(error) ? text.failure.notLoaded : text.failure.ownFault(String(error));
}

/** Resolves when a failed download is worth trying again: at the next key or tap, or when the network returns. */
export function nextChance(): Promise<void> {
  const waiting = new AbortController();
  const { signal } = waiting;
  for (const event of ["keydown", "pointerdown", "online"]) {
    addEventListener(event, () => waiting.abort(), { capture: true, signal });
  }
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
}
