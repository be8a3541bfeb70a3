import * as v from "valibot";
import { count, newId } from "../storage/format.ts";
import type { FinishedGame } from "../storage/games.ts";
import { byKey, Stored } from "../storage/stored.ts";

const tally = v.object({ games: count, wins: count, points: count, ms: count });
const schema = v.object({ own: v.optional(v.string()), tallies: v.record(v.string(), tally) });

export type Tally = v.InferOutput<typeof tally>;

const NOTHING: Tally = { games: 0, wins: 0, points: 0, ms: 0 };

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
  return Object.values(statistics.value.tallies).reduce(sum, NOTHING);
}
