import { expect, test } from "vitest";
import { pairInterval, ratingOf, Shares } from "../../../cli/match/ratings.ts";
import { cycleLength, fixtureOf } from "../../../cli/match/schedule.ts";
import { Standings } from "../../../cli/match/standings.ts";

function sharesOf(...parts: [share: number, rounds: number][]) {
  const shares = new Shares();
  for (const [share, rounds] of parts) for (let i = 0; i < rounds; i++) shares.add(share);
  return shares;
}

test("rounds of all or nothing have Wilson's corrected interval, as Newcombe tabulates it", () => {
  const rounded = (shares: Shares) => shares.interval().map((end) => Number(end.toFixed(4)));
  expect(rounded(sharesOf([1, 81], [0, 182]))).toEqual([0.2535, 0.3682]);
  expect(rounded(sharesOf([0, 20]))).toEqual([0, 0.2005]);
});

test("a clean sweep counts from six rounds, as in the sign test, and later among more players", () => {
  expect(pairInterval(sharesOf([1, 5]), 2)[0]).toBeLessThan(0.5);
  expect(pairInterval(sharesOf([1, 6]), 2)[0]).toBeGreaterThan(0.5);
  expect(pairInterval(sharesOf([1, 6]), 8)[0]).toBeLessThan(0.5);
});

test("the interval covers the truth at least 94% of the time, with split rounds too", () => {
  const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
  const odds = [0.02, 0.1, 0.3, 0.45].flatMap((win) => [0, 0.02, 0.1, 0.3, 0.55].map((loss) => [win, loss]));
  for (const rounds of [1, 3, 10, 50]) {
    for (const [win, loss] of odds) {
      const split = Math.max(0, 1 - win - loss);
      let covered = 0;
      for (let won = 0; won <= rounds; won++) {
        for (let lost = 0; won + lost <= rounds; lost++) {
          const even = rounds - won - lost;
          const [low, high] = sharesOf([1, won], [0, lost], [0.5, even]).interval();
          if (low > win + split / 2 || high < win + split / 2) continue;
          const ways = factorial(rounds) / factorial(won) / factorial(lost) / factorial(even);
          covered += ways * win ** won * loss ** lost * split ** even;
        }
      }
      expect(covered, `${rounds} rounds at ${win} and ${loss}`).toBeGreaterThan(0.94);
    }
  }
});

test("the game of an unfinished round counts no more than any other", () => {
  const standings = new Standings({ seed: 1, players: 2, seats: 2 });
  for (const [index, winner] of [0, 0, 1].entries()) {
    const seats = [0, 1].map((player) => ({ player, place: player === winner ? 1 : 2 }));
    standings.add({ number: index + 1, seats });
  }
  expect(standings.pairs()[0].share).toBeCloseTo(2 / 3);
});

test("odds of ten to one are 400 points, and a clean sweep has a rating but no upper bound", () => {
  expect(ratingOf(10 / 11, 2) - ratingOf(1 / 11, 2)).toBeCloseTo(400);
  const sweep = sharesOf([1, 50]);
  expect(ratingOf(sweep.cautiousMean, 2)).toBeCloseTo(1900.9, 1);
  expect(ratingOf(sweep.interval()[1], 2)).toBe(Infinity);
});

test.for([
  [2, 2],
  [3, 3],
  [5, 2],
  [8, 8],
])("%i players in %i seats each have every seat of every seed that they play, equally often", ([players, seats]) => {
  const format = { seed: 1, players, seats };
  const games = Array.from({ length: 2 * cycleLength(format) }, (_, i) => fixtureOf(format, i + 1));
  for (const { seed, seats: group } of games) {
    const round = games.filter((game) => game.seed === seed);
    for (const seat of group.keys()) expect(round.map((game) => game.seats[seat]).sort()).toEqual(group.toSorted());
  }
  for (let player = 0; player < players; player++) {
    expect(games.filter((game) => game.seats.includes(player))).toHaveLength((games.length * seats) / players);
  }
});
