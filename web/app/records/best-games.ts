// The best game for each set of rules, with its replay, in IndexedDB.

import { createStore, del, entries, keys, promisifyRequest, set } from "idb-keyval";
import * as v from "valibot";
import { backupKey, count, type Fault, isBackupKey, PREFIX, timestamp, unwrap } from "../storage/format.ts";
import { reportStorageFailure } from "../storage/stored.ts";

export const RECORDS_VERSION = 1;

export const bestGame = v.object({
  score: count,
  /** Set where the fewest moves are best. */
  moves: v.optional(count),
  /** Set where the least game time is best. */
  time: v.optional(count),
  /** The time that it had to beat, for when its own game is opened again. */
  timeToBeat: v.optional(count),
  ms: count,
  at: timestamp,
  replay: v.string(),
});

export type BestGame = v.InferOutput<typeof bestGame>;

export const bestGamesByKey = v.record(v.string(), bestGame);

/** An import's records wait in the database under this and a time. The same key in local storage says that they count. */
const STAGED = `${PREFIX}import.`;
/** Records that have waited this long without that key belong to an import that was cut off. */
const ABANDONED_MS = 3_600_000;

const store = createStore("ouro", "records");
/** Games that could not be written. They last until the tab closes. */
const unsaved = new Map<string, BestGame>();

/** The better of two games. A tie goes to the earlier. */
export function better(own: BestGame | undefined, other: BestGame): BestGame {
  if (!own) return other;
  const [ownCost, otherCost] = [own.moves ?? own.time, other.moves ?? other.time];
  const lead = ownCost !== undefined && otherCost !== undefined ? ownCost - otherCost : other.score - own.score;
  return (lead || own.at - other.at) > 0 ? other : own;
}

/** Part of a transaction, so that another tab cannot come between the read and the write. */
async function keepIfBetter(records: IDBObjectStore, key: string, game: BestGame): Promise<"written" | "newer"> {
  const wrapped: unknown = await promisifyRequest(records.get(key));
  const found = wrapped === undefined ? undefined : unwrap(wrapped, RECORDS_VERSION, bestGame);
  if (found === "newer") return found;
  if (found === "unreadable") records.put(wrapped, backupKey(key));
  if (typeof found !== "object" || better(found.value, game) === game)
    records.put({ version: RECORDS_VERSION, data: game }, key);
  return "written";
}

async function write(key: string, game: BestGame): Promise<"written" | "newer"> {
  return store("readwrite", async (records) => {
    const outcome = await keepIfBetter(records, key, game);
    await promisifyRequest(records.transaction);
    return outcome;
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

function moveStaged(staged: string): Promise<void> {
  return store("readwrite", async (records) => {
    const found = unwrap(await promisifyRequest(records.get(staged)), RECORDS_VERSION, bestGamesByKey);
    if (typeof found === "string") return;
    await Promise.all(Object.entries(found.value).map(([key, game]) => keepIfBetter(records, key, game)));
    records.delete(staged);
    await promisifyRequest(records.transaction);
  });
}

/** Finishes each import that counts, also one whose tab was closed. */
async function settleImports(): Promise<void> {
  for (const staged of (await keys(store)).map(String).filter((key) => key.startsWith(STAGED))) {
    if (localStorage.getItem(staged) !== null) {
      await moveStaged(staged);
      localStorage.removeItem(staged);
    } else if (Date.now() - Number(staged.slice(STAGED.length)) > ABANDONED_MS) {
      await del(staged, store);
    }
  }
}

/**
 * Adds `games` together with what `commit` writes to local storage, or neither. No transaction spans both stores, so
 * the games are staged first, and count once `commit` has also called `mark`. That happens within one task.
 */
export async function importGames(
  games: Record<string, BestGame>,
  commit: (mark: () => boolean) => boolean,
): Promise<boolean> {
  if (Object.keys(games).length === 0) return commit(() => true);
  const staged = STAGED + Date.now();
  const mark = (): boolean => {
    try {
      localStorage.setItem(staged, "");
      return true;
    } catch {
      return false;
    }
  };
  const isStored = await set(staged, { version: RECORDS_VERSION, data: games }, store).then(
    () => commit(mark),
    () => false,
  );
  // What fails here is done when the records are next read.
  await (isStored ? settleImports() : del(staged, store)).catch(() => undefined);
  return isStored;
}

/** False if storage failed, and the game stays. */
export async function deleteGame(key: string): Promise<boolean> {
  const isStored = (await storedEntries().catch(() => [])).some(([stored]) => stored === key);
  try {
    if (isStored) await del(key, store);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

async function storedEntries(): Promise<[key: string, wrapped: unknown][]> {
  // An import that cannot be finished now stays staged, and must not hide the other records.
  await settleImports().catch(() => undefined);
  return (await entries(store)).flatMap(([key, wrapped]) =>
    String(key).startsWith(STAGED) ? [] : [[String(key), wrapped]],
  );
}

/** The fault of each entry that `bestGames` skips. */
export async function recordFaults(): Promise<Fault[]> {
  try {
    return (await storedEntries()).flatMap(([key, wrapped]) => {
      const found = isBackupKey(key) ? "unreadable" : unwrap(wrapped, RECORDS_VERSION, bestGame);
      return typeof found === "string" ? found : [];
    });
  } catch {
    return [];
  }
}

export async function bestGames(): Promise<Map<string, BestGame>> {
  const games = new Map(unsaved);
  try {
    for (const [key, wrapped] of await storedEntries()) {
      const found = unwrap(wrapped, RECORDS_VERSION, bestGame);
      if (!isBackupKey(key) && typeof found === "object") games.set(key, better(games.get(key), found.value));
    }
  } catch {
    reportStorageFailure();
  }
  return games;
}
