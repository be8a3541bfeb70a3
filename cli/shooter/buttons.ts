// Held buttons as text, such as "left+fire30 none10", and playing them.

import { describe } from "../../web/engine/error.ts";
import { Button, OuroError, type ShooterGame } from "../../web/engine/index.ts";
import { BUTTON_NAMES, type ButtonName } from "../../web/engine/shooter/names.ts";

/** Buttons held for `ticks` ticks running. */
export interface Hold {
  readonly buttons: number;
  readonly ticks: number;
}

const NAME = `(?:${BUTTON_NAMES.join("|")})`;
const HOLD = new RegExp(`^(none|${NAME}(?:\\+${NAME})*)(\\d*)$`, "i");
const CHUNK = 1 << 14;

export function heldTicks(holds: readonly Hold[]): number {
  return holds.reduce((sum, { ticks }) => sum + ticks, 0);
}

function bitsOf(names: string): number {
  if (names === "none") return 0;
  return names.split("+").reduce((bits, name) => bits | Button[name as ButtonName], 0);
}

export function parseButtons(text: string, mostTicks: number): Hold[] {
  const holds = Array.from(text.matchAll(/[^\s,]+/g), ({ 0: token, index }): Hold => {
    const [, names, count] = HOLD.exec(token) ?? [];
    if (names) return { buttons: bitsOf(names.toLowerCase()), ticks: count ? Number(count) : 1 };
    throw new OuroError(
      `--buttons has ${describe(token)} at character ${index + 1}; ` +
        `a hold is none, or ${BUTTON_NAMES.join(", ")} joined by +, and a count may follow it, as in left+fire30`,
    );
  });
  if (heldTicks(holds) > mostTicks) throw new OuroError(`--buttons must come to at most ${mostTicks} ticks`);
  return holds;
}

/** Plays the holds and then none, until the game ends or reaches `lastTick`. */
export function playButtons(game: ShooterGame, holds: readonly Hold[], lastTick: number): void {
  const chunk = new Uint8Array(CHUNK);
  for (const { buttons, ticks } of [...holds, { buttons: 0, ticks: lastTick }]) {
    const end = Math.min(game.tick + ticks, lastTick);
    while (game.status === "running" && game.tick < end) game.run(chunk.subarray(0, end - game.tick).fill(buttons));
  }
}
