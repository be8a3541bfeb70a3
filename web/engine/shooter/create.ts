import { core } from "../core.ts";
import { Recorder } from "../replay/recorder.ts";
import { shooterScript } from "../replay/shooter-script.ts";
import { CoreShooterGame } from "./game.ts";
import { DIFFICULTIES, MODES } from "./names.ts";
import { parseShooterOptions } from "./options.ts";
import type { ShooterGame, ShooterOptions } from "./types.ts";

/** A game of the shooter at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createShooter(options: ShooterOptions = {}): ShooterGame {
  const settings = parseShooterOptions(options);
  const { mode, difficulty, stage, practice, seed } = settings;
  const handle = core.shooterCreate(MODES.indexOf(mode), DIFFICULTIES.indexOf(difficulty), stage, practice, seed);
  const game = new CoreShooterGame(handle, settings);
  if (settings.record) game.recorder = new Recorder(shooterScript(settings));
  return game;
}
