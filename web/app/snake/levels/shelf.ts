// "My levels".

import * as v from "valibot";
import { OuroError } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";
import { newId, timestamp } from "../../storage/format.ts";
import { Stored } from "../../storage/stored.ts";

const MOST_KEPT = 200;

const entry = v.object({
  id: v.string(),
  name: v.string(),
  text: v.string(),
  keptAt: timestamp,
});

/** `text` is the level in its text format. Two are the same level if both `id` and `name` agree. */
export type KeptLevel = v.InferOutput<typeof entry>;

/** Two texts under one id and name both stay. Rather than lose a level, an import may pass `MOST_KEPT`. */
function mergeLevels(own: KeptLevel[], imported: KeptLevel[]): KeptLevel[] {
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

export const shelf = new Stored("levels", 1, v.array(entry), [], mergeLevels);

function without(levels: readonly KeptLevel[], { id, name }: Pick<KeptLevel, "id" | "name">): KeptLevel[] {
  return levels.filter((level) => level.id !== id || level.name !== name);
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

/** Keeps a level however full the shelf is. */
export function importLevel(level: Omit<KeptLevel, "keptAt">): void {
  shelf.update((levels) => mergeLevels(levels, [{ keptAt: Date.now(), ...level }]));
}

export function deleteLevel(level: KeptLevel): void {
  shelf.update((levels) => without(levels, level));
}
