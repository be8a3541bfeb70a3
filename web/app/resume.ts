// From a stored game to a live one at the same tick. Loaded only when there is one, since it needs every game's engine.

import { isOutOfMemory } from "../engine/error.ts";
import { type Game, OuroError } from "../engine/index.ts";
import { recordScore } from "../engine/record-score.ts";
import { Playback } from "../engine/replay/playback.ts";
import { readReplay } from "../engine/replay/read.ts";
import type { Resumed } from "./autosave.ts";
import { text } from "./language/index.ts";
import { inSlices } from "./slices.ts";
import { removeUnfinished, type Unfinished } from "./storage/games.ts";

function* playBack(replayText: string): Generator<void, Pick<Resumed, "game" | "score">> {
  const replay = readReplay(replayText);
  const playback = new Playback(replay);
  try {
    const { game } = playback;
    let score = 0;
    for (let tick = 0; tick < playback.ticks; tick++) {
      playback.step();
      score = recordScore(game, score);
      yield;
    }
    if (game.hash() !== replay.hash || game.status !== "running") throw new OuroError(text.unfinished.differs);
    return { game: playback.fork(), score };
  } finally {
    playback.dispose();
  }
}

/** Opens a stored game. One that can never be resumed is set aside, so that it does not stand in the way again. */
export async function resume<Opened>(
  stored: Unfinished,
  open: (resumed: Resumed) => Opened | Promise<Opened>,
): Promise<Opened> {
  let game: Game | undefined;
  try {
    const played = await inSlices(playBack(stored.replay));
    game = played.game;
    return await open({ ...stored, ...played });
  } catch (error) {
    game?.dispose();
    if (!(error instanceof OuroError) || isOutOfMemory(error)) throw error;
    removeUnfinished(stored.id, true);
    throw new OuroError(text.unfinished.setAside(error.message));
  }
}
