// A game that has ended takes no time over a tick, so a scenario with no rival to agree with checks its own work.

import { Disagreement } from "../measure.ts";

export function checkSame<Value>(what: string, actual: Value, expected: Value): void {
  if (actual !== expected) throw new Disagreement(`${what} was ${actual}, and should have been ${expected}`);
}

export function checkTicks(played: number, asked: number): void {
  checkSame("the number of ticks played", played, asked);
}
