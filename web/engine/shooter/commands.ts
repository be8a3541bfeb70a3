import { Button } from "../../../assembly/shooter/layout.ts";
import { isBytes, unshared } from "../checks.ts";
import { core, SCRATCH_BYTES, stage } from "../core.ts";
import { mustBe } from "../error.ts";

export function runCommands(handle: number, given: Uint8Array): number {
  if (!isBytes(given)) throw mustBe("commands", "a Uint8Array of Button bits", given);
  const commands = unshared(given);
  const countFrom = (start: number): number => Math.min(SCRATCH_BYTES, commands.length - start);
  // All are checked before any is played, so that a bad byte leaves the game as it was.
  for (let start = 0; start < commands.length; start += SCRATCH_BYTES) {
    const bad = core.findAbove(stage(commands, start, countFrom(start)), countFrom(start), Button.all);
    if (bad >= 0) throw mustBe(`commands[${start + bad}]`, `Button bits, 0 to ${Button.all}`, commands[start + bad]);
  }
  let ticks = 0;
  while (ticks < commands.length) {
    const count = countFrom(ticks);
    const played = core.shooterRun(handle, stage(commands, ticks, count), count);
    ticks += played;
    if (played < count) break;
  }
  return ticks;
}
