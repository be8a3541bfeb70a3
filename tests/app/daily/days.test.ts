import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import {
  allDailyOptions,
  dailyOptions,
  dayOfKey,
  keyOf,
  resultOn,
  rulesOn,
  streakOn,
  today,
} from "../../../web/app/daily/days.ts";
import { saveScore } from "../../../web/app/storage/games.ts";
import { createShooter, createSnake } from "../../../web/engine/index.ts";

const days = (count: number) => Array.from({ length: count }, (_, day) => today(Date.UTC(2026, 0, 1 + day)));

describe("the daily game", () => {
  it("is fixed for good", () => {
    expect([dailyOptions("snake", "2027-01-01"), dailyOptions("shooter", "2027-01-01")]).toEqual([
      {
        food: 2,
        height: 17,
        obstacles: true,
        seed: 3708876395,
        tickMs: 130,
        walls: true,
        width: 19,
      },
      {
        difficulty: "normal",
        mode: "campaign",
        practice: false,
        seed: 3376794067,
        stage: 1,
      },
    ]);
    const tenYears = JSON.stringify(
      days(3660).map((day) => [allDailyOptions("snake", day).at(-1), dailyOptions("shooter", day)]),
    );
    expect(createHash("sha256").update(tenYears).digest("hex")).toEqual(
      "f5c205aa4a3da631a1339c8c36306f03f814375af4c611df9f6a588bec7dbff5",
    );
  });

  it("draws on every twist from 4 January 2027, and on none before", () => {
    const twists = ["flipping", "tunnels", "flying", "shields", "keys", "crates", "statues", "dark", "trail"];
    const usedOn = (some: string[]) => twists.filter((name) => some.some((day) => dailyOptions("snake", day)[name]));
    const [before, after] = [days(368), days(386).slice(368)];
    expect(after[0]).toBe("2027-01-04");
    expect(before.every((day) => allDailyOptions("snake", day).length === 1)).toBe(true);
    expect([usedOn(before), usedOn(after)]).toEqual([[], twists]);
    const tenYears = JSON.stringify(days(3660).map((day) => dailyOptions("snake", day)));
    expect(createHash("sha256").update(tenYears).digest("hex")).toEqual(
      "7264643859a4b830ae070ceaac8730eccfaa7687baa29f32d67f12d6d32975ca",
    );
  });

  it("tells the rules that a game of that day was really played with", () => {
    const [today, earlier] = allDailyOptions("snake", "2027-01-04");
    expect(rulesOn("snake", "2027-01-04", earlier)).toBe("Special foods · Wrapping edges · Timed sprint");
    expect(rulesOn("snake", "2027-01-04", today)).toBe(rulesOn("snake", "2027-01-04"));
    expect(rulesOn("snake", "2027-01-04")).toMatch(/^Wrapping edges · Tunnels$/);
  });

  it("opens on every day, with a new seed and a new mix", () => {
    const seen = new Set();
    let yesterday = [];
    for (const day of days(400)) {
      const options = [dailyOptions("snake", day), dailyOptions("shooter", day)];
      for (const game of [createSnake(dailyOptions("snake", day)), createShooter(dailyOptions("shooter", day))]) {
        seen.add(game.seed);
        game.dispose();
      }
      const mixes = options.map(({ seed: _seed, ...mix }) => mix);
      for (const kind of [0, 1]) expect(mixes[kind]).not.toEqual(yesterday[kind]);
      yesterday = mixes;
    }
    expect(seen.size).toBe(800);
  });

  it("changes at midnight UTC", () => {
    expect(today(Date.parse("2027-01-01T08:59:59.999+09:00"))).toBe("2026-12-31");
    expect(today(Date.parse("2026-12-31T19:00:00-05:00"))).toBe("2027-01-01");
  });

  it("finds the day in its own keys alone", () => {
    const keys = [keyOf("snake", "2027-01-01"), "daily/snake/2027-13-45", "daily/chess/2027-01-01", undefined];
    expect(keys.map((key) => dayOfKey(key))).toEqual(["2027-01-01", undefined, undefined, undefined]);
  });

  it("counts a streak over a leap day, until a whole day is missed", () => {
    for (const day of ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]) saveScore(keyOf("snake", day), 1234);
    expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((day) => streakOn("snake", day))).toEqual([3, 3, 0]);
    expect(streakOn("shooter", "2028-03-01")).toBe(0);
    expect(resultOn("snake", "2028-03-01")).toMatch(/^Ouro Daily Snake 2028-03-01: 1,234 points\n.+\n3-day streak$/);
  });
});
