// Games on their way to the records. They are noted at once, since the tab may close before the database has them.

import * as v from "valibot";
import { count, moment, PREFIX, readAll } from "./envelope.ts";
import { forgetUnfinished } from "./unfinished.ts";

const KEY = `${PREFIX}ended.`;
const VERSION = 1;

const played = v.object({
  recordKey: v.optional(v.string()),
  score: count,
  /** Set for a win that competes by fewest moves. */
  solved: v.optional(v.object({ key: v.string(), moves: count })),
  won: v.optional(v.boolean()),
  ms: count,
  at: moment,
  /** Missing if the game outgrew what a replay can hold. */
  replay: v.optional(v.string()),
  /** Set once it is in the statistics. */
  counted: v.optional(v.boolean()),
});

/** A game that was played to its end, or given up. */
export type Played = v.InferOutput<typeof played>;

/** Puts the noted games in the records, and also one that could not be noted. Tells whether that one is safe. */
export type Keep = (unnoted?: Played) => Promise<boolean>;

export function noteEnded(id: string, data: Played): boolean {
  try {
    localStorage.setItem(KEY + id, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

export function forgetEnded(id: string): void {
  localStorage.removeItem(KEY + id);
}

export function endedGames(): [id: string, game: Played][] {
  return readAll(KEY, VERSION, played).flatMap(([id, found]) => (typeof found === "string" ? [] : [[id, found.value]]));
}

/** Hands a game to the records. Its unfinished copies, under `ids`, go only once it is stored in another place. */
export async function retire(game: Played, ids: readonly string[], keep: Keep): Promise<void> {
  const noted = noteEnded(ids[0], game);
  if (noted || (await keep(game))) for (const id of ids) forgetUnfinished(id);
  if (noted) await keep();
}
