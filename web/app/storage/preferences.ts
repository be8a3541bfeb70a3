import * as v from "valibot";
import { Stored } from "./stored.ts";

export const FULL_VOLUME = 100;

const volume = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_VOLUME)), FULL_VOLUME);

/** Every entry is optional, so what was stored before an entry existed is still version 1. */
const schema = v.object({
  music: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), true),
  musicVolume: volume,
  soundVolume: volume,
  screenPad: v.optional(v.boolean(), false),
});
const USUAL = v.parse(schema, {});

/** The settings that hold in every game. An import fills them in only if none was chosen here. */
export const preferences = new Stored("preferences", 1, schema, USUAL, (own, imported) =>
  own === USUAL ? imported : own,
);

export function prefer(change: Partial<typeof USUAL>): void {
  preferences.update((old) => ({ ...old, ...change }));
}
