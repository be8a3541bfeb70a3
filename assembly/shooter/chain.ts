// The multiplier grows with enemies downed in quick succession. Hits and grazes keep a chain alive.

import { Act } from "./layout";
import { ShooterGame } from "./state";

export const CHAIN_TICKS = 150;
const LINKS_PER_STEP = 6;
export const HIGHEST_MULTIPLIER = 8;

export function sustainChain(game: ShooterGame): void {
  if (game.chain > 0) game.chainTicks = CHAIN_TICKS;
}

export function extendChain(game: ShooterGame): void {
  if (game.chain < i32.MAX_VALUE) game.chain++;
  game.multiplier = min(1 + game.chain / LINKS_PER_STEP, HIGHEST_MULTIPLIER);
  sustainChain(game);
}

export function breakChain(game: ShooterGame): void {
  game.chain = 0;
  game.chainTicks = 0;
  game.multiplier = 1;
}

/** A chain waits through the acts that have nothing to shoot at. */
export function ageChain(game: ShooterGame): void {
  if (game.chainTicks === 0 || (game.act !== Act.waves && game.act !== Act.boss)) return;
  if (--game.chainTicks === 0) breakChain(game);
}
