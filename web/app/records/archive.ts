import {
  dequeueGame,
  enqueueGame,
  type FinishedGame,
  finishGame,
  queuedGames,
  type Unfinished,
} from "../storage/games.ts";
import { isUnsavedBest, offerGame } from "./best-games.ts";
import { countGame } from "./statistics.ts";

/** False if it is a record that the database would not take. */
async function offer({ recordKey, solved, score, ms, at, replay }: FinishedGame): Promise<boolean> {
  const key = solved?.key ?? (score > 0 ? recordKey : undefined);
  if (key === undefined || replay === undefined) return true;
  const game = { score, ...(solved && { moves: solved.moves }), ms, at, replay };
  return (await offerGame(key, game)) || !isUnsavedBest(key, game);
}

async function archiveNoted([id, game]: [string, FinishedGame]): Promise<void> {
  if (!game.counted) {
    // A note that cannot be marked must go, or it would be counted again.
    if (!enqueueGame(id, { ...game, counted: true })) dequeueGame(id);
    countGame(game);
  }
  if (await offer(game)) dequeueGame(id);
}

/** Also takes up the games that a closed tab had only noted. */
export async function archive(unnoted?: FinishedGame): Promise<boolean> {
  if (unnoted) countGame(unnoted);
  const [safe] = await Promise.all([!unnoted || offer(unnoted), ...queuedGames().map(archiveNoted)]);
  return safe;
}

/** It counts like a game that was quit. */
export function discard({ id, recordKey, score, ms, at, replay }: Unfinished): Promise<void> {
  return finishGame({ recordKey, score, ms, at, replay }, [id], archive);
}
