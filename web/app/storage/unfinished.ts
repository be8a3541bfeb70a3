// Games in progress. Each has a key of its own, so that no tab writes over another's.

import * as v from "valibot";
import type { Link } from "../cabinet.ts";
import { asideKey, count, type Fault, moment, PREFIX, readAll } from "./envelope.ts";
import { storageChanged, storageFailed } from "./stored.ts";

const KEY = `${PREFIX}game.`;
const VERSION = 1;

const schema = v.object({
  link: v.record(v.string(), v.string()),
  title: v.string(),
  replay: v.string(),
  recordKey: v.optional(v.string()),
  /** What counts towards the best. */
  score: count,
  bestBefore: count,
  /** Played so far. */
  ms: count,
  at: moment,
  /** Set while a tab has it on screen, and left behind by one that crashed. */
  open: v.boolean(),
});

export type Unfinished = v.InferOutput<typeof schema> & { readonly id: string };

export function saveUnfinished({ id, ...data }: Unfinished): boolean {
  try {
    localStorage.setItem(KEY + id, JSON.stringify({ version: VERSION, data }));
    return true;
  } catch {
    storageFailed.raise();
    return false;
  }
}

export function forgetUnfinished(id: string, setAside = false): void {
  try {
    if (setAside) localStorage.setItem(asideKey(KEY + id), localStorage.getItem(KEY + id) ?? "");
    localStorage.removeItem(KEY + id);
    storageChanged.raise();
  } catch {
    storageFailed.raise();
  }
}

/** The latest first. What is unreadable or newer is passed over, and nothing ever writes to its key. */
export function unfinishedGames(): Unfinished[] {
  return readAll(KEY, VERSION, schema)
    .flatMap(([id, found]) => (typeof found === "string" ? [] : { ...found.value, id }))
    .sort((a, b) => b.at - a.at);
}

/** Why each of those is passed over. */
export function unfinishedFaults(): Fault[] {
  return readAll(KEY, VERSION, schema).flatMap(([, found]) => (typeof found === "string" ? found : []));
}

export function unfinishedAt(link: Link): Unfinished[] {
  const spell = (each: Link): string => JSON.stringify(Object.entries(each).sort());
  return unfinishedGames().filter((game) => spell(game.link) === spell(link));
}

/** Tells other tabs that the game is being played, until the returned function is called or this tab is gone. */
export function hold(id: string): () => void {
  let release: (() => void) | undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(KEY + id, () => released).catch(() => undefined);
  return () => release?.();
}

/** Leaves out those that a tab is playing. Plain HTTP has no locks, so there a second tab may get a copy of one. */
export async function waitingAmong(games: readonly Unfinished[]): Promise<Unfinished[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return games.filter(({ id, open }) => !open || !locks?.held?.some(({ name }) => name === KEY + id));
}
