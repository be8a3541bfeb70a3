// Plays the shooter for `ouro run`, and prints the result.

import { Option } from "commander";
import { STAGE_COUNT } from "../../assembly/shooter/layout.ts";
import { describe } from "../../web/engine/error.ts";
import { Button, createShooter, OuroError, type ShooterGame, type ShooterOptions } from "../../web/engine/index.ts";
import { BUTTON_NAMES, type ButtonName, DIFFICULTIES, FIELDS, MODES } from "../../web/engine/shooter/names.ts";
import { wholeOption } from "../options.ts";
import { figureLines, printResult } from "../output.ts";
import {
  type CommandRun,
  checkTotal,
  DEFAULT_TICKS,
  lastRecordedTick,
  playRuns,
  type RunFlags,
  type Runner,
  repeated,
  totalTicks,
} from "../play.ts";

const NAME = `(?:${BUTTON_NAMES.join("|")})`;
const HOLD = new RegExp(`^(none|${NAME}(?:\\+${NAME})*)(\\d*)$`, "i");

function bitsOf(names: string): number {
  if (names === "none") return 0;
  return names.split("+").reduce((bits, name) => bits | Button[name as ButtonName], 0);
}

/** Held buttons as text, such as "left+fire30 none10". */
function parseButtons(text: string): CommandRun[] {
  const holds = Array.from(text.matchAll(/[^\s,]+/g), ({ 0: token, index }): CommandRun => {
    const [, names, count] = HOLD.exec(token) ?? [];
    if (names) return { command: bitsOf(names.toLowerCase()), ticks: count ? Number(count) : 1 };
    throw new OuroError(
      `--buttons has ${describe(token)} at character ${index + 1}; ` +
        `a hold is none, or ${BUTTON_NAMES.join(", ")} joined by +, and a count may follow it, as in left+fire30`,
    );
  });
  return checkTotal("--buttons", holds);
}

/** What `--json` prints. Every key is always there, and `enemies` and `bullets` are counts. */
function resultOf(game: ShooterGame): object {
  const { status, tick, score, highScore, player, stage, wave, act, mode, difficulty, practice, seed } = game;
  const counts = { enemies: game.enemies().length, bullets: game.bullets().length };
  const options = { mode, difficulty, field: game.options.field, practice, seed };
  return { status, tick, score, highScore, player, stage, wave, act, ...counts, ...options, hash: game.hash() };
}

function describeResult(game: ShooterGame): string[] {
  const { status, tick, score, player, mode, stage, wave, act, seed } = game;
  const place = status === "running" ? `${stage} (${act})` : stage;
  const progress = { original: {}, campaign: { stage: place }, endless: { wave } }[mode];
  return figureLines({ status, tick, score, lives: player.lives, ...progress, seed, hash: game.hash() });
}

/** Those that are not listed here are options of the game. */
interface ShooterFlags extends RunFlags {
  readonly buttons?: CommandRun[];
}

async function run({ buttons, ticks, json = false, ...options }: ShooterFlags): Promise<string | undefined> {
  const game = createShooter(options as ShooterOptions);
  const lastTick = lastRecordedTick(game, ticks ?? (buttons ? totalTicks(buttons) : DEFAULT_TICKS));
  playRuns(game, buttons ?? [], lastTick, { idle: 0, next: repeated });
  const replay = options.record ? game.replay() : undefined;
  printResult(resultOf(game), json, () => describeResult(game));
  return replay;
}

export const shooterRunner: Runner = {
  heading: "The shooter:",
  modeHelp: `for the shooter: ${MODES.join(", ")} (default: campaign)`,
  flags: () => [
    new Option("--difficulty <name>", `${DIFFICULTIES.join(", ")} (default: normal)`),
    wholeOption("--stage", 1, STAGE_COUNT, "where a campaign starts"),
    new Option("--field <name>", `${FIELDS.join(", ")} (default: wide)`),
    new Option("--practice", "no life is ever lost"),
    new Option("--buttons <holds>", 'what is held in each tick, such as "left+fire30"').argParser(parseButtons),
  ],
  run,
  caveat: ({ practice }) => (practice ? "It is a practice run, in which the ship is invulnerable." : undefined),
};
