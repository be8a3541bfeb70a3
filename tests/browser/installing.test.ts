import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";

const SITE = new URL("../../dist/site/", import.meta.url);
const BASE = "/games/ouro/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const OFFER = "A new version of Ouro is ready.";
const STEMS = readdirSync(new URL("assets/", SITE)).map((name) => name.split(".")[0]);
const ASSET = new RegExp(`(${STEMS.join("|")})(?=\\.(js|css|wasm))`, "g");

/** A host that can go down, or put a second build in place of the first: the same site, with every asset renamed. */
function createHost() {
  const host = { asked: [], isDown: false, isUpdated: false, withheld: undefined, site: { base: BASE, intercept } };
  function intercept(request, response) {
    const path = request.url.split("?")[0].slice(1) || "index.html";
    host.asked.push(path);
    if (host.isDown) return response.destroy();
    response.setHeader("Cache-Control", "no-store");
    if (/^(health|rooms\/)/.test(path)) return response.end(`the server's ${path}`);
    if (host.withheld?.test(path)) return response.writeHead(404).end();
    if (!host.isUpdated || !(extname(path) in TYPES)) return;
    const file = new URL(path.replace("-next.", "."), SITE);
    if (!existsSync(file) || path.startsWith("assets/") !== path.includes("-next."))
      return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)]);
    response.end(path.endsWith(".wasm") ? readFileSync(file) : readFileSync(file, "utf8").replace(ASSET, "$1-next"));
  }
  return host;
}

const builds = ({ page }) => page.evaluate(async () => (await caches.keys()).length);
const isNext = async ({ page }) => (await page.locator("script[src]").getAttribute("src")).includes("-next");

/** Has the browser look for an update, and gives the state in which the new worker ends. */
function update({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) =>
      registration.addEventListener("updatefound", () => done(registration.installing)),
    );
    document.dispatchEvent(new Event("visibilitychange"));
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((done) => worker.addEventListener("statechange", done));
    return worker.state;
  });
}

describePage("installing", (open) => {
  async function installed(query = "", visit = {}) {
    const host = createHost();
    const player = await open(query, { site: host.site, serviceWorkers: "allow", ...visit });
    await eventually(() => player.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    return { host, player };
  }

  it("has a manifest under the sub-path, with icons of the sizes that it states", async () => {
    const { player } = await installed();
    const { errors, manifest, data } = await player.devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect([manifest.startUrl, manifest.scope]).toEqual([player.page.url(), player.page.url()]);
    const apple = await player.page.locator("[rel=apple-touch-icon]").getAttribute("href");
    const icons = [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }];
    for (const { src, sizes } of icons) {
      const png = readFileSync(new URL(src, SITE));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  it("keeps nothing until the game can start", async () => {
    const host = Object.assign(createHost(), { withheld: /\.wasm$/ });
    const player = await open("", { site: host.site, serviceWorkers: "allow", logs: /WebAssembly|Failed to load/ });
    await player.page.waitForTimeout(1500);
    expect(host.asked).not.toContain("service-worker.js");
  });

  it("plays both games and opens every page offline after one visit", async () => {
    const { host, player } = await installed("", { logs: /ERR_EMPTY_RESPONSE/ });
    Object.assign(host, { isDown: true, asked: [] });
    for (const page of ["campaign", "modes", "rivals", "online", "daily", "records", "editor", "bench"]) {
      await player.visit(`?page=${page}&utm_source=a/b#c`);
      expect([page, await player.screen()]).toEqual([page, "page"]);
    }
    for (const game of ["level&campaign=1", "arena", "autopilot"]) {
      await player.visit(`index.html?game=${game}`);
      expect(await player.screen()).toMatch(/ready|playing/);
    }
    await player.visit(STANDARD);
    await player.eat();
    await player.visit("?game=shooter&mode=campaign&seed=1");
    await player.press("Space");
    await player.pass(500);
    expect(await player.page.evaluate(() => ouro.game.tick)).toBeGreaterThan(10);
    expect(host.asked.filter((path) => !["index.html", "service-worker.js", "health"].includes(path))).toEqual([]);
  });

  it("leaves the server's own addresses to the server", async () => {
    // For a page of plain text, the browser asks for /favicon.ico.
    const { player } = await installed("", { logs: /status of 404/ });
    const home = player.page.url();
    for (const path of ["health", "rooms/ABCD"]) {
      const response = await player.page.goto(home + path);
      expect([response.fromServiceWorker(), await response.text()]).toEqual([false, `the server's ${path}`]);
    }
  });

  it("updates without touching a game in any tab, or the files that an old page still needs", async () => {
    const { host, player } = await installed(STANDARD);
    const other = await player.newTab("?page=modes");
    await player.eat();
    const before = await player.game();
    host.isUpdated = true;
    expect(await update(other)).toBe("activated");
    await other.page
      .getByRole("button", { name: /Home|Back/ })
      .first()
      .click();
    await other.click("Update");
    await eventually(() => isNext(other).catch(() => false)).toBe(true);
    await other.page.waitForTimeout(1500);
    expect(await other.page.getByText(OFFER).count()).toBe(0);

    expect([await player.screen(), await player.game(), await isNext(player)]).toEqual(["playing", before, false]);
    await player.page.getByText(OFFER).waitFor({ state: "attached" });
    expect(await player.page.getByText(OFFER).isVisible()).toBe(false);
    await player.click("Quit to home");
    await player.page.getByText(OFFER).waitFor();
    await player.page.getByRole("button", { name: /^Shooter/ }).click();
    await eventually(() => player.screen()).toBe("ready");

    await player.page.close();
    host.isDown = true;
    await other.reload();
    expect(await isNext(other)).toBe(true);
    await eventually(() => builds(other)).toBe(1);
  });

  it("gets a new build with one reload", async () => {
    const { host, player } = await installed();
    host.isUpdated = true;
    await player.reload();
    expect([await isNext(player), await player.screen()]).toEqual([true, "home"]);
  });

  it("keeps the old build whole when an update lacks a file", async () => {
    const { host, player } = await installed();
    Object.assign(host, { isUpdated: true, withheld: /core-.*wasm/ });
    expect(await update(player)).toBe("redundant");
    host.isDown = true;
    await player.visit("?game=shooter");
    expect([await isNext(player), await player.screen(), await builds(player)]).toEqual([false, "ready", 1]);
  });
});
