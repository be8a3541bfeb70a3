// The best game for each set of rules, with its replay, in IndexedDB.

import { createStore, entries, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { backupKey, count, type Fault, isBackupKey, timestamp, unwrap } from "../storage/format.ts";
import { reportStorageFailure } from "../storage/stored.ts";

export const RECORDS_VERSION = 1;

export const bestGame = v.object({
  score: count,
  /** Set where the fewest moves are best. */
  moves: v.optional(count),
  ms: count,
  at: timestamp,
  replay: v.string(),
});

export type BestGame = v.InferOutput<typeof bestGame>;

const store = createStore("ouro", "records");
/** Games that could not be written. They last until the tab closes. */
const unsaved = new Map<string, BestGame>();

/** The better of two games. A tie goes to the earlier. */
export function better(own: BestGame | undefined, other: BestGame): BestGame {
  if (!own) return other;
  const lead = own.moves !== undefined && other.moves !== undefined ? own.moves - other.moves : other.score - own.score;
  return (lead || own.at - other.at) > 0 ? other : own;
}

/** Reads and writes in one transaction, so that another tab cannot come between. */
async function write(key: string, game: BestGame): Promise<"written" | "newer"> {
  return store("readwrite", async (records) => {
    const wrapped: unknown = await promisifyRequest(records.get(key));
    const found = wrapped === undefined ? undefined : unwrap(wrapped, RECORDS_VERSION, bestGame);
    if (found === "newer") return found;
    if (found === "unreadable") records.put(wrapped, backupKey(key));
    if (typeof found !== "object" || better(found.value, game) === game)
      records.put({ version: RECORDS_VERSION, data: game }, key);
    await promisifyRequest(records.transaction);
    return "written";
  });
}

/** Keeps the game if it is the best for its key. False if storage failed. */
export async function offerGame(key: string, game: BestGame): Promise<boolean> {
  // It fails if storage is blocked or full.
  const outcome = await write(key, game).catch(() => undefined);
  if (outcome === "written") return true;
  unsaved.set(key, better(unsaved.get(key), game));
  reportStorageFailure(outcome);
  return false;
}

export function isUnsavedBest(key: string, game: BestGame): boolean {
  return unsaved.get(key)?.replay === game.replay;
}

/** The fault of each entry that `bestGames` skips. */
export async function recordFaults(): Promise<Fault[]> {
  try {
    return (await entries(store)).flatMap(([key, wrapped]) => {
      const found = isBackupKey(String(key)) ? "unreadable" : unwrap(wrapped, RECORDS_VERSION, bestGame);
      return typeof found === "string" ? found : [];
    });
  } catch {
    return [];
  }
}

export async function bestGames(): Promise<Map<string, BestGame>> {
  const games = new Map(unsaved);
  try {
    for (const [key, wrapped] of await entries(store)) {
      const found = unwrap(wrapped, RECORDS_VERSION, bestGame);
      if (typeof key === "string" && !isBackupKey(key) && typeof found === "object")
        games.set(key, better(games.get(key), found.value));
    }
  } catch {
    reportStorageFailure();
  }
  return games;
}
