// The settings that apply to every game: sound, the on-screen pad, vibration, the speedrun timer and accessibility.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Preferences } from "../../paint/painter.ts";
import { byChoice, Stored } from "./stored.ts";

export const FULL_VOLUME = 100;

const volume = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_VOLUME)), FULL_VOLUME);

/** Every entry is optional, so what was stored before an entry existed is still version 1. */
const schema = v.object({
  music: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), true),
  musicVolume: volume,
  soundVolume: volume,
  screenPad: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), true),
  speedrun: v.optional(v.boolean(), false),
});
const DEFAULTS = v.parse(schema, {});

export const preferences = new Stored("preferences", 1, schema, DEFAULTS, byChoice(DEFAULTS));

export function prefer(change: Partial<typeof DEFAULTS>): void {
  preferences.update((old) => ({ ...old, ...change }));
}

const accessSchema = v.object({ highContrast: v.optional(v.boolean()), reducedMotion: v.optional(v.boolean()) });
type Choices = v.InferOutput<typeof accessSchema>;
export type Need = keyof Choices;

const SYSTEM: Record<Need, MediaQueryList | undefined> = {
  highContrast: globalThis.matchMedia?.("(prefers-contrast: more), (forced-colors: active)"),
  reducedMotion: globalThis.matchMedia?.("(prefers-reduced-motion: reduce)"),
};

function askSystem(): Record<Need, boolean> {
  return { highContrast: SYSTEM.highContrast?.matches ?? false, reducedMotion: SYSTEM.reducedMotion?.matches ?? false };
}

const system = signal(askSystem());

/** Follows the system's accessibility settings, until the returned function is called. */
export function watchSystemPreferences(): () => void {
  const controller = new AbortController();
  const update = (): void => {
    system.value = askSystem();
  };
  update();
  for (const query of Object.values(SYSTEM)) query?.addEventListener("change", update, { signal: controller.signal });
  return () => controller.abort();
}

/** Accessibility choices, stored only where they differ from the system's. */
export const access = new Stored<Choices>("access", 1, accessSchema, {}, byChoice({}));

export function wants(need: Need): boolean {
  return access.value[need] ?? system.value[need];
}

/** A live view of both needs, for painters. */
export const needs: Preferences = {
  get highContrast() {
    return wants("highContrast");
  },
  get reducedMotion() {
    return wants("reducedMotion");
  },
};

/** A choice that agrees with the system follows the system from then on. */
export function setWanted(need: Need, wanted: boolean): void {
  access.update(({ [need]: _old, ...rest }) => (wanted === SYSTEM[need]?.matches ? rest : { ...rest, [need]: wanted }));
}
