// What kind of device this is, and what it has the memory for.

import { signal } from "@preact/signals";
import { mostBytes } from "../engine/memory.ts";

/** Whether so many bytes fit twice over, since a new game or a replay may be made while another is still shown. */
export function canHold(bytes: number): boolean {
  return 2 * bytes <= mostBytes;
}

/** Reading it makes a screen render again when the phone is turned. */
const windowWidth = signal(globalThis.innerWidth);
globalThis.addEventListener?.("resize", () => {
  windowWidth.value = innerWidth;
});

/** Whether the page is on a narrow touch screen that is held upright just now. */
export function isUprightPhone(): boolean {
  windowWidth.value;
  return globalThis.matchMedia?.("(pointer: coarse) and (orientation: portrait) and (width < 600px)").matches ?? false;
}
