// Browsers may delete a site's storage unless it is persistent. Safari does after seven days without a visit.

import { PREFIX } from "./format.ts";

/** What a player has earned or made. Settings alone are not worth a prompt. */
const WORTH_KEEPING = ["bests", "campaign", "levels", "draft"];

let hasAsked = false;

/** Asks once a visit, if there is something to lose. Firefox shows a prompt, so call it only outside a game. */
export async function askToPersist(): Promise<void> {
  try {
    if (hasAsked || WORTH_KEEPING.every((name) => localStorage.getItem(PREFIX + name) === null)) return;
    hasAsked = true;
    await navigator.storage.persist();
  } catch {
    // Storage is blocked, or the page is on plain HTTP, where there is nothing to ask.
  }
}
