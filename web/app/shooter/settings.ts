import * as v from "valibot";
import { DIFFICULTIES, FIELDS, MODES } from "../../engine/shooter/names.ts";
import { isUprightPhone } from "../device.ts";
import { byChoice, Stored } from "../storage/stored.ts";

const schema = v.object({
  mode: v.optional(v.picklist(MODES), "campaign"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  /** Absent until it is chosen. */
  field: v.optional(v.picklist(FIELDS)),
  /** The furthest stage of the campaign. */
  reached: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
});

type Settings = v.InferOutput<typeof schema>;

const USUAL = v.parse(schema, {});

/** An import brings the further stage, and each choice that was not made here. */
export const shooterSettings = new Stored("shooter", 1, schema, USUAL, (own, imported) => ({
  ...byChoice(USUAL)(own, imported),
  reached: Math.max(own.reached, imported.reached),
}));

/** Until a field is chosen, it is the one that suits the screen. */
export function settings(): Required<Settings> {
  const { field = isUprightPhone() ? "upright" : "wide", ...others } = shooterSettings.value;
  return { ...others, field };
}

export function changeSettings(change: Partial<Omit<Settings, "reached">>): void {
  shooterSettings.update((old) => ({ ...old, ...change }));
}

/** Stages are reached in order, so a link to a late one does not open those before it. */
export function keepReached(stage: number): void {
  if (stage === shooterSettings.value.reached + 1)
    shooterSettings.update((old) => ({ ...old, reached: Math.max(old.reached, stage) }));
}
