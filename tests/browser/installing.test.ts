import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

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
    if (host.replaced?.test(path)) {
      response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=31536000,immutable" });
      return response.end(readFileSync(new URL("index.html", SITE)));
    }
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
/** Gives what must not happen its chance. A slow machine can only make this too short, which fails no test. */
const quiet = ({ page }) => page.waitForTimeout(500);
const isNext = async ({ page }) => (await page.locator("script[src]").getAttribute("src")).includes("-next");

/** Has the browser look for an update, and gives the state in which the new worker ends. */
function update({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) =>
      registration.addEventListener("updatefound", () => done(registration.installing)),
    );
    // The page listens only once its code for this has come.
    let worker: ServiceWorker | undefined;
    while (!worker) {
      document.dispatchEvent(new Event("visibilitychange"));
      worker = await Promise.race([found, scheduler.postTask(() => {}, { delay: 500 })]);
    }
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((done) => worker.addEventListener("statechange", done));
    return worker.state;
  });
}

describePage("installing", (open) => {
  async function installed(query = "", visit = {}) {
    const host = createHost();
    const user = await open(query, { site: host.site, serviceWorkers: "allow", ...visit });
    await user.installed();
    return { host, user };
  }

  it("keeps nothing until the game can start", async () => {
    const host = Object.assign(createHost(), { withheld: /\.wasm$/ });
    const user = await open("", { site: host.site, serviceWorkers: "allow", logs: /WebAssembly|Failed to load/ });
    await user.skip(1500);
    await quiet(user);
    expect(host.asked).not.toContain("service-worker.js");
  });

  it("plays both games and opens every page offline after one visit", async () => {
    const { host, user } = await installed("", { logs: /ERR_EMPTY_RESPONSE/ });
    Object.assign(host, { isDown: true, asked: [] });
    for (const page of ["campaign", "modes", "rivals", "online", "daily", "records", "editor", "bench"]) {
      await user.visit(`?page=${page}&utm_source=a/b#c`);
      expect([page, await user.screen()]).toEqual([page, "page"]);
    }
    for (const game of ["level&campaign=1", "arena", "autopilot"]) {
      await user.visit(`index.html?game=${game}`);
      expect(await user.screen()).toMatch(/ready|playing/);
    }
    await user.visit(STANDARD);
    await user.eat();
    await user.visit("?game=shooter&mode=campaign&seed=1");
    await user.press("Space");
    await user.pass(500);
    expect(await user.page.evaluate(() => ouro.game.tick)).toBeGreaterThan(10);
    expect(host.asked.filter((path) => !["index.html", "service-worker.js", "health"].includes(path))).toEqual([]);
  });

  it("leaves the server's own addresses to the server", async () => {
    // For a page of plain text, the browser asks for /favicon.ico.
    const { user } = await installed("", { logs: /status of 404/ });
    const home = user.page.url();
    for (const path of ["health", "rooms/ABCD"]) {
      const response = await user.page.goto(home + path);
      expect([response.fromServiceWorker(), await response.text()]).toEqual([false, `the server's ${path}`]);
    }
  });

  it("updates without touching a game in any tab, or the files that an old page still needs", async () => {
    const { host, user } = await installed(STANDARD);
    const other = await user.newTab("?page=modes");
    await other.installed();
    await user.eat();
    const before = await user.game();
    host.isUpdated = true;
    expect(await update(other)).toBe("activated");
    await other.page
      .getByRole("button", { name: /Home|Back/ })
      .first()
      .click();
    await other.click("Update");
    await eventually(() => isNext(other).catch(() => false)).toBe(true);
    await other.installed();
    await quiet(other);
    expect(await other.page.getByText(OFFER).count()).toBe(0);

    expect([await user.screen(), await user.game(), await isNext(user)]).toEqual(["playing", before, false]);
    await user.page.getByText(OFFER).waitFor({ state: "attached" });
    expect(await user.page.getByText(OFFER).isVisible()).toBe(false);
    await user.click("Quit to home");
    // Word that the game is kept comes first.
    await user.click("Dismiss");
    await user.page.getByText(OFFER).waitFor();
    await user.page.getByRole("button", { name: /^Shooter/ }).click();
    await eventually(() => user.screen()).toBe("ready");

    await user.page.close();
    host.isDown = true;
    await other.reload();
    expect(await isNext(other)).toBe(true);
    await other.installed();
    await eventually(() => builds(other)).toBe(1);
  });

  it("gets a new build with one reload", async () => {
    const { host, user } = await installed();
    host.isUpdated = true;
    await user.reload();
    expect([await isNext(user), await user.screen()]).toEqual([true, "home"]);
  });

  async function expectShooterOffline(host, user) {
    host.isDown = true;
    await user.visit("?game=shooter");
    expect(await user.screen()).toBe("ready");
  }

  it("does not take the host's front page for a missing file, even from the browser's own cache", async () => {
    const { host, user } = await installed("", { logs: /ERR_EMPTY_RESPONSE/ });
    Object.assign(host, { isUpdated: true, replaced: /solo-.*js/ });
    expect([await update(user), await builds(user)]).toEqual(["redundant", 1]);
    host.replaced = undefined;
    expect(await update(user)).toBe("activated");
    await expectShooterOffline(host, user);
    expect(await isNext(user)).toBe(true);
  });

  it("replaces a page that was cached as another file", async () => {
    const { host, user } = await installed("", { logs: /ERR_EMPTY_RESPONSE/ });
    await user.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const file of await cache.keys()) {
        if (/solo-|\.wasm$/.test(file.url)) await cache.put(file, await cache.match("./", { ignoreVary: true }));
      }
    });
    await user.visit("?game=shooter");
    expect(await user.screen()).toBe("ready");
    await expectShooterOffline(host, user);
  });

  it("fills the cache again at the first visit after it was cleared", async () => {
    const { host, user } = await installed("", { logs: /ERR_EMPTY_RESPONSE/ });
    const kept = () =>
      user.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    const whole = await kept();
    await user.page.goto(`${user.page.url()}icon.svg`);
    await user.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await user.visit();
    await user.installed();
    await eventually(kept).toBe(whole);
    await expectShooterOffline(host, user);
  });

  it("installs a little later if the network was down", async () => {
    const host = Object.assign(createHost(), { withheld: /install-|service-worker/ });
    const user = await open("", { site: host.site, serviceWorkers: "allow", logs: /Failed to load|404/ });
    await user.skip(1500);
    await eventually(() => host.asked.some((path) => host.withheld.test(path))).toBe(true);
    host.withheld = undefined;
    await eventually(async () => {
      await user.skip(3000);
      return user.page.evaluate(() => navigator.serviceWorker.controller?.state);
    }).toBe("activated");
  });

  it("keeps the old build whole when an update lacks a file", async () => {
    const { host, user } = await installed();
    Object.assign(host, { isUpdated: true, withheld: /core-.*wasm/ });
    expect(await update(user)).toBe("redundant");
    host.isDown = true;
    await user.visit("?game=shooter");
    expect([await isNext(user), await user.screen(), await builds(user)]).toEqual([false, "ready", 1]);
  });
});

describePage(
  "the app",
  (open) => {
    it("has a manifest under the sub-path, with icons of the sizes that it states", async () => {
      const user = await open("", { site: { base: BASE }, serviceWorkers: "allow" });
      await user.installed();
      const { errors, manifest, data } = await user.devtools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect([manifest.startUrl, manifest.scope]).toEqual([user.page.url(), user.page.url()]);
      const apple = await user.page.locator("[rel=apple-touch-icon]").getAttribute("href");
      const icons = [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }];
      for (const { src, sizes } of icons) {
        const png = readFileSync(new URL(src, SITE));
        expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
      }
      const { installabilityErrors } = await user.devtools.send("Page.getInstallabilityErrors");
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    });
  },
  { full: true },
);
