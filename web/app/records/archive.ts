// Adds finished games to the lifetime statistics and the best games.

import * as v from "valibot";
import { count, newId } from "../storage/format.ts";
import {
  deleteScore,
  dequeueGame,
  enqueueGame,
  type FinishedGame,
  finishGame,
  queuedGames,
  type Unfinished,
} from "../storage/games.ts";
import { byKey, Stored } from "../storage/stored.ts";
import { deleteGame, isUnsavedBest, offerGame } from "./best-games.ts";

const tally = v.object({ games: count, wins: count, points: count, ms: count });
const schema = v.object({ own: v.optional(v.string()), tallies: v.record(v.string(), tally) });

export type Tally = v.InferOutput<typeof tally>;

const ZERO: Tally = { games: 0, wins: 0, points: 0, ms: 0 };

function combine(join: (a: number, b: number) => number): (a: Tally, b: Tally) => Tally {
  return (a, b) => ({
    games: join(a.games, b.games),
    wins: join(a.wins, b.wins),
    points: join(a.points, b.points),
    ms: join(a.ms, b.ms),
  });
}

/** An import may bring any count, and one past the largest safe integer could not be read back. */
const sum = combine((a, b) => Math.min(a + b, Number.MAX_SAFE_INTEGER));

/** Each browser adds only to its `own` tally, so the larger count is the later one and no game is counted twice. */
export const statistics = new Stored("statistics", 1, schema, { tallies: {} }, (here, imported) => ({
  ...here,
  tallies: byKey(combine(Math.max))(here.tallies, imported.tallies),
}));

export function countGame({ won, score, ms }: FinishedGame): void {
  const game = { games: 1, wins: won ? 1 : 0, points: score, ms };
  statistics.update(({ own = newId(), tallies }) => ({ own, tallies: byKey(sum)(tallies, { [own]: game }) }));
}

export function lifetime(): Tally {
  return Object.values(statistics.value.tallies).reduce(sum, ZERO);
}

/** False if it is a record that the database would not take. */
async function offer({ recordKey, solved, score, ms, at, replay }: FinishedGame): Promise<boolean> {
  const key = solved?.key ?? (score > 0 ? recordKey : undefined);
  if (key === undefined || replay === undefined) return true;
  const game = { score, ...(solved && { moves: solved.moves }), ms, at, replay };
  return (await offerGame(key, game)) || !isUnsavedBest(key, game);
}

async function archiveQueued([id, game]: [string, FinishedGame]): Promise<void> {
  if (!game.counted) {
    // If the mark cannot be written, the game must leave the queue, or it would be counted again.
    if (!enqueueGame(id, { ...game, counted: true })) dequeueGame(id);
    countGame(game);
  }
  if (await offer(game)) dequeueGame(id);
}

/** Empties the queue, including what a closed tab left in it. Tells whether `unqueued` is safe. */
export async function archive(unqueued?: FinishedGame): Promise<boolean> {
  if (unqueued) countGame(unqueued);
  const [safe] = await Promise.all([!unqueued || offer(unqueued), ...queuedGames().map(archiveQueued)]);
  return safe;
}

/** Deletes a record and its best score. Tells whether storage has lost both. */
export async function deleteRecord(key: string): Promise<boolean> {
  if (!(await deleteGame(key))) return false;
  // A game that the database refused waits in the queue, and would bring the record back.
  for (const [id, { solved, recordKey, counted }] of queuedGames())
    if (counted && (solved?.key ?? recordKey) === key) dequeueGame(id);
  return deleteScore(key);
}

/** A discarded game counts like one that was quit. */
export function discard({ id, recordKey, score, ms, at, replay }: Unfinished): Promise<void> {
  return finishGame({ recordKey, score, ms, at, replay }, [id], archive);
}
