import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { CAMPAIGN } from "../../../web/app/snake/campaign/levels.ts";
import { starsFor } from "../../../web/app/snake/campaign/progress.ts";
import { createSnake, formatLevel } from "../../../web/engine/index.ts";
import { inspectLevel } from "../../../web/engine/level/inspect.ts";
import { isTwist } from "../../../web/engine/snake/presets.ts";
import { SWITCHES } from "../../../web/engine/snake/rules.ts";
import { deadEnds, playOut } from "../../support/forager.ts";
import { solve } from "../../support/solver.ts";

const FOLDER = new URL("../../../web/app/snake/campaign/levels/", import.meta.url);

test("every file is a level of the campaign, once", () => {
  expect(CAMPAIGN.length).toBe(42);
  expect(readdirSync(FOLDER).sort()).toEqual(CAMPAIGN.map(({ id }) => `${id}.txt`).sort());
});

test("the second chapter has a pair of levels for each twist, of which the first has no other", () => {
  const twists = CAMPAIGN.slice(24).map(({ level }) => SWITCHES.filter((name) => isTwist(name) && level.rules[name]));
  const taught = twists.filter((_, at) => at % 2 === 0);
  expect(taught.flat().sort()).toEqual(SWITCHES.filter(isTwist).sort());
  for (const [pair, [twist]] of taught.entries()) expect(twists[2 * pair + 1]).toContain(twist);
});

describe.for(CAMPAIGN)("$id", ({ id, level, seed }) => {
  const play = SWITCHES.some((name) => isTwist(name) && level.rules[name]) ? solve : playOut;

  test("is won with three stars, with time to spare", () => {
    const game = play(createSnake({ level, seed }));
    expect(game.status).toBe("won");
    expect(game.score).toBeGreaterThanOrEqual(level.rules.goal as number);
    expect(starsFor(level, game.tick * 1.15)).toBe(3);
    expect(level.par?.[1]).toBeLessThan(game.tick * 1.6);
    game.dispose();
  });

  test("fits a phone, starts safely, has no deadly dead end, and is worded as its file is", () => {
    expect(level.width <= 25 && level.height <= 19).toBe(true);
    expect(inspectLevel(level)).toEqual({ sealed: [], deadlyStarts: [] });
    // An apple that flips the snake is a way out.
    const exits = level.rules.flipping ? level.food.map(({ x, y }) => ({ x, y })) : [];
    const bare = createSnake({ level: { ...level, pieces: undefined }, food: 0, seed });
    for (const end of deadEnds(bare)) expect(exits).toContainEqual(end);
    expect(formatLevel(level)).toBe(readFileSync(new URL(`${id}.txt`, FOLDER), "utf8"));
  });
});

test("stars follow the par, to the tick", () => {
  const level = { ...CAMPAIGN[0].level, par: [200, 150] as const };
  expect([201, 200, 151, 150].map((ticks) => starsFor(level, ticks))).toEqual([1, 2, 2, 3]);
});

test("progress keeps the best stars, and a win opens the next level", async ({ onTestFinished }) => {
  // Frozen: this is what version 1 looks like in players' browsers.
  const items = new Map([["ouro.campaign", '{"version":1,"data":{"first-bite":2}}']]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.resetModules();
  const { saveStars } = await import("../../../web/app/snake/campaign/progress.ts");
  const { isOpen, nextLevel } = await import("../../../web/app/snake/campaign/chapters.ts");
  expect([-1, 0, 1, 2, 999].map(isOpen)).toEqual([false, true, true, false, false]);
  saveStars("first-bite", 1);
  saveStars("four-stones", 3);
  expect([2, 3].map(isOpen)).toEqual([true, false]);
  expect(items.get("ouro.campaign")).toBe('{"version":1,"data":{"first-bite":2,"four-stones":3}}');

  const win = (...numbers: number[]) => {
    for (const number of numbers) saveStars(CAMPAIGN[number - 1].id, 1);
  };
  const openTwists = () => CAMPAIGN.flatMap((_, index) => (index >= 24 && isOpen(index) ? index + 1 : []));
  win(3, 4, 5);
  expect(openTwists()).toEqual([]);
  win(6);
  expect([openTwists(), nextLevel()]).toEqual([[25], 6]);
  win(25);
  expect([openTwists(), nextLevel()]).toEqual([[25, 26, 27], 25]);
});
