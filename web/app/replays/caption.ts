import type { Replay } from "../../engine/replay/read.ts";
import { dailyNameOf } from "../daily/replays.ts";
import { GAMES } from "../games.ts";
import { text } from "../language/index.ts";

/** The game, its rules and its seed, in a line. */
export function captionOf(replay: Replay): string {
  const { game, options } = replay;
  const [title, ...rules] = GAMES[game].caption(options);
  const daily = dailyNameOf(replay);
  const parts = daily ? [daily, ...rules.filter((part) => part !== text.daily.kinds[game])] : [title, ...rules];
  return [...parts, text.replays.seed(options.seed ?? 0)].filter(Boolean).join(" · ");
}

/** What can take the score away, in sentences. Where anything can, the highest score counts and not the last. */
export function resetsIn({ game, options }: Replay): string[] {
  const canReset = game === "snake" ? options.arena : options.mode === "campaign";
  return canReset ? [text.replays.resets[game]] : [];
}

export function caveatOf({ game, options }: Replay): string | undefined {
  return GAMES[game].caveat?.(options);
}
