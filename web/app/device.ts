// What this device has the memory for.

import { mostBytes } from "../engine/memory.ts";

/** Whether so many bytes fit twice over, since a new game or a replay may be made while another is still shown. */
export function canHold(bytes: number): boolean {
  return 2 * bytes <= mostBytes;
}
