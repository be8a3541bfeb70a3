import { signal } from "@preact/signals";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createSnake } from "../../../web/engine/index.ts";
import { ENDED_SAMPLE, UNFINISHED_SAMPLE } from "../../support/stored-samples.ts";

const KEY = "snake/standard/17x15/130ms/1food";
const never = () => new Promise(() => {});

/** The modules afresh over `items`. Node has no IndexedDB, so the database refuses every record. */
async function newTab(items: Record<string, string>, full = false) {
  vi.resetModules();
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (full) throw new Error("full");
      items[key] = value;
    },
  };
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  return {
    ...(await import("../../../web/app/autosave.ts")),
    ...(await import("../../../web/app/storage/games.ts")),
    ...(await import("../../../web/app/records/archive.ts")),
    ...(await import("../../../web/app/records/best-games.ts")),
    ...(await import("../../../web/app/records/transfer.ts")),
  };
}

function closeResumed(tab) {
  const game = createSnake({ seed: 1, record: true });
  game.step();
  const host = {
    resumed: { ...tab.unfinishedGames()[0], game },
    signal: new AbortController().signal,
    loadRecords: never,
  };
  const play = { game, points: signal(1), phase: signal("playing"), isWaiting: signal(false), onFrame() {} };
  new tab.Autosave(host, play, { recordKey: KEY }).finish();
  game.dispose();
}

/** A game one tick in, whose points and phase the test sets. */
function begin(tab, resumed?) {
  const game = createSnake({ seed: 1, record: true });
  const play = { game, points: signal(0), phase: signal("playing"), isWaiting: signal(false), onFrame() {} };
  const host = { link: {}, resumed, signal: new AbortController().signal, loadRecords: async () => tab.archive };
  const autosave = new tab.Autosave(host, play, { title: () => "", recordKey: KEY });
  game.step();
  return { ...play, autosave };
}

describe("what is stored of games", () => {
  afterEach(() => void vi.unstubAllGlobals());

  it.for([
    ["closed", closeResumed],
    ["discarded", (tab) => tab.discard(tab.unfinishedGames()[0])],
  ])("counts a game once whose tab goes just after it is %s", async ([, end]) => {
    const items = { "ouro.game.a": UNFINISHED_SAMPLE };
    await end(await newTab(items));
    await (await newTab(items)).archive();
    const later = await newTab(items);
    await later.archive();
    expect([later.unfinishedGames(), later.lifetime().games]).toEqual([[], 1]);
    expect((await later.bestGames()).get(KEY).score).toBe(1);
  });

  it("counts the final score, whatever was paused or put aside on the way", async () => {
    const tab = await newTab({});
    const first = begin(tab);
    first.points.value = 14;
    first.phase.value = "paused";
    expect(first.autosave.suspend()).toBe(true);
    const second = begin(tab, { ...tab.unfinishedGames()[0], game: first.game });
    second.points.value = 7;
    second.autosave.finish();
    expect([tab.bestScore(KEY), second.autosave.bestToBeat]).toEqual([7, 0]);
  });

  it("counts a discarded game, and one that cannot be put aside", async () => {
    const tab = await newTab({ "ouro.game.a": UNFINISHED_SAMPLE });
    await tab.discard(tab.unfinishedGames()[0]);
    expect(tab.bestScore(KEY)).toBe(1);
    const full = await newTab({}, true);
    const { points, autosave } = begin(full);
    points.value = 3;
    expect([autosave.suspend(), full.bestScore(KEY)]).toEqual([false, 3]);
  });

  it("has to beat a best that was made while it ran", async () => {
    const tab = await newTab({});
    const { autosave } = begin(tab);
    tab.saveScore(KEY, 20);
    expect(autosave.bestToBeat).toBe(20);
  });

  it("opens the frozen sample of an ended game", async () => {
    const tab = await newTab({ "ouro.ended.a": ENDED_SAMPLE });
    await tab.archive();
    expect(tab.lifetime()).toMatchObject({ games: 1, ms: 9100 });
    expect((await tab.bestGames()).get(KEY).score).toBe(7);
  });

  it("forgets no game that has no other place", async () => {
    const tab = await newTab({ "ouro.game.a": UNFINISHED_SAMPLE }, true);
    closeResumed(tab);
    await tab.discard(tab.unfinishedGames()[0]);
    expect(tab.unfinishedGames()).toHaveLength(1);
  });

  it("names what an export cannot hold, by cause", async () => {
    expect(await (await newTab({ "ouro.game.a": UNFINISHED_SAMPLE })).leftOut()).toEqual([]);
    const newer = '{"version":2,"data":{}}';
    const items = { "ouro.bests": newer, "ouro.game.x": newer, "ouro.levels": "{", "ouro.campaign.unreadable.1": "" };
    expect(await (await newTab(items)).leftOut()).toEqual([
      expect.stringMatching(/newer.*: best scores and unfinished games\./),
      expect.stringMatching(/damaged: levels and stars\./),
    ]);
  });
});
