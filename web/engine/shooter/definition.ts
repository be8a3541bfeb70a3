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
import { DIFFICULTIES, MODES } from "./names.ts";
import type { ResolvedShooterOptions, ShooterGame, ShooterOptions } from "./types.ts";

const RULES_VERSION = 1;
/** The buttons, and then `dx` and `dy` as signed bytes. */
const BYTES_PER_TICK = 3;
/** As a signed byte it is -128, one past a full stick. */
const BAD_STICK = 128;

const schema = fields({
  mode: v.optional(oneOf(MODES)),
  seed: v.optional(whole(0, LIMITS.seed)),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  stage: v.optional(whole(1, STAGE_COUNT)),
  practice: v.optional(flag),
  record: v.optional(flag),
});

/** Checks the options and fills in those that were left out. */
export function parseShooterOptions(options: unknown): Required<ShooterOptions> {
  const parsed = parseOptions(schema, options);
  const { mode = "campaign", seed = randomSeed(), difficulty = "normal", stage = 1, practice = false } = parsed;
  if (mode !== "campaign" && stage !== 1) throw mustBe("stage", `1 in the mode "${mode}"`, stage);
  if (mode === "original" && difficulty !== "normal") {
    throw mustBe("difficulty", '"normal" in the mode "original"', difficulty);
  }
  return { mode, seed, difficulty, stage, practice, record: parsed.record ?? false };
}

/** A game of the shooter at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createShooter(options: ShooterOptions = {}): ShooterGame {
  const { record, ...settings } = parseShooterOptions(options);
  const { mode, difficulty, stage, practice, seed } = settings;
  const handle = shooter.create(MODES.indexOf(mode), DIFFICULTIES.indexOf(difficulty), stage, practice, seed);
  const game = new CoreShooterGame(handle, settings);
  if (record) game.recorder = new Recorder(encode(settings));
  return game;
}

function encode({ mode, difficulty, stage, practice }: ResolvedShooterOptions): Encoding {
  return {
    rulesVersion: RULES_VERSION,
    options: writeFields({ mode, difficulty, stage, practice }),
    bytesPerTick: BYTES_PER_TICK,
    range: 256,
    idle: 0,
    mostTicks: LIMITS.replay.shooterTicks,
  };
}

function decode({ mode, difficulty, stage, practice }: FieldTexts, seed: number): ResolvedShooterOptions {
  const given = { mode, difficulty, stage: Number(stage), practice: practice !== undefined, seed };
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
  rulesVersion: RULES_VERSION,
  modes: MODES,
  create: createShooter,
  encode,
  decode,
  isCommandByte: (byte, index) => (index === 0 ? byte <= Button.all : byte !== BAD_STICK),
  play,
  losesScore: () => true,
  isEndless: ({ practice, mode }) => practice && mode !== "campaign",
};
