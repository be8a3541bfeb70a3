import type { Browser } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { CAMPAIGN, expectShooterToPlay, expectSnakeToPlay } from "./support/both-games.ts";
import { type Site, serveSite } from "./support/browser.ts";
import { installClock } from "./support/clock.ts";
import { describeInFirefox, launchFirefox } from "./support/firefox.ts";
import { expectPinnedHashes } from "./support/library.ts";
import { STANDARD } from "./support/page.ts";
import { User } from "./support/user.ts";

const BASE = "/games/ouro/";

describeInFirefox("in Firefox", () => {
  let browser: Browser;
  let site: Site;
  const errors = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchFirefox(), serveSite({ base: BASE })]);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  /** Puppeteer's page has as much of Playwright's as a `User` needs for keys and frames. */
  async function open(query, { onTestFinished }, url = site.url) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.evaluateOnNewDocument(installClock);
    await page.evaluateOnNewDocument(() =>
      addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
    );
    const user = new User(page, undefined, url);
    await user.visit(query);
    return user;
  }

  it("plays Snake with keys, to the same hash as Node", async (test) => {
    await expectSnakeToPlay(await open(STANDARD, test));
  });

  it("plays the shooter with keys, to the same hash as Node", async (test) => {
    await expectShooterToPlay(await open(CAMPAIGN, test));
  });

  it("opens the shooter offline after one visit to the home screen", async (test) => {
    // An origin of its own, where no earlier test has left a worker half installed.
    let isDown = false;
    const host = await serveSite({ base: BASE, intercept: (_, response) => isDown && response.destroy() });
    test.onTestFinished(() => host.close());
    const user = await open("", test, host.url);
    await user.installed();
    isDown = true;
    await user.visit("?game=shooter");
    expect(await user.screen()).toBe("ready");
  });

  it("gives the pinned hashes", async () => expectPinnedHashes(await browser.newPage()));
});
