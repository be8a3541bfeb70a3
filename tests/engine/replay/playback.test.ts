import fc from "fast-check";
import { expect, test } from "vitest";
import { playReplay } from "../../../web/engine/index.ts";
import { Playback } from "../../../web/engine/replay/playback.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { forge, lostArena, sample } from "../../support/replays.ts";

function prepared(name: string, budget?: number) {
  const playback = new Playback(readReplay(sample(name)), budget);
  Array.from(playback.prepare());
  return playback;
}

function stepThrough(name: string) {
  const playback = new Playback(readReplay(sample(name)));
  const { game } = playback;
  const moments = [{ hash: game.hash(), events: game.events(), ms: 0 }];
  for (let tick = 0; tick < playback.ticks; tick++) {
    const ms = moments[tick].ms + game.tickMs;
    playback.step();
    moments.push({ hash: game.hash(), events: game.events(), ms });
  }
  playback.step();
  expect(game.tick).toBe(playback.ticks);
  return moments;
}

test.each([
  ["snake-feast", undefined],
  ["snake-neon", 0],
  ["snake-arena", undefined],
  ["snake-arena", 20_000],
  ["shooter-stick", undefined],
])("a seek in %s, with a budget of %s, lands where steps do, and a fork goes on from there", (name, budget) => {
  const moments = stepThrough(name);
  const playback = prepared(name, budget);
  const { game } = playback;
  expect(playback.keptBytes).toBeLessThanOrEqual(budget ?? 48 * 2 ** 20);
  expect(playback.keptBytes > 0).toBe(budget !== 0);
  fc.assert(
    fc.property(fc.nat(playback.ticks), (tick) => {
      playback.seek(tick);
      expect([game.hash(), game.events()]).toEqual([moments[tick].hash, moments[tick].events]);
      expect(playback.timeAt(tick)).toBeCloseTo(moments[tick].ms, 3);
      const fork = playback.fork();
      fork.step();
      expect(playReplay(fork.replay()).hash()).toBe(fork.hash());
      expect(game.tick).toBe(tick);
    }),
    { numRuns: 40 },
  );
  playback.seek(playback.ticks);
  expect(playback.fork().replay()).toBe(sample(name));
  expect(playback.durationMs).toBe(playback.timeAt(playback.ticks));
  if (name !== "snake-arena") expect(playback.finalScore).toBe("highScore" in game ? game.highScore : game.score);
});

test("an arena's final score is its peak", () => {
  const { replay, peak, last } = lostArena();
  const playback = new Playback(readReplay(replay));
  Array.from(playback.prepare());
  expect(peak).toBeGreaterThan(last);
  expect(playback.finalScore).toBe(peak);
});

test("preparing finds a replay that does not hold", () => {
  const playback = new Playback(readReplay(forge(sample("snake-zen"), /seed=\d+/, "seed=1")));
  expectRefusal(() => [...playback.prepare()], "altered: its commands lead to the hash");
  expectRefusal(() => playback.finalScore, "has not been prepared");
  expectRefusal(() => playback.seek(playback.ticks + 1), "tick must be");
});

test("disposing ends the preparing", () => {
  const playback = new Playback(readReplay(sample("shooter-campaign")));
  const work = playback.prepare();
  expect(work.next().done).toBe(false);
  playback.dispose();
  expect(work.next().done).toBe(true);
  expectRefusal(() => playback.step(), "after dispose()");
});
