import type { Played } from "../shell/keeper.ts";
import { forgetUnfinished, type Unfinished } from "../shell/storage/unfinished.ts";
import { offerGame } from "./best-games.ts";
import { countGame } from "./statistics.ts";

export async function archive(game: Played): Promise<void> {
  const { recordKey, solved, score, ms, at, replay } = game;
  countGame(game);
  if (replay === undefined) return;
  if (solved) await offerGame(solved.key, { score, moves: solved.moves, ms, at, replay });
  else if (recordKey && score > 0) await offerGame(recordKey, { score, ms, at, replay });
}

/** It counts like a game that was quit. */
export function discard(game: Unfinished): Promise<void> {
  forgetUnfinished(game.id);
  return archive(game);
}
