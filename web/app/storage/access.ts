import * as v from "valibot";
import { Stored, storageChanged } from "./stored.ts";

const schema = v.object({ highContrast: v.optional(v.boolean()), reducedMotion: v.optional(v.boolean()) });
type Choices = v.InferOutput<typeof schema>;
export type Need = keyof Choices;

const SYSTEM: Record<Need, MediaQueryList | undefined> = {
  highContrast: globalThis.matchMedia?.("(prefers-contrast: more), (forced-colors: active)"),
  reducedMotion: globalThis.matchMedia?.("(prefers-reduced-motion: reduce)"),
};
for (const query of Object.values(SYSTEM)) query?.addEventListener("change", () => storageChanged.raise());

/** Only where the player differs from the system. */
export const access = new Stored<Choices>("access", 1, schema, {}, (own, imported) => ({ ...imported, ...own }));

export function wants(need: Need): boolean {
  return access.value[need] ?? SYSTEM[need]?.matches ?? false;
}

/** A choice that agrees with the system follows the system from then on. */
export function setWanted(need: Need, wanted: boolean): void {
  access.update(({ [need]: _old, ...rest }) => (wanted === SYSTEM[need]?.matches ? rest : { ...rest, [need]: wanted }));
}
