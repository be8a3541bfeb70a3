// From a stored game to a session at the same tick. Loaded only when there is one.

import { isOutOfMemory } from "../../engine/error.ts";
import { type Game, OuroError } from "../../engine/index.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { readReplay } from "../../engine/replay/read.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import type { GameModule } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { inSlices } from "../slices.ts";
import { removeUnfinished, type Unfinished } from "../storage/games.ts";
import type { Play } from "./visit.ts";

function* playBack(replayText: string): Generator<void, Game> {
  const replay = readReplay(replayText);
  const playback = new Playback(replay);
  try {
    for (let tick = 0; tick < playback.ticks; tick++) {
      playback.step();
      yield;
    }
    const { game } = playback;
    if (game.hash() !== replay.hash || game.status !== "running") throw new OuroError(text.unfinished.differs);
    return playback.fork();
  } finally {
    playback.dispose();
  }
}

/** A game that can never be taken up is set aside, so that it does not stand in the way again. */
export async function resume(module: GameModule, resumed: Unfinished, mixer: Mixer): Promise<Play> {
  const { id, link, replay, recordKey, score, bestBefore } = resumed;
  let game: Game | undefined;
  try {
    game = await inSlices(playBack(replay));
    const session = await module.open(link, mixer, { game, recordKey, score });
    return { link, module, session, bestBefore, resumed };
  } catch (error) {
    game?.dispose();
    if (!(error instanceof OuroError) || isOutOfMemory(error)) throw error;
    removeUnfinished(id, true);
    throw new OuroError(text.unfinished.setAside(error.message));
  }
}
