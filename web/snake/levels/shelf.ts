// "My levels".

import * as v from "valibot";
import { OuroError } from "../../engine/index.ts";
import { text } from "../../language/index.ts";
import { Stored } from "../../shell/storage/stored.ts";

export const MOST_KEPT = 200;
const LATEST_DATE = 8.64e15;

const entry = v.object({
  id: v.string(),
  name: v.string(),
  text: v.string(),
  keptAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE)),
});

/** `text` is the level in its text format. Two are the same level if both `id` and `name` agree. */
export type KeptLevel = v.InferOutput<typeof entry>;

const shelf = new Stored("levels", 1, v.array(entry), []);

function without(levels: readonly KeptLevel[], { id, name }: Pick<KeptLevel, "id" | "name">): KeptLevel[] {
  return levels.filter((level) => level.id !== id || level.name !== name);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newLevelId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** The latest first. */
export function keptLevels(): readonly KeptLevel[] {
  return shelf.value;
}

export function isKept(levelText: string): boolean {
  return shelf.value.some((level) => level.text === levelText);
}

export function keepLevel(level: Omit<KeptLevel, "keptAt">): void {
  shelf.update((levels) => {
    const others = without(levels, level);
    if (others.length >= MOST_KEPT) throw new OuroError(text.editor.shelf.full(MOST_KEPT));
    return [{ keptAt: Date.now(), ...level }, ...others];
  });
}

export function deleteLevel(level: KeptLevel): void {
  shelf.update((levels) => without(levels, level));
}
