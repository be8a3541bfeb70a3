import { GAMES as DEFINITIONS } from "../../engine/games.ts";
import type { Replay } from "../../engine/replay/read.ts";
import { GAMES } from "../games.ts";
import { text } from "../language/index.ts";

/** The game, its rules and its seed, in a line. */
export function captionOf({ game, options }: Replay): string {
  return [...GAMES[game].caption(options), text.replays.seed(options.seed ?? 0)].filter(Boolean).join(" · ");
}

/** Whether a death or a continue resets the score, so that the highest one counts and not the last. */
export function countsHighest({ game, options }: Replay): boolean {
  return DEFINITIONS[game].losesScore(options);
}

export function caveatOf({ game, options }: Replay): string | undefined {
  return GAMES[game].caveat?.(options);
}
