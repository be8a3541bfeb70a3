import * as v from "valibot";
import { DIFFICULTIES, MODES } from "../engine/shooter/names.ts";
import { Stored } from "../shell/storage/stored.ts";

const schema = v.object({
  mode: v.optional(v.picklist(MODES), "campaign"),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "normal"),
  /** The furthest stage of the campaign. */
  reached: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
});

export type Settings = v.InferOutput<typeof schema>;

const stored = new Stored("shooter", 1, schema, v.parse(schema, {}));

export function settings(): Settings {
  return stored.value;
}

export function changeSettings(change: Partial<Omit<Settings, "reached">>): void {
  stored.update((old) => ({ ...old, ...change }));
}

/** Stages are reached in order, so a link to a late one does not open those before it. */
export function keepReached(stage: number): void {
  if (stage === stored.value.reached + 1) stored.update((old) => ({ ...old, reached: Math.max(old.reached, stage) }));
}

/** Stored with each best score, so its form never changes. */
export function recordKeyOf({ mode, difficulty }: Pick<Settings, "mode" | "difficulty">, stage = 1): string {
  if (mode === "original") return "shooter/original";
  return `shooter/${mode}/${difficulty}${stage > 1 ? `/from${stage}` : ""}`;
}
