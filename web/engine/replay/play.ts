import type { ShooterGame } from "../shooter/types.ts";
import type { SnakeGame } from "../snake/types.ts";
import { Player } from "./player.ts";
import { readReplay } from "./read.ts";
import { Recorder } from "./recorder.ts";

/**
 * Plays a replay to its end and checks its hash. The game that it returns records, so it can be played on.
 * Throws an `OuroError` that says whether the replay is cut short, altered, newer, too large or not a replay.
 */
export function playReplay(source: string | Uint8Array | ArrayBuffer): SnakeGame | ShooterGame {
  const replay = readReplay(source);
  const player = new Player(replay);
  try {
    player.playTo(replay.ticks);
    player.checkOutcome();
  } catch (error) {
    player.game.dispose();
    throw error;
  }
  player.game.recorder = new Recorder(replay.script, player.tape);
  return player.game;
}
