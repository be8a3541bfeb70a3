// The shooter's definition: how a game is made from options, and how a replay stores its options and commands.

import * as v from "valibot";
import { Button, STAGE_COUNT } from "../../../assembly/shooter/layout.ts";
import { fields, flag, oneOf, parseOptions, randomSeed, whole } from "../checks.ts";
import type { GameDefinition } from "../core-game.ts";
import { mustBe } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { type FieldTexts, writeFields } from "../replay/format.ts";
import { type Encoding, Recorder } from "../replay/recorder.ts";
import { CoreShooterGame } from "./game.ts";
import { shooter } from "./module.ts";
import { DIFFICULTIES, FIELDS, MODES } from "./names.ts";
import type { ResolvedShooterOptions, ShooterGame, ShooterOptions } from "./types.ts";

/** A replay names the oldest rules that can play it, so that an older Ouro opens all it can, and says why if it cannot. */
const RULES_VERSIONS = { wide: 1, upright: 2 };
/** The buttons, and then `dx` and `dy` as signed bytes. */
const BYTES_PER_TICK = 3;
/** As a signed byte it is -128, one past a full stick. */
const BAD_STICK = 128;

const schema = fields({
  mode: v.optional(oneOf(MODES)),
  seed: v.optional(whole(0, LIMITS.seed)),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  stage: v.optional(whole(1, STAGE_COUNT)),
  field: v.optional(oneOf(FIELDS)),
  practice: v.optional(flag),
  record: v.optional(flag),
});

/** Checks the options and fills in those that were left out. */
export function parseShooterOptions(options: unknown): Required<ShooterOptions> {
  const parsed = parseOptions(schema, options);
  const { mode = "campaign", seed = randomSeed(), difficulty = "normal", stage = 1, practice = false } = parsed;
  const { field = "wide", record = false } = parsed;
  if (mode !== "campaign" && stage !== 1) throw mustBe("stage", `1 in the mode "${mode}"`, stage);
  if (mode === "original" && difficulty !== "normal") {
    throw mustBe("difficulty", '"normal" in the mode "original"', difficulty);
  }
  if (mode === "original" && field !== "wide") throw mustBe("field", '"wide" in the mode "original"', field);
  return { mode, seed, difficulty, stage, field, practice, record };
}

/** A game of the shooter at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createShooter(options: ShooterOptions = {}): ShooterGame {
  const { record, ...settings } = parseShooterOptions(options);
  const { mode, difficulty, stage, field, practice, seed } = settings;
  const handle = shooter.create(
    MODES.indexOf(mode),
    DIFFICULTIES.indexOf(difficulty),
    stage,
    practice,
    FIELDS.indexOf(field),
    seed,
  );
  const game = new CoreShooterGame(handle, settings);
  if (record) game.recorder = new Recorder(encode(settings));
  return game;
}

function encode({ mode, difficulty, stage, field, practice }: ResolvedShooterOptions): Encoding {
  return {
    rulesVersion: RULES_VERSIONS[field],
    options: writeFields({ mode, difficulty, stage, field: field !== "wide" && field, practice }),
    bytesPerTick: BYTES_PER_TICK,
    range: 256,
    idle: 0,
    mostTicks: LIMITS.replay.shooterTicks,
  };
}

function decode({ mode, difficulty, stage, field, practice }: FieldTexts, seed: number): ResolvedShooterOptions {
  const given = { mode, difficulty, stage: Number(stage), field, practice: practice !== undefined, seed };
  const { record: _, ...options } = parseShooterOptions(given);
  return options;
}

function play(game: ShooterGame, commands: Uint8Array): void {
  const signed = (byte: number): number => (byte << 24) >> 24;
  for (let at = 0; at < commands.length && game.status === "running"; at += BYTES_PER_TICK) {
    game.step(commands[at], signed(commands[at + 1]), signed(commands[at + 2]));
  }
}

export const SHOOTER: GameDefinition<ShooterGame> = {
  rulesVersion: RULES_VERSIONS.upright,
  modes: MODES,
  create: createShooter,
  encode,
  decode,
  isCommandByte: (byte, index) => (index === 0 ? byte <= Button.all : byte !== BAD_STICK),
  play,
  losesScore: () => true,
  isEndless: ({ practice, mode }) => practice && mode !== "campaign",
};
