import * as v from "valibot";
import { STAGE_COUNT } from "../../../assembly/shooter/layout.ts";
import { fields, flag, LARGEST_SEED, oneOf, parseOptions, randomSeed, whole } from "../checks.ts";
import { mustBe } from "../error.ts";
import { DIFFICULTIES, MODES } from "./names.ts";
import type { ShooterOptions } from "./types.ts";

export type Settings = Required<ShooterOptions>;

const schema = fields({
  mode: v.optional(oneOf(MODES)),
  seed: v.optional(whole(0, LARGEST_SEED)),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  stage: v.optional(whole(1, STAGE_COUNT)),
  practice: v.optional(flag),
  record: v.optional(flag),
});

/** Checks the options and fills in those that were left out. */
export function parseShooterOptions(options: unknown): Settings {
  const parsed = parseOptions(schema, options);
  const { mode = "campaign", seed = randomSeed(), difficulty = "normal", stage = 1, practice = false } = parsed;
  if (mode !== "campaign" && stage !== 1) throw mustBe("stage", `1 in the mode "${mode}"`, stage);
  if (mode === "original" && difficulty !== "normal") {
    throw mustBe("difficulty", '"normal" in the mode "original"', difficulty);
  }
  return { mode, seed, difficulty, stage, practice, record: parsed.record ?? false };
}
