import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { createSiteServer } from "../../cli/site.ts";
import { createSnake, Move } from "../../web/engine/index.ts";
import { SAMPLE_HASH, SAMPLE_LINK } from "../support/replays.ts";
import { startRooms } from "../support/rooms.ts";
import { CAMPAIGN, expectShooterToPlay, expectSnakeToPlay } from "./support/both-games.ts";
import { SITE, type SiteOptions, serveSite } from "./support/browser.ts";
import { installClock } from "./support/clock.ts";
import { expectPinnedHashes, LIBRARY } from "./support/library.ts";
import { SharedClock } from "./support/online.ts";
import { STANDARD } from "./support/page.ts";
import { eventually, User } from "./support/user.ts";
import { describeInWebKit, launchWebKit, type WebKit, type WebKitPage } from "./support/webkit.ts";

/** Runs in the page. Plain WebDriver reports no errors. */
function collectErrors() {
  window.errors = [];
  console.error = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
}

/** The sample replay has 300 ticks of 130 ms. */
const SAMPLE_MS = 40_000;
const PRELUDE = `(${collectErrors})(); (${installClock})();`;
const EMBEDDING = `<!doctype html><script>${PRELUDE}</script>
<main style="width: 320px"><div id="snake"></div><div id="shooter"></div></main>
<script type="module">
  import { createShooter, createSnake } from "./index.js";
  import { mount } from "./player.js";
  window.players = {
    snake: mount(snake, { game: createSnake({ seed: 1 }) }),
    shooter: mount(shooter, { game: createShooter({ seed: 1 }) }),
  };
</script>`;

/** WebDriver cannot run a script before the page's own, so a copy of the site loads it. */
function copySiteWithPrelude(): string {
  const root = mkdtempSync(join(tmpdir(), "ouro-site-"));
  cpSync(SITE, root, { recursive: true, filter: (file) => !file.endsWith(".gz") });
  const html = readFileSync(join(root, "index.html"), "utf8");
  writeFileSync(join(root, "index.html"), html.replace("<script", '<script src="prelude.js"></script><script'));
  writeFileSync(join(root, "prelude.js"), PRELUDE);
  return root;
}

describeInWebKit("in WebKit", () => {
  let root: string;
  let webkit: WebKit;
  let page: WebKitPage;
  beforeAll(() => {
    root = copySiteWithPrelude();
  });
  afterAll(() => rmSync(root, { recursive: true }));
  beforeEach(async () => {
    webkit = await launchWebKit();
    page = webkit.page;
  });
  afterEach(async () => {
    const errors = await page.evaluate(() => window.errors ?? []).finally(webkit.close);
    expect([...errors, ...webkit.strayRequests]).toEqual([]);
  });

  async function visit(url: string, query: string) {
    const user = new User(page, undefined, url);
    await user.visit(query);
    return user;
  }

  async function open(query: string, options?: SiteOptions) {
    const site = await serveSite({ root, base: "/games/ouro/", ...options });
    onTestFinished(() => site.close());
    return visit(site.url, query);
  }

  const click = (words: string) => page.click(`(//button | //summary | //label)[.//text()="${words}"]`);
  const hash = () => page.evaluate(() => ouro.game.hash());

  it("plays Snake with keys, to the same hash as Node", async () => expectSnakeToPlay(await open(STANDARD)));

  it("plays the shooter with keys, to the same hash as Node", async () => expectShooterToPlay(await open(CAMPAIGN)));

  it("gives the pinned hashes", () => expectPinnedHashes(page));

  it("plays a replay from its link to the end", async () => {
    const user = await open(SAMPLE_LINK);
    await user.frames(Math.ceil(SAMPLE_MS / 190), 190);
    expect(await hash()).toBe(SAMPLE_HASH);
  });

  it("plays a round in a room, to the same hash as the other player", async () => {
    const clock = new SharedClock();
    await clock.hold();
    const rooms = await startRooms({ countdownMs: 0, roomNewsMs: 0 }, createSiteServer(root));
    const friend = await rooms.join();
    const user = await visit(rooms.url.href, "?room=den");
    await eventually(() => page.evaluate(() => document.querySelector(".roster input") !== null)).toBe(true);
    await user.frames(0);
    friend.send({ type: "ready", ready: true });
    await user.press("Space");
    await friend.next("round");
    clock.add({ pages: () => [page] });
    while ((await user.screen()) !== "over") await clock.step(50);
    await friend.sync();
    expect(friend.game().status).toBe("over");
    expect(await hash()).toBe(friend.game().hash());
  });

  it("runs the benchmark in its workers", async () => {
    await open("?page=bench");
    for (const words of ["Options", "0.4 s"]) await click(words);
    await page.evaluate(async () => {
      for (const chip of document.querySelectorAll(".bench-options [type=checkbox]:checked")) await chip.click();
    });
    for (const words of ["Rows", "16²", "Run these"]) await click(words);
    const said = () => page.evaluate(() => document.querySelector("main").textContent);
    await eventually(said).toMatch(/Done\.|had to stop/);
    expect(await said()).toMatch(/Done\..*Rows/s);
  });

  // WebKit runs a module too early when two imports wait for the same top-level await.
  it("opens the shooter when it is chosen twice while its code downloads", async () => {
    let download = Promise.resolve();
    let finish: () => void;
    let waiting = 0;
    async function intercept() {
      waiting++;
      await download;
      waiting--;
    }
    const user = await open("", { intercept });
    download = new Promise((done) => {
      finish = done;
    });
    await click("Shooter");
    await eventually(() => waiting).toBeGreaterThan(0);
    await user.goTo(CAMPAIGN);
    finish();
    await eventually(() => page.evaluate(() => window.ouro?.game?.seed)).toBe(7);
    expect(await user.screen()).toBe("ready");
  });

  it("opens the shooter offline after one visit to the home screen", async () => {
    let isDown = false;
    const user = await open("", { root: SITE, intercept: (_, response) => isDown && response.destroy() });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    isDown = true;
    await user.visit("?game=shooter");
    expect(await user.screen()).toBe("ready");
  });

  it("mounts both games of the built package from a plain module script", async () => {
    function intercept({ url }, response) {
      if (url === "/") response.setHeader("Content-Type", "text/html").end(EMBEDDING);
    }
    const user = await open("", { root: LIBRARY, intercept });
    for (const kind of ["snake", "shooter"]) {
      await page.click(`//*[@id="${kind}"]`);
      await user.pass(1000);
      expect(await page.evaluate((kind) => players[kind].game.tick, kind)).toBeGreaterThan(0);
    }
    const [tick, played] = await page.evaluate(() => [players.snake.game.tick, players.snake.game.hash()]);
    const twin = createSnake({ seed: 1 });
    twin.run(new Uint8Array(tick).fill(Move.none));
    expect(played).toBe(twin.hash());
  });
});
