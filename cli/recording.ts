import { CoreGame } from "../web/engine/core-game.ts";
import type { Game } from "../web/engine/index.ts";
import { unwritable } from "../web/engine/replay/damage.ts";
import { overLimit } from "../web/engine/replay/limits.ts";

/**
 * The tick to play to, for a run that is to stop at `lastTick`. If the game records, what is sure to be too large for a
 * replay is refused here, and a game that may end in time is played only until it is clear that it has not.
 */
export function lastRecordedTick(game: Game, lastTick: number, neverEnds = false): number {
  const script = game instanceof CoreGame ? game.recorder?.script : undefined;
  if (!script) return lastTick;
  const { excess, mostTicks } = script;
  if (excess) throw unwritable(excess);
  if (neverEnds && lastTick > mostTicks) {
    throw unwritable(`${overLimit("ticks of this game", mostTicks)}, and it would run to ${lastTick}; set --ticks`);
  }
  return Math.min(lastTick, mostTicks + 1);
}
