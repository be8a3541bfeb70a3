import { core } from "../core.ts";
import { CoreShooterGame } from "./game.ts";
import { DIFFICULTIES, MODES } from "./names.ts";
import { parseShooterOptions } from "./options.ts";
import type { ShooterGame, ShooterOptions } from "./types.ts";

/** A game of the shooter at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createShooter(options: ShooterOptions = {}): ShooterGame {
  const settings = parseShooterOptions(options);
  const { mode, difficulty, stage, practice, seed } = settings;
  const handle = core.shooterCreate(MODES.indexOf(mode), DIFFICULTIES.indexOf(difficulty), stage, practice, seed);
  return new CoreShooterGame(handle, settings);
}
