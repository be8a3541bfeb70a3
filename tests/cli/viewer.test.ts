import { expect, it } from "vitest";
import { VIEWER_LIMITS } from "../../cli/viewer.ts";
import { watchedGame, watchedMatch } from "../support/watched-match.ts";

function ask(log, query = "") {
  const text = log.textAt(`/matches/${log.id}`, new URLSearchParams(query));
  return text && JSON.parse(text);
}
const numbers = ({ games }) => games.map(({ number }) => number);

it("lists a match's games a page at a time, and filters them", () => {
  const log = watchedMatch(60);
  expect(ask(log)).toMatchObject({ played: 60, kept: 60, isFinished: false, next: 26 });
  expect(ask(log, "first=26")).toMatchObject({ previous: 1, next: 51 });
  expect(numbers(ask(log, "only=0&first=54"))).toEqual([55, 57, 59]);
  expect(numbers(ask(log, "only=faults&first=54"))).toEqual([54, 57, 60]);
  expect(ask(log, "only=1&number=4")).toMatchObject({ previous: 2, next: 6, replay: watchedGame(4).replay });
  expect(ask(log, "number=61")).toBeUndefined();
  log.finish();
  expect(ask(log).isFinished).toBe(true);
});

it("answers only at an address that differs in every run", () => {
  const [log, other] = [watchedMatch(1), watchedMatch(1)];
  expect(log.id).toMatch(/^[\da-f]{24}$/);
  expect(log.textAt(`/matches/${other.id}`, new URLSearchParams())).toBeUndefined();
});

it("keeps only the latest games of a huge match, and little of their faults", () => {
  const [log, game] = [watchedMatch(0), watchedGame(1)];
  for (let number = 1; number <= VIEWER_LIMITS.games + 5; number++) log.add({ ...game, number });
  expect(ask(log)).toMatchObject({ played: VIEWER_LIMITS.games + 5, kept: VIEWER_LIMITS.games });
  expect(numbers(ask(log))[0]).toBe(6);

  const replay = "x".repeat(VIEWER_LIMITS.bytes / 2);
  const firstFaults = Array(50).fill({ tick: 1, message: "y".repeat(5000) });
  for (const number of [20_001, 20_002])
    log.add({ ...game, number, replay, seats: [{ ...game.seats[0], firstFaults }] });
  const { games } = ask(log);
  expect(numbers({ games })).toEqual([20_002]);
  expect(games[0].seats[0].firstFaults.map(({ message }) => message.length)).toEqual(
    Array(VIEWER_LIMITS.faults).fill(VIEWER_LIMITS.faultLength),
  );
});
