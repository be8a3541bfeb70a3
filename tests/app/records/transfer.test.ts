import { readdirSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { allDailyOptions, dailyOptions } from "../../../web/app/daily/days.ts";
import { USUAL_BINDINGS } from "../../../web/app/input/bindings.ts";
import { text } from "../../../web/app/language/index.ts";
import { arenaOptions } from "../../../web/app/snake/arena/options.ts";
import { planOf } from "../../../web/app/snake/link.ts";
import { GAMES } from "../../../web/engine/games.ts";
import { Button, createAutopilot, createShooter, createSnake } from "../../../web/engine/index.ts";
import { writeReplay } from "../../../web/engine/replay/format.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { PRESETS } from "../../../web/engine/snake/presets.ts";
import { stubDatabase } from "../../support/indexed-db.ts";
import { stubStorage } from "../../support/local-storage.ts";

const SAMPLE = readFileSync(new URL("../../samples/export-1.json", import.meta.url), "utf8");
const sample = () => JSON.parse(SAMPLE);
const fileWith = (parts: object) =>
  JSON.stringify({
    ...sample(),
    data: Object.fromEntries(Object.entries(parts).map(([name, data]) => [name, { version: 1, data }])),
  });

function withWrongHash(replay: string) {
  const { options, encoding, ...fields } = readReplay(replay);
  return writeReplay({ ...fields, seed: options.seed, options: encoding.options, hash: "0".repeat(16) });
}

/** The modules afresh, over this storage. */
async function newTab(items: Record<string, string>, database) {
  vi.resetModules();
  stubStorage(items);
  stubDatabase(database);
  const transfer = await import("../../../web/app/records/transfer.ts");
  const take = (file: BlobPart) => transfer.importEverything(new Blob([file]));
  const parts = async () => {
    const { data } = JSON.parse(await transfer.exportEverything());
    return Object.fromEntries(Object.entries(data).map(([name, part]) => [name, part.data]));
  };
  return { ...transfer, ...(await import("../../../web/app/records/archive.ts")), items, database, take, parts };
}

async function newBrowser(...files: string[]) {
  const tab = await newTab({}, stubDatabase());
  for (const file of files) await tab.take(file);
  return tab;
}

describe("export and import", () => {
  afterEach(() => void vi.unstubAllGlobals());

  it("carries every stored value that the page defines, but the benchmark's", async () => {
    const web = new URL("../../../web/", import.meta.url);
    const defined = readdirSync(web, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.tsx?$/.test(file) && !file.startsWith("bench"))
      .flatMap((file) => [...readFileSync(new URL(file, web), "utf8").matchAll(/new Stored\b[^(]*\(\s*"([\w-]+)"/g)]);
    await newBrowser();
    const { EXPORTED } = await import("../../../web/app/records/transfer.ts");
    expect(EXPORTED.map(({ name }) => name).sort()).toEqual(defined.map((match) => match[1]).sort());
  });

  it.for([
    ["as it was saved", SAMPLE],
    ["with a BOM, CRLF and tabs", `\ufeff${JSON.stringify(sample(), null, "\t").replaceAll("\n", "\r\n")}`],
    ["as UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le")],
    ["as big-endian UTF-16", Buffer.from(`\ufeff${SAMPLE}`, "utf16le").swap16()],
  ])("reads the first version %s, and a second time changes nothing", async ([, file]) => {
    const browser = await newBrowser(file);
    const once = await browser.exportEverything();
    const expected = sample();
    delete expected.data.statistics.data.own;
    Object.assign(expected.data.preferences.data, {
      musicVolume: 100,
      soundVolume: 100,
      screenPad: false,
      vibration: true,
      speedrun: false,
    });
    expect(JSON.parse(once)).toEqual(expected);
    await browser.take(file);
    expect(await browser.exportEverything()).toBe(once);
  });

  const withLevel = (name: string) => fileWith({ levels: [{ id: "1", name, text: ">.\n..", keptAt: 1 }] });

  it("takes nothing from UTF-16 with no BOM, and says to save it as UTF-8", async () => {
    const browser = await newBrowser();
    await expect(browser.take(Buffer.from(SAMPLE, "utf16le"))).rejects.toThrow("save it as UTF-8");
    expect(Object.keys(browser.items).length).toBe(0);
  });

  it.for([
    ["Latin-1", Buffer.from(withLevel("Café"), "latin1"), "Caf\ufffd"],
    ["a name that itself holds U+FFFD", withLevel("a\ufffd"), "a\ufffd"],
  ])("takes a file with %s, and tells of the lost characters", async ([, file, name]) => {
    const browser = await newBrowser();
    expect(await browser.take(file)).toMatchObject({ isGarbled: true });
    expect((await browser.parts()).levels).toMatchObject([{ name }]);
  });

  it("carries rebound keys and the volumes to another browser", async () => {
    const keys = { keys: { ...USUAL_BINDINGS.keys, pause: ["KeyO"] }, typed: { KeyO: "o" } };
    const preferences = {
      music: true,
      sound: false,
      musicVolume: 35,
      soundVolume: 80,
      screenPad: true,
      vibration: false,
    };
    const first = await newBrowser(fileWith({ keys, preferences }));
    const second = await newBrowser(await first.exportEverything());
    expect(await second.parts()).toMatchObject({ keys, preferences });
  });

  it("keeps the better of each score, and the choices made here", async () => {
    const browser = await newBrowser(
      fileWith({
        bests: { a: 5, b: 1 },
        campaign: { x: 3, y: 1 },
        preferences: { music: true, sound: false },
        snake: { box: { speed: "slow" } },
        shooter: { mode: "original", reached: 2 },
      }),
      fileWith({
        bests: { a: 2, b: 7, toString: 3 },
        campaign: { x: 1, y: 2 },
        preferences: { music: false, sound: true },
        snake: { box: { speed: "fast", wrap: true }, neon: { speed: "fast" } },
        shooter: { mode: "endless", difficulty: "hard", reached: 4 },
      }),
    );
    expect(await browser.parts()).toMatchObject({
      bests: { a: 5, b: 7, toString: 3 },
      campaign: { x: 3, y: 2 },
      preferences: { music: false, sound: false },
      snake: { box: { speed: "slow", wrap: true }, neon: { speed: "fast" } },
      shooter: { mode: "original", difficulty: "hard", reached: 4 },
    });
  });

  it("imports each key whose place and key were not rebound here", async () => {
    const bound = (change) => fileWith({ keys: { keys: { ...USUAL_BINDINGS.keys, ...change }, typed: {} } });
    const theirs = bound({ pause: ["KeyU"], restart: ["KeyY"] });
    const merged = async (own) => (await (await newBrowser(bound(own), theirs, theirs)).parts()).keys.keys;
    expect(await merged({ pause: ["KeyO"] })).toMatchObject({ pause: ["KeyO"], restart: ["KeyY"] });
    expect(await merged({ pause: ["KeyY"] })).toMatchObject({ pause: ["KeyY"], restart: USUAL_BINDINGS.keys.restart });
  });

  const RECORDS = sample().data.records.data;
  const [DAILY, SHOOTER, LEVEL, PLAIN, FEAST] = Object.keys(RECORDS);

  it("keeps the higher score, the fewer moves, and of equals the earlier", async () => {
    const [high, low] = [RECORDS[PLAIN], RECORDS[FEAST]];
    const files = [
      fileWith({ records: { a: low, b: { ...high, at: 2 } } }),
      fileWith({ records: { a: high, b: { ...high, at: 1 } } }),
    ];
    for (const order of [files, [...files].reverse()]) {
      const { records } = await (await newBrowser(...order)).parts();
      expect(records).toEqual({ a: high, b: { ...high, at: 1 } });
    }
    const { better } = await import("../../../web/app/records/best-games.ts");
    const [slow, quick] = [
      { ...high, moves: 40 },
      { ...low, moves: 30 },
    ];
    expect([better(slow, quick), better(quick, slow)]).toEqual([quick, quick]);
  });

  it.for([
    ["score", PLAIN, { ...RECORDS[PLAIN], score: 999 }],
    ["game", DAILY, RECORDS[SHOOTER]],
    ["day", "daily/snake/2026-12-24", RECORDS[DAILY]],
    ["mode", FEAST, RECORDS[PLAIN]],
    ["difficulty", "shooter/endless/hard", RECORDS[SHOOTER]],
    ["number of moves", LEVEL, { ...RECORDS[LEVEL], moves: 1 }],
    ["level", "snake/level/four-stones", RECORDS[LEVEL]],
    ["hash", PLAIN, { ...RECORDS[PLAIN], at: 1, replay: withWrongHash(RECORDS[PLAIN].replay) }],
  ])("keeps what is here against a record with the wrong %s", async ([, key, game]) => {
    const browser = await newBrowser(SAMPLE);
    expect((await browser.take(fileWith({ records: { [key]: game } }))).unproven).toEqual([key]);
    expect((await browser.parts()).records).toEqual(RECORDS);
  });

  it("takes a daily record by the rules of any release, and by no others", async () => {
    const recordOf = (options) => {
      const game = createSnake({ ...options, record: true });
      game.step();
      return { "daily/snake/2027-02-01": { score: game.score, ms: 1, at: 1, replay: game.replay() } };
    };
    const unprovenWith = async (options) =>
      (await (await newBrowser()).take(fileWith({ records: recordOf(options) }))).unproven;
    const [now, earlier] = allDailyOptions("snake", "2027-02-01");
    expect([await unprovenWith(now), await unprovenWith(earlier)]).toEqual([[], []]);
    expect(await unprovenWith({ ...earlier, peaceful: true })).toHaveLength(1);
  });

  it("takes a split only with the time that its replay shows, keeps the quicker, and makes no best score of it", async () => {
    const key = "snake/split/25/standard/17x15/130ms/1food";
    const splitOf = (seed, apples = 25) => {
      const game = createSnake({ ...planOf({}).options, seed, record: true });
      const pilot = createAutopilot(game);
      while (game.score < apples) game.step(pilot.next());
      return { score: game.score, time: 130 * game.tick, ms: 1, at: 1, replay: game.replay() };
    };
    const [quick, slow] = [splitOf(1), splitOf(2)].sort((a, b) => a.time - b.time);
    const browser = await newBrowser(fileWith({ records: { [key]: slow } }));
    for (const forged of [{ ...quick, time: 1 }, splitOf(1, 3), { ...quick, time: undefined, score: 99 }])
      expect((await browser.take(fileWith({ records: { [key]: forged } }))).unproven).toEqual([key]);
    for (const split of [quick, slow]) await browser.take(fileWith({ records: { [key]: split } }));
    expect(await browser.parts()).toEqual({ records: { [key]: quick } });
  });

  it("takes neither a record nor a best from a practice run", async () => {
    const game = createShooter({ mode: "endless", seed: 1, practice: true, record: true });
    while (game.score === 0) game.step(Button.fire);
    const records = { [SHOOTER]: { score: game.score, ms: 1, at: 1, replay: game.replay() } };
    const browser = await newBrowser();
    expect((await browser.take(fileWith({ records, bests: { [SHOOTER]: game.score } }))).unproven).toEqual([SHOOTER]);
    expect(await browser.parts()).toEqual({ records: {} });
    game.dispose();
  });

  it("leaves a best out only with the unproven record that claims it, and gives a proven record its best", async () => {
    const forged = (key) => ({ ...RECORDS[key], score: 999 });
    const records = { [PLAIN]: forged(PLAIN), [FEAST]: forged(FEAST), [SHOOTER]: RECORDS[SHOOTER] };
    const browser = await newBrowser(fileWith({ records, bests: { [PLAIN]: 999, [FEAST]: 3, [DAILY]: 50 } }));
    expect((await browser.parts()).bests).toEqual({ [FEAST]: 3, [DAILY]: 50, [SHOOTER]: RECORDS[SHOOTER].score });
  });

  it("deletes a record with its best, and nothing else", async () => {
    const browser = await newBrowser(SAMPLE);
    const expected = await browser.parts();
    delete expected.records[PLAIN];
    delete expected.bests[PLAIN];
    expect(await browser.deleteRecord(PLAIN)).toBe(true);
    expect(await (await newTab({ ...browser.items }, browser.database)).parts()).toEqual(expected);
  });

  it("imports nothing if the database or any one write fails", async () => {
    const browser = await newBrowser(fileWith({ bests: { a: 1 }, draft: { id: "1", tab: "t", text: "mine" } }));
    const state = async () => [{ ...browser.items }, [...browser.database.items], await browser.parts()];
    const before = await state();
    const expectNothing = async () => {
      await expect(browser.take(SAMPLE)).rejects.toThrow("full or blocked");
      expect(await state()).toEqual(before);
    };
    browser.database.isFull = true;
    await expectNothing();
    browser.database.isFull = false;
    const methods = Object.getPrototypeOf(browser.items);
    const { setItem } = methods;
    // Each part but the records is one write, and the last write makes the records count.
    for (let failing = 0; failing < Object.keys(sample().data).length; failing++) {
      let writes = 0;
      methods.setItem = (key, value) => {
        if (writes++ === failing) throw new Error("full");
        setItem(key, value);
      };
      await expectNothing();
    }
  });

  it("has all or nothing after a reload at any moment", async () => {
    const browser = await newBrowser();
    const moments = new Map();
    const note = () => {
      const moment = [{ ...browser.items }, [...browser.database.items]];
      moments.set(JSON.stringify(moment), moment);
    };
    browser.database.betweenTransactions = note;
    await browser.take(SAMPLE);
    const all = await browser.parts();
    const outcomes = [];
    for (const [items, records] of moments.values())
      outcomes.push(await (await newTab(items, { items: new Map(records) })).parts());
    // Before the records are staged, before they count, before they are moved, before their mark goes, and after.
    expect(outcomes).toEqual([{ records: {} }, { records: {} }, all, all, all]);
  });

  it.for(["First bite", "첫 한 입", "ひとくち目", ""])(
    "takes a level that was won under the name '%s'",
    async (name) => {
      const { options, ticks, commands, encoding: _, ...fields } = readReplay(RECORDS[LEVEL].replay);
      const encoding = GAMES.snake.encode({ ...options, level: { ...options.level, name } });
      const replay = writeReplay({ ...fields, ticks, commands, seed: options.seed, options: encoding.options });
      const browser = await newBrowser();
      const records = { [LEVEL]: { ...RECORDS[LEVEL], replay } };
      expect((await browser.take(fileWith({ records }))).unproven).toEqual([]);
      expect((await browser.parts()).records).toEqual(records);
    },
  );

  it("takes a true record of every preset, mode and switch, the arena and the shooter", async () => {
    const links = [
      ...Object.keys(PRESETS).map((preset) => ({ preset })),
      ...Object.keys(text.snakeModes.names).map((mode) => ({ mode })),
      ...Object.keys(text.snakeModes.switches).flatMap((name) => [{ with: name }, { mode: "feast", with: name }]),
    ];
    const games = [
      ...links
        .map(planOf)
        .map(({ recordKey, options }) => [recordKey, createSnake({ ...options, seed: 5, record: true })]),
      ["snake/arena", createSnake({ ...arenaOptions({}), record: true })],
      ["shooter/original", createShooter({ mode: "original", record: true })],
      ["shooter/campaign/hard/from2", createShooter({ mode: "campaign", difficulty: "hard", stage: 2, record: true })],
      ...[1, 2, 3, 4, 5, 6]
        .map((day) => `2027-01-0${day}`)
        .map((day) => [`daily/shooter/${day}`, createShooter({ ...dailyOptions("shooter", day), record: true })]),
    ];
    const records = Object.fromEntries(
      games.map(([key, game]) => [key, { score: game.score, ms: 1, at: 1, replay: game.replay() }]),
    );
    for (const [, game] of games) game.dispose();
    expect((await (await newBrowser()).take(fileWith({ records }))).unproven).toEqual([]);
  });

  it("loses neither of two levels in one place, nor of two drafts", async () => {
    const work = (text: string) =>
      fileWith({
        levels: [{ id: "1", name: "Maze", text, keptAt: 1 }],
        draft: { id: "2", tab: "t", text: `${text}!` },
      });
    const { levels, draft } = await (await newBrowser(work("here"), work("there"), work("there"))).parts();
    expect(draft.text).toBe("here!");
    expect(levels.map(({ text }) => text).sort()).toEqual(["here", "there", "there!"]);
    expect(new Set(levels.map(({ id }) => id)).size).toBe(3);
  });

  it("counts no game twice, however files go to and fro", async () => {
    const first = await newBrowser();
    first.countGame({ score: 10, ms: 100, won: true });
    const early = await first.exportEverything();
    first.countGame({ score: 1, ms: 100 });
    const late = await first.exportEverything();
    const second = await newBrowser(early);
    second.countGame({ score: 100, ms: 5 });
    for (const file of [late, early, await second.exportEverything(), late]) await second.take(file);
    expect(second.lifetime()).toEqual({ games: 3, wins: 1, points: 111, ms: 205 });
  });

  it("stops a count at the largest that can be read back", async () => {
    const most = Number.MAX_SAFE_INTEGER;
    const full = { games: most, wins: most, points: most, ms: most };
    const browser = await newBrowser();
    browser.countGame({ score: 1, ms: 1, won: true });
    await browser.take(fileWith({ statistics: { tallies: { [browser.statistics.value.own]: full, other: full } } }));
    browser.countGame({ score: 1, ms: 1, won: true });
    expect(browser.lifetime()).toEqual(full);
    expect((await newBrowser(await browser.exportEverything())).lifetime()).toEqual(full);
  });

  const changed = (change: (file) => unknown) => {
    const file = sample();
    change(file);
    return JSON.stringify(file);
  };

  it.for([
    ["", /not an export/],
    ['{"name":"ouro"}', /not an export/],
    [SAMPLE.slice(0, SAMPLE.lastIndexOf("}")), /cut short/],
    [SAMPLE.slice(0, 400), /cut short/],
    [SAMPLE.replace(",", ",,"), /no longer valid JSON/],
    [changed((file) => file.version++), /newer/],
    [changed((file) => file.data.statistics.version++), /newer/],
    [changed((file) => Object.assign(file.data, { trophies: {} })), /newer/],
    [changed((file) => Object.assign(file.data.campaign.data, { x: 4 })), /“campaign” is damaged/],
    [
      changed((file) => Object.assign(Object.values(file.data.records.data)[0], { replay: "hello" })),
      /record .*replay/,
    ],
  ])("refuses bad file %# whole, and says why", async ([file, reason]) => {
    const browser = await newBrowser();
    await expect(browser.take(file)).rejects.toThrow(reason);
    expect([Object.keys(browser.items).length, await browser.parts()]).toEqual([0, { records: {} }]);
  });

  it("refuses a file past the limit unread", async () => {
    const { importEverything } = await newBrowser();
    await expect(importEverything({ size: 128 * 2 ** 20 + 1 })).rejects.toThrow("limit of 128 MiB");
  });
});
