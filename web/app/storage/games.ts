// What local storage holds of games: best scores, unfinished games, and finished ones on their way to the records.

import * as v from "valibot";
import { backupKey, count, type Fault, PREFIX, readAll, timestamp } from "./format.ts";
import { byKey, reportStorageFailure, Stored } from "./stored.ts";

/** Each game has a key of its own under these, so that no tab writes over another's. */
const UNFINISHED = `${PREFIX}game.`;
const QUEUED = `${PREFIX}ended.`;
const VERSION = 1;

function write(key: string, data: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    return false;
  }
}

export const bests = new Stored("bests", 1, v.record(v.string(), count), {}, byKey<number>(Math.max));

export function bestScore(recordKey: string | undefined): number {
  return recordKey === undefined ? 0 : (bests.value[recordKey] ?? 0);
}

export function saveScore(recordKey: string, score: number): void {
  if (score <= bestScore(recordKey)) return;
  bests.update((scores) => ({ ...scores, [recordKey]: Math.max(score, scores[recordKey] ?? 0) }));
}

export function deleteScore(recordKey: string): boolean {
  return !Object.hasOwn(bests.value, recordKey) || bests.update(({ [recordKey]: _deleted, ...others }) => others);
}

const unfinished = v.object({
  link: v.record(v.string(), v.string()),
  title: v.string(),
  replay: v.string(),
  recordKey: v.optional(v.string()),
  /** What would count towards the best if it ended here. */
  score: count,
  /** Time played so far. */
  ms: count,
  at: timestamp,
  /** Set while a tab has it on screen. It stays set if that tab crashes. */
  open: v.boolean(),
});

export type Unfinished = v.InferOutput<typeof unfinished> & { readonly id: string };

export function saveUnfinished({ id, ...data }: Unfinished): boolean {
  const saved = write(UNFINISHED + id, data);
  if (!saved) reportStorageFailure();
  return saved;
}

export function removeUnfinished(id: string, backUp = false): void {
  const key = UNFINISHED + id;
  try {
    if (backUp) localStorage.setItem(backupKey(key), localStorage.getItem(key) ?? "");
    localStorage.removeItem(key);
  } catch {
    reportStorageFailure();
  }
}

/** The latest first. Unreadable and newer ones are skipped, and never written over. */
export function unfinishedGames(): Unfinished[] {
  return readAll(UNFINISHED, VERSION, unfinished)
    .flatMap(([id, found]) => (typeof found === "string" ? [] : { ...found.value, id }))
    .sort((a, b) => b.at - a.at);
}

/** The fault of each game that `unfinishedGames` skips. */
export function unfinishedFaults(): Fault[] {
  return readAll(UNFINISHED, VERSION, unfinished).flatMap(([, found]) => (typeof found === "string" ? found : []));
}

export function unfinishedAt(link: Unfinished["link"]): Unfinished[] {
  const sorted = (each: Unfinished["link"]): string => JSON.stringify(Object.entries(each).sort());
  return unfinishedGames().filter((game) => sorted(game.link) === sorted(link));
}

/** Tells other tabs that the game is being played, until the returned function is called or this tab closes. */
export function lockGame(id: string): () => void {
  let release: (() => void) | undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(UNFINISHED + id, () => released).catch(() => undefined);
  return () => release?.();
}

/** Leaves out games that a tab is playing. Plain HTTP has no locks, so there a second tab may get a copy of one. */
export async function withoutLocked(games: readonly Unfinished[]): Promise<Unfinished[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return games.filter(({ id, open }) => !open || !locks?.held?.some(({ name }) => name === UNFINISHED + id));
}

const finished = v.object({
  recordKey: v.optional(v.string()),
  score: count,
  /** Set for a win that competes by fewest moves. */
  solved: v.optional(v.object({ key: v.string(), moves: count })),
  won: v.optional(v.boolean()),
  ms: count,
  at: timestamp,
  /** Missing if the game was too long for a replay. */
  replay: v.optional(v.string()),
  /** Set once it is in the statistics. */
  counted: v.optional(v.boolean()),
});

/** A game that was played to its end, or given up. */
export type FinishedGame = v.InferOutput<typeof finished>;

/** Moves the queued games to the records, along with one that could not be queued. Tells whether that one is safe. */
export type AddToRecords = (unqueued?: FinishedGame) => Promise<boolean>;

export function enqueueGame(id: string, game: FinishedGame): boolean {
  return write(QUEUED + id, game);
}

export function dequeueGame(id: string): void {
  localStorage.removeItem(QUEUED + id);
}

export function queuedGames(): [id: string, game: FinishedGame][] {
  return readAll(QUEUED, VERSION, finished).flatMap(([id, found]) =>
    typeof found === "string" ? [] : [[id, found.value]],
  );
}

/**
 * Counts the score, and queues the game at once, since the tab may close before the records' database has it.
 * Its unfinished copies, under `ids`, are removed only once it is stored elsewhere.
 */
export async function finishGame(
  game: FinishedGame,
  ids: readonly string[],
  addToRecords: AddToRecords,
): Promise<void> {
  if (game.recordKey) saveScore(game.recordKey, game.score);
  const queued = enqueueGame(ids[0], game);
  if (queued || (await addToRecords(game))) for (const id of ids) removeUnfinished(id);
  if (queued) await addToRecords();
}
