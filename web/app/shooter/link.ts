import type { ShooterOptions } from "../../engine/index.ts";
import { parseShooterOptions } from "../../engine/shooter/definition.ts";
import type { Link } from "../link.ts";
import { numberIn } from "../link.ts";
import { settings } from "./settings.ts";

export type PlayOptions = Required<Omit<ShooterOptions, "record">>;

const FLAGS = new Map(Object.entries({ 1: true, true: true, 0: false, false: false }));

/** Anything else stays text, for the engine to name in its error. */
function flagIn(value: string | undefined): boolean | string | undefined {
  return value === undefined ? undefined : (FLAGS.get(value.trim().toLowerCase()) ?? value);
}

/** Throws an `OuroError` for a bad value. What a link leaves out is as last chosen, unless its seed makes it one exact game. */
export function optionsOf(link: Link): PlayOptions {
  const kept = link.seed === undefined ? settings() : undefined;
  const mode = link.mode?.trim().toLowerCase() ?? kept?.mode ?? "campaign";
  return parseShooterOptions({
    mode,
    difficulty: link.difficulty?.trim().toLowerCase() ?? (mode === "original" ? undefined : kept?.difficulty),
    field: link.field?.trim().toLowerCase() ?? (mode === "original" ? undefined : kept?.field),
    stage: numberIn(link.stage),
    seed: numberIn(link.seed),
    practice: flagIn(link.practice),
  });
}

/** Names every choice, so that no setting has a say. */
export function linkTo({ mode, difficulty, field, stage, practice }: PlayOptions, seed: string | undefined): Link {
  return {
    game: "shooter",
    mode,
    ...(mode !== "original" && { difficulty, field }),
    ...(stage > 1 && { stage: String(stage) }),
    ...(practice && { practice: "1" }),
    ...(seed !== undefined && { seed }),
  };
}
