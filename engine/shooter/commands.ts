import { Button } from "../../assembly/shooter/layout.ts";
import { isBytes } from "../checks.ts";
import { bytes, core, SCRATCH_BYTES, scratch } from "../core.ts";
import { mustBe } from "../error.ts";

/** Copies one chunk into the scratch buffer, and returns its length. */
function stage(commands: Uint8Array, start: number): number {
  const chunk = commands.subarray(start, start + SCRATCH_BYTES);
  bytes().set(chunk, scratch);
  return chunk.length;
}

export function runCommands(handle: number, commands: Uint8Array): number {
  if (!isBytes(commands)) throw mustBe("commands", "a Uint8Array of Button bits", commands);
  // All are checked before any is played, so that a bad byte leaves the game as it was.
  for (let start = 0; start < commands.length; start += SCRATCH_BYTES) {
    const bad = core.findAbove(scratch, stage(commands, start), Button.all);
    if (bad >= 0) throw mustBe(`commands[${start + bad}]`, `Button bits, 0 to ${Button.all}`, commands[start + bad]);
  }
  let ticks = 0;
  while (ticks < commands.length) {
    const count = stage(commands, ticks);
    const played = core.shooterRun(handle, scratch, count);
    ticks += played;
    if (played < count) break;
  }
  return ticks;
}
