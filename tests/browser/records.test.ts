import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { snakeOf } from "../../web/app/daily/days.ts";
import { playReplay } from "../../web/engine/index.ts";
import { describePage, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";
import { STORED_SAMPLES } from "../support/stored-samples.ts";

const EXPORT = fileURLToPath(new URL("../samples/export-1.json", import.meta.url));
const KEY = "snake/standard/17x15/130ms/1food";

/** Writes `values` to the database, and gives all that it then holds. */
function database({ page }, values = {}) {
  return page.evaluate(async (values) => {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const opening = indexedDB.open("ouro");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    const store = (await result(opening)).transaction("records", "readwrite").objectStore("records");
    for (const [key, value] of Object.entries(values)) store.put(value, key);
    const [keys, all] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, all[index]]));
  }, values);
}

async function score(player, points: number) {
  await player.eat(points);
  await player.click("Quit to home");
}

describePage("records", (open) => {
  it("keeps the best of two tabs' games, to watch and to export", async () => {
    const first = await open(STANDARD);
    const second = await first.newTab(STANDARD);
    await score(second, 2);
    await score(first, 1);
    await eventually(async () => (await first.stored())["ouro.statistics"]).toContain('"games":2');
    await first.click("Records");
    await eventually(() => first.text()).toMatch(/Games2Wins0Points3.*Standard 17×15\d+ s · \d+ \w+ \d{4}2Watch/);
    const [download] = await Promise.all([first.page.waitForEvent("download"), first.click("Export")]);
    const { data } = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(playReplay(data.records.data[KEY].replay).score).toBe(2);
    await first.click("Watch");
    await eventually(() => first.page.evaluate(() => ouro.game?.seed)).toBe(1);
  });

  it("imports the first version, and says what is wrong with another file", async () => {
    const player = await open("?page=records", { stored: STORED_SAMPLES });
    const picker = player.page.locator("[name=import]");
    await picker.setInputFiles(EXPORT);
    await eventually(() => player.text()).toMatch(/Games5.*First Bite.*moves.*Daily Snake.*Imported\./);
    const { data } = JSON.parse(readFileSync(EXPORT, "utf8")).data.records;
    expect((await database(player))[KEY]).toEqual({ version: 1, data: data[KEY] });
    await picker.setInputFiles({
      name: "a.json",
      mimeType: "text/plain",
      buffer: readFileSync(EXPORT).subarray(0, 99),
    });
    await eventually(() => player.text("[role=status]")).toBe("Nothing was imported: the file is cut short.");
  });

  it("keeps a level's win by its moves", async () => {
    const player = await open("?game=level&campaign=1");
    await player.eat(await player.page.evaluate(() => ouro.game.goal));
    const moves = await player.tick();
    await eventually(async () => (await database(player))["snake/level/first-bite"]?.data.moves).toBe(moves);
  });

  it("sets a corrupt record aside, and leaves a newer one alone", async () => {
    const player = await open(STANDARD);
    const newer = { "snake/standard/18x15/130ms/1food": { version: 2, data: "later" } };
    await database(player, { [KEY]: "junk", ...newer });
    await score(player, 1);
    await eventually(async () => (await database(player))[KEY].data?.score).toBe(1);
    await player.visit(`${STANDARD}&width=18`);
    await score(player, 1);
    expect(await player.text("[role=alert]")).toContain("newer Ouro");
    const held = await database(player);
    expect(held).toMatchObject(newer);
    expect(Object.values(held)).toContain("junk");
  });

  it("says once that the database is blocked, and shows the record until the tab closes", async () => {
    const before = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
    };
    const player = await open(STANDARD, { before });
    await score(player, 1);
    expect(await player.text("[role=alert]")).toContain("not keeping");
    await player.click("Records");
    await eventually(() => player.text()).toContain("1Watch");
    expect(await player.page.getByRole("alert").count()).toBe(0);
  });

  it("opens today's daily game, leaves an older one under Records, and asks before it discards it", async () => {
    const before = () => {
      Date.now = () => Date.parse(localStorage.now);
    };
    const player = await open("?game=daily&kind=snake", { before, stored: { now: "2027-01-01T12:00:00Z" } });
    await player.press("Space");
    await player.ticks(1);
    await player.page.evaluate(() => localStorage.setItem("now", "2027-01-03T12:00:00Z"));
    await player.visit("?page=daily");
    await player.page.getByRole("button", { name: "Play" }).first().click();
    await eventually(() => player.page.evaluate(() => ouro.game?.seed)).toBe(snakeOf("2027-01-03").seed);
    await player.visit("?page=records");
    await eventually(() => player.text()).toMatch(/Unfinished gamesDaily Snake 1 Jan 2027/);
    await player.click("Discard");
    await player.click("Keep");
    await player.click("Discard");
    expect(await player.text()).toContain("Unfinished games");
    await player.page.locator(".records-question").getByRole("button", { name: "Discard" }).click();
    await eventually(() => player.text()).not.toContain("Unfinished games");
  });

  it("counts a daily game for the day it began, whatever the settings, and copies it with no clipboard API", async () => {
    const before = () => {
      Date.now = () => Date.parse(localStorage.now);
      delete Navigator.prototype.clipboard;
      addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value }));
    };
    const stored = {
      now: "2027-01-01T23:59:59Z",
      "ouro.bests": '{"version":1,"data":{"daily/snake/2026-12-31":4}}',
      "ouro.snake": '{"version":1,"data":{"standard":{"size":{"width":24,"height":21},"speed":"fast"}}}',
    };
    const player = await open("?game=daily&kind=snake", { before, stored, timezoneId: "Asia/Tokyo" });
    const { seed, width, tickMs } = snakeOf("2027-01-01");
    expect(await player.game()).toMatchObject({ seed, width, tickMs });
    await player.press("Space");
    await player.ticks(1);
    await player.page.evaluate(() => localStorage.setItem("now", "2027-01-02T00:00:01Z"));
    await player.reload();
    await player.press("p");
    await player.eat();
    await player.crash();
    await player.click("Copy result");
    await eventually(() => player.page.evaluate(() => window.copied)).toMatch(
      /^Ouro Daily Snake 2027-01-01: \d+ points?\n.+\n2-day streak\nhttp.*\?page=daily$/,
    );
    await player.press("r");
    await eventually(() => player.page.evaluate(() => ouro.game?.seed)).toBe(snakeOf("2027-01-02").seed);
    await player.click("Daily");
    await eventually(() => player.text("[aria-label='Daily Snake']")).toContain("No score yet today2-day streak");
  });
});
