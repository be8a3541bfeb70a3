// What the editor stores: "My levels", the levels that left it lately, and the draft in progress.

import * as v from "valibot";
import { cutText } from "../../engine/checks.ts";
import { formatLevel, type Level, OuroError, parseLevel } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { text } from "../language/index.ts";
import { newId, timestamp } from "../storage/format.ts";
import { Stored } from "../storage/stored.ts";
import { blankLevel } from "./editor/draft.ts";

const entry = v.object({ id: v.string(), name: v.string(), text: v.string(), keptAt: timestamp });

/** `text` is the level in its text format. Two are the same level if both `id` and `name` agree. */
export type SavedLevel = v.InferOutput<typeof entry>;

/** Two texts under one id and name both stay. Rather than lose a level, an import may pass `LIMITS.storage.levels`. */
function mergeLevels(own: SavedLevel[], imported: SavedLevel[]): SavedLevel[] {
  const merged = [...own];
  const texts = new Set(own.map((level) => level.text));
  const places = new Set(own.map(({ id, name }) => `${id}\n${name}`));
  for (const level of imported) {
    if (texts.has(level.text)) continue;
    const id = places.has(`${level.id}\n${level.name}`) ? newId() : level.id;
    places.add(`${id}\n${level.name}`);
    merged.push({ ...level, id });
  }
  return merged.sort((a, b) => b.keptAt - a.keptAt);
}

/** The latest first. */
export const myLevels = new Stored("levels", 1, v.array(entry), [], mergeLevels);

/** Deleted and replaced levels, the latest first. */
export const removedLevels = new Stored("removed-levels", 1, v.array(entry), [], mergeLevels);

export const MOST_REMOVED = 20;
/** A tenth of what browsers store, so that old versions of a large level do not crowd out games and new levels. */
const MOST_REMOVED_CHARACTERS = 500_000;

function without(levels: readonly SavedLevel[], gone: SavedLevel | undefined): SavedLevel[] {
  return levels.filter(({ id, name, text }) => id !== gone?.id || name !== gone.name || text !== gone.text);
}

function rememberRemoved(level: SavedLevel): void {
  removedLevels.update((levels) => {
    let characters = 0;
    return [level, ...without(levels, level)].slice(0, MOST_REMOVED).filter((each, index) => {
      characters += each.text.length;
      return index === 0 || characters <= MOST_REMOVED_CHARACTERS;
    });
  });
}

/** The level of an entry, under the name that the list shows. Nothing, if its text cannot be read. */
export function levelIn({ name, text: levelText }: Pick<SavedLevel, "name" | "text">): Level | undefined {
  try {
    const level = parseLevel(levelText);
    return { ...level, name: name || level.name };
  } catch (error) {
    if (error instanceof OuroError) return undefined;
    throw error;
  }
}

/** A name without the number that `freeName` gives it. */
export function stemOf(name: string): string {
  return name.replace(/ \d{1,6}$/, "");
}

/** The name, with a number if a level of the list has it already. */
export function freeName(name: string, except?: SavedLevel): string {
  const taken = new Set(without(myLevels.value, except).map((level) => level.name));
  let free = name;
  for (let number = 2; taken.has(free); number++)
    free = `${cutText(stemOf(name), LIMITS.level.textLength - ` ${number}`.length)} ${number}`;
  return free;
}

/** The entry that holds just this level. */
export function savedAs(name: string, levelText: string): SavedLevel | undefined {
  return myLevels.value.find((saved) => {
    if (saved.text === levelText) return true;
    const level = saved.name === name && levelIn(saved);
    return level && formatLevel(level) === levelText;
  });
}

/** Tells whether storage has it. What it replaces can be restored. */
function putLevel(level: SavedLevel, replaced?: SavedLevel): boolean {
  const isStored = myLevels.update((levels) => [level, ...without(without(levels, replaced), level)]);
  if (replaced && replaced.text !== level.text) rememberRemoved(replaced);
  return isStored;
}

/** Adds a level, or puts it in the place of another. Tells whether storage has it, and throws if the list is full. */
export function saveLevel(level: Omit<SavedLevel, "keptAt">, replaced?: SavedLevel): boolean {
  const most = LIMITS.storage.levels;
  if (!replaced && myLevels.value.length >= most) throw new OuroError(text.editor.myLevels.full(most));
  return putLevel({ ...level, keptAt: Date.now() }, replaced);
}

export function deleteLevel(level: SavedLevel): void {
  // In this order, so that full storage has room for the move.
  myLevels.update((levels) => without(levels, level));
  rememberRemoved(level);
}

export function forgetLevel(level: SavedLevel): void {
  removedLevels.update((levels) => without(levels, level));
}

/** Brings a removed level back, even to a full list. Gives its name there, or nothing if storage has no room. */
export function restoreLevel(level: SavedLevel): string | undefined {
  const name = freeName(level.name);
  forgetLevel(level);
  if (putLevel({ ...level, id: newId(), name })) return name;
  rememberRemoved(level);
  return undefined;
}

const point = v.object({ x: v.number(), y: v.number() });
const draftSchema = v.object({
  id: v.string(),
  tab: v.string(),
  text: v.string(),
  lonePortal: v.optional(point),
  loneKey: v.optional(point),
});

type SavedDraft = v.InferOutput<typeof draftSchema>;

function nameIn(levelText: string): string {
  const level = levelIn({ name: "", text: levelText });
  return level ? level.name || text.editor.untitled : text.editor.unreadableDraft;
}

export function isBlank(levelText: string): boolean {
  return levelText === formatLevel(blankLevel(text.editor.untitled));
}

/**
 * Puts a draft that is about to be replaced in "My levels", even if that is full, in the place of any entry with this
 * id. Gives its name there, unless it is blank or was there already.
 */
export function setAside(id: string, levelText: string): { readonly name?: string; readonly isSafe: boolean } {
  if (isBlank(levelText)) return { isSafe: true };
  const ownName = nameIn(levelText);
  const saved = savedAs(ownName, levelText);
  if (saved) return { isSafe: myLevels.isStored || putLevel(saved) };
  const earlier = myLevels.value.find((level) => level.id === id);
  const name = freeName(ownName, earlier);
  return { name, isSafe: putLevel({ id, name, text: levelText, keptAt: Date.now() }, earlier) };
}

/** There is room for one draft, so a second goes to "My levels", even if that is full. */
function mergeDrafts(own: SavedDraft | null, imported: SavedDraft | null): SavedDraft | null {
  if (!own || !imported) return own ?? imported;
  if (own.text === imported.text || isBlank(imported.text)) return own;
  if (isBlank(own.text)) return imported;
  const level = { id: newId(), name: freeName(nameIn(imported.text)), text: imported.text, keptAt: Date.now() };
  myLevels.update((levels) => mergeLevels(levels, [level]));
  return own;
}

export const savedDraft = new Stored("draft", 1, v.nullable(draftSchema), null, mergeDrafts);

/** Call it before a choice that rests on what is stored: word of another tab's change may still be on its way. */
export function readAfresh(): void {
  for (const stored of [myLevels, savedDraft]) stored.fault();
}
