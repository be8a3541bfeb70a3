import type { ShooterGame } from "../shooter/types.ts";
import type { SnakeGame } from "../snake/types.ts";
import type { HighScore } from "./high-score.ts";
import { Patience } from "./patience.ts";
import { Player } from "./player.ts";
import { type Replay, readReplay } from "./read.ts";
import { Recorder } from "./recorder.ts";

/** The clock is read after this many command bytes. */
const BYTES_PER_STRETCH = 4096;

/** `highScore` follows the game on the way. */
export function playToEnd(replay: Replay, highScore?: HighScore): SnakeGame | ShooterGame {
  const player = new Player(replay);
  const { game } = player;
  const stretch = Math.ceil(BYTES_PER_STRETCH / replay.script.lanes);
  const patience = new Patience();
  const stride = highScore?.needsEveryTick ? 1 : stretch;
  const playStretch = (): void => {
    for (let left = stretch; left > 0 && !player.isDone; left -= stride) {
      player.playTo(game.tick + stride);
      highScore?.note(game);
    }
  };
  try {
    while (!player.isDone) patience.spendOn(playStretch);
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
