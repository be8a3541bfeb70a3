import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { dailyOptions } from "../../web/app/daily/days.ts";
import { playReplay } from "../../web/engine/index.ts";
import { STORED_SAMPLES } from "../support/stored-samples.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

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

async function score(user, points: number) {
  await user.eat(points);
  await user.crash();
}

describePage("records", (open) => {
  it("keeps the best of two tabs' games, to watch and to export", async () => {
    const first = await open(STANDARD);
    const second = await first.newTab(STANDARD);
    await score(second, 2);
    await score(first, 1);
    await eventually(async () => (await first.stored())["ouro.statistics"]).toContain('"games":2');
    await first.goTo("?page=records");
    await eventually(() => first.text()).toMatch(/Games2Wins0Points3.*Standard 17×15\d+ s · \d+ \w+ \d{4}2Watch/);
    const [download] = await Promise.all([first.page.waitForEvent("download"), first.click("Export")]);
    const { data } = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(playReplay(data.records.data[KEY].replay).score).toBe(2);
    await first.click("Watch");
    await eventually(() => first.page.evaluate(() => ouro.game?.seed)).toBe(1);
  });

  it("imports the first version, and says what is wrong with another file", async () => {
    const user = await open("?page=records", { stored: STORED_SAMPLES });
    const picker = user.page.locator("[name=import]");
    await picker.setInputFiles(EXPORT);
    await eventually(() => user.text()).toMatch(/Games5.*First Bite.*moves.*Daily Snake.*Imported\./);
    const { data } = JSON.parse(readFileSync(EXPORT, "utf8")).data.records;
    expect((await database(user))[KEY]).toEqual({ version: 1, data: data[KEY] });
    await picker.setInputFiles({
      name: "a.json",
      mimeType: "text/plain",
      buffer: readFileSync(EXPORT).subarray(0, 99),
    });
    await eventually(() => user.text("[role=status]")).toBe("Nothing was imported: the file is cut short.");
  });

  it("imports an export that is dropped on the home screen, in sight, and asks before it deletes a record", async () => {
    const user = await open("", { viewport: { width: 360, height: 640 } });
    await user.page.evaluate(
      (json) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([json], "ouro.json"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      readFileSync(EXPORT, "utf8"),
    );
    await eventually(() => user.text()).toMatch(/First Bite.*Imported\./);
    const { y, height } = await user.page.locator(".import-status").boundingBox();
    expect(y + height).toBeLessThan(640);
    const row = user.page.getByRole("listitem").filter({ hasText: "Standard 17×15" });
    const answer = async (name) => {
      await row.getByRole("button", { name: "Delete" }).click();
      await user.answer(name);
    };
    await answer("Cancel");
    expect(await database(user)).toHaveProperty([KEY]);
    await answer("Delete");
    await eventually(() => row.count()).toBe(0);
    expect(await database(user)).not.toHaveProperty([KEY]);
    expect((await user.stored())["ouro.bests"]).not.toContain(`"${KEY}"`);
  });

  it("counts no game of Box that started itself and that nobody steered", async () => {
    const user = await open("?game=snake&preset=box&seed=1");
    await user.press("Space");
    await user.crash();
    await user.pass(1000);
    await user.crash();
    await user.visit("?page=records");
    await eventually(() => user.text()).toMatch(/Games1Wins/);
  });

  it("keeps a level's win by its moves", async () => {
    const user = await open("?game=level&campaign=1");
    await user.eat(await user.page.evaluate(() => ouro.game.goal));
    const moves = await user.tick();
    await eventually(async () => (await database(user))["snake/level/first-bite"]?.data.moves).toBe(moves);
  });

  it("sets a corrupt record aside, and leaves a newer one alone", async () => {
    const user = await open(STANDARD);
    const newer = { "snake/standard/18x15/130ms/1food": { version: 2, data: "later" } };
    await database(user, { [KEY]: "junk", ...newer });
    await score(user, 1);
    await eventually(async () => (await database(user))[KEY].data?.score).toBe(1);
    await user.visit(`${STANDARD}&width=18`);
    await score(user, 1);
    await eventually(() => user.text(".notice")).toContain("newer Ouro");
    const held = await database(user);
    expect(held).toMatchObject(newer);
    expect(Object.values(held)).toContain("junk");
  });

  it("says once that the database is blocked, and shows the record until the tab closes", async () => {
    const before = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
    };
    const user = await open(STANDARD, { before });
    await score(user, 1);
    await eventually(() => user.text(".notice")).toContain("not keeping");
    await user.goTo("?page=records");
    await eventually(() => user.text()).toContain("1Watch");
    expect(await user.page.getByRole("alert").count()).toBe(0);
  });

  it("opens today's daily game, leaves an older one under Records, and asks before it discards it", async () => {
    const before = () => {
      Date.now = () => Date.parse(localStorage.now);
    };
    const user = await open("?game=daily&kind=snake", { before, stored: { now: "2027-01-01T12:00:00Z" } });
    await user.press("Space");
    await user.ticks(1);
    await user.page.evaluate(() => localStorage.setItem("now", "2027-01-03T12:00:00Z"));
    await user.visit("?page=daily");
    await user.page.getByRole("button", { name: "Play" }).first().click();
    await eventually(() => user.page.evaluate(() => ouro.game?.seed)).toBe(dailyOptions("snake", "2027-01-03").seed);
    await user.visit("?page=records");
    await eventually(() => user.text()).toMatch(/Unfinished gamesDaily Snake 1 Jan 2027/);
    await user.click("Discard");
    await user.click("Cancel");
    await user.click("Discard");
    expect(await user.text()).toContain("Unfinished games");
    await user.answer("Discard");
    await eventually(() => user.text()).not.toContain("Unfinished games");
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
    const user = await open("?game=daily&kind=snake", { before, stored, timezoneId: "Asia/Tokyo" });
    const { seed, width, tickMs } = dailyOptions("snake", "2027-01-01");
    expect(await user.game()).toMatchObject({ seed, width, tickMs });
    await user.press("Space");
    await user.ticks(1);
    await user.page.evaluate(() => localStorage.setItem("now", "2027-01-02T00:00:01Z"));
    await user.reload();
    await user.press("p");
    await user.eat();
    await user.crash();
    await user.click("Copy result");
    await eventually(() => user.page.evaluate(() => window.copied)).toMatch(
      /^Ouro Daily Snake 2027-01-01: \d+ points?\n.+\n2-day streak\nhttp.*\?page=daily$/,
    );
    await user.press("r");
    await eventually(() => user.page.evaluate(() => ouro.game?.seed)).toBe(dailyOptions("snake", "2027-01-02").seed);
    await user.click("Daily");
    await eventually(() => user.text("[aria-label='Daily Snake']")).toContain("No score yet today2-day streak");
  });
});
