// What the editor stores: "My levels", and the draft in progress.

import * as v from "valibot";
import { OuroError, parseLevel } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { text } from "../language/index.ts";
import { newId, timestamp } from "../storage/format.ts";
import { Stored } from "../storage/stored.ts";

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

function without(levels: readonly SavedLevel[], { id, name }: Pick<SavedLevel, "id" | "name">): SavedLevel[] {
  return levels.filter((level) => level.id !== id || level.name !== name);
}

export function isSaved(levelText: string): boolean {
  return myLevels.value.some((level) => level.text === levelText);
}

export function saveLevel(level: Omit<SavedLevel, "keptAt">): void {
  myLevels.update((levels) => {
    const others = without(levels, level);
    if (others.length >= LIMITS.storage.levels) throw new OuroError(text.editor.myLevels.full(LIMITS.storage.levels));
    return [{ keptAt: Date.now(), ...level }, ...others];
  });
}

export function deleteLevel(level: SavedLevel): void {
  myLevels.update((levels) => without(levels, level));
}

const point = v.object({ x: v.number(), y: v.number() });
const draftSchema = v.object({ id: v.string(), tab: v.string(), text: v.string(), lonePortal: v.optional(point) });

type SavedDraft = v.InferOutput<typeof draftSchema>;

function nameIn(levelText: string): string {
  try {
    return parseLevel(levelText).name || text.editor.untitled;
  } catch {
    return text.editor.unreadableDraft;
  }
}

/** A draft as an entry of "My levels". */
export function entryOf({ id, tab, text: levelText }: SavedDraft): SavedLevel {
  return { keptAt: Date.now(), id: `${id}.${tab}`, name: nameIn(levelText), text: levelText };
}

/** There is room for one draft, so a second goes to "My levels", even if that is full. */
export const savedDraft = new Stored("draft", 1, v.nullable(draftSchema), null, (own, imported) => {
  if (own && imported && own.text !== imported.text)
    myLevels.update((levels) => mergeLevels(levels, [entryOf(imported)]));
  return own ?? imported;
});
