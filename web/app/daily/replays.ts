import type { Replay } from "../../engine/replay/read.ts";
import { isDailyOf } from "../records/keys.ts";
import { datedName, dayBefore, seedOn, today } from "./days.ts";

/** How far back a replay's day is looked for. */
const MOST_DAYS = 3660;

/** The name and date of the daily game that a replay shows, if it shows one. Only its seed and rules tell. */
export function dailyNameOf(replay: Replay): string | undefined {
  const { game, options } = replay;
  for (let day = today(), left = MOST_DAYS; left > 0; day = dayBefore(day), left--) {
    if (seedOn(game, day) === options.seed && isDailyOf(replay, day)) return datedName(game, day);
  }
  return undefined;
}
