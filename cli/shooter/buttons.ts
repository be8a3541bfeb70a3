// Held buttons as text, such as "left+fire30 none10", and playing them.

import { describe } from "../../web/engine/error.ts";
import { Button, OuroError, type ShooterGame } from "../../web/engine/index.ts";
import { BUTTON_NAMES, type ButtonName } from "../../web/engine/shooter/names.ts";
import { type CommandRun, checkTotal, playRuns, repeated } from "../play.ts";

const NAME = `(?:${BUTTON_NAMES.join("|")})`;
const HOLD = new RegExp(`^(none|${NAME}(?:\\+${NAME})*)(\\d*)$`, "i");

function bitsOf(names: string): number {
  if (names === "none") return 0;
  return names.split("+").reduce((bits, name) => bits | Button[name as ButtonName], 0);
}

export function parseButtons(text: string): CommandRun[] {
  const holds = Array.from(text.matchAll(/[^\s,]+/g), ({ 0: token, index }): CommandRun => {
    const [, names, count] = HOLD.exec(token) ?? [];
    if (names) return { command: bitsOf(names.toLowerCase()), ticks: count ? Number(count) : 1 };
    throw new OuroError(
      `--buttons has ${describe(token)} at character ${index + 1}; ` +
        `a hold is none, or ${BUTTON_NAMES.join(", ")} joined by +, and a count may follow it, as in left+fire30`,
    );
  });
  return checkTotal("--buttons", holds);
}

/** Plays the holds and then none, until the game ends or reaches `lastTick`. */
export function playButtons(game: ShooterGame, holds: readonly CommandRun[], lastTick: number): void {
  playRuns(game, holds, lastTick, { idle: 0, next: repeated });
}
