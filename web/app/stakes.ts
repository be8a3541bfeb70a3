// What the player must be asked before a game's screen gives way to another.

import { text } from "./language/index.ts";
import type { Link } from "./link.ts";
import type { Play } from "./play.ts";
import type { Screen, Way } from "./route.ts";
import type { Question } from "./screens/ask.tsx";

/** A run is short for this long. During play the restart key may be a slip, so there it is less. */
const SHORT_MS = { playing: 10_000, paused: 30_000 };

function isShort({ player, playedMs }: Play): boolean {
  return player.people === 1 && playedMs < SHORT_MS[player.phase === "playing" ? "playing" : "paused"];
}

/** Gives nothing if nothing would be lost. A run that is left is stored, to find out whether it can be. */
export function questionBefore(way: Way, screen: Screen, to?: Link): Question | undefined {
  const { play, autosave } = screen;
  const isLeaving = way !== "restart" && way !== "rules";
  const hasRun = play.isUnderWay && (autosave?.isPlayed ?? true);
  const isKept = isLeaving && hasRun && Boolean(autosave?.save());
  const own = screen.atStake?.(way, isKept, to);
  if (own !== undefined || isKept || !hasRun) return own ?? undefined;
  if ((way === "restart" || !autosave) && isShort(play)) return undefined;
  const words = text.stakes;
  const ends = autosave?.bestToBeat === undefined ? words.ends : words.endsAndCounts;
  if (isLeaving) return { ...words.leave, detail: text.sentences([words.cannotKeep, ends]) };
  return { ...words[way], detail: ends };
}
