import type { ShooterGame } from "../shooter/types.ts";
import type { SnakeGame } from "../snake/types.ts";
import type { HighScore } from "./high-score.ts";
import { Player } from "./player.ts";
import { type Replay, readReplay } from "./read.ts";
import { Recorder } from "./recorder.ts";

/** `highScore` follows the game on the way. */
export function playToEnd(replay: Replay, highScore?: HighScore): SnakeGame | ShooterGame {
  const player = new Player(replay);
  const { game } = player;
  const stride = highScore?.needsEveryTick ? 1 : replay.ticks;
  try {
    while (!player.isDone) {
      player.playTo(game.tick + stride);
      highScore?.note(game);
    }
    player.checkOutcome();
  } catch (error) {
    game.dispose();
    throw error;
  }
  game.recorder = new Recorder(replay.script, player.tape);
  return game;
}

/**
 * Plays a replay to its end and checks its hash. The game that it returns records, so it can be played on.
 * Throws an `OuroError` that says whether the replay is cut short, altered, newer, too large or not a replay.
 */
export function playReplay(source: string | Uint8Array | ArrayBuffer): SnakeGame | ShooterGame {
  return playToEnd(readReplay(source));
}
