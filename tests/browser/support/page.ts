// One browser and one server for a file of tests, and a fresh profile for each visit.
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { describeInBrowser, type Launch, launchBrowser, type Site, type SiteOptions, serveSite } from "./browser.ts";
import { installClock } from "./clock.ts";
import { User } from "./user.ts";

/** The snake's head is at (4, 7), heading right, on a board of 17×15. */
export const STANDARD = "?game=snake&seed=1";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export interface Visit extends BrowserContextOptions {
  /** Leaves the page on the browser's own clock. */
  realTime?: boolean;
  /** Leaves only its timers there, for music, which follows the clock of the sound card. */
  realTimers?: boolean;
  /** What local storage holds at first. */
  stored?: Record<string, string>;
  /** Runs in the page before its own scripts. */
  before?: () => void;
  /** A server for this visit alone. */
  site?: SiteOptions;
  /** The address of a server that the test has started itself. */
  url?: string | URL;
  /** Console errors that are meant to happen. Any other, and any uncaught error, fails the test. */
  logs?: RegExp;
}

export type Open = (query?: string, visit?: Visit) => Promise<User>;

export function describePage(name: string, body: (open: Open) => void, launch?: Launch): void {
  describeInBrowser(name, () => {
    let browser: Browser;
    let usualSite: Site;
    const opened: { close(): Promise<void> }[] = [];
    const errors: string[] = [];

    beforeAll(async () => {
      [browser, usualSite] = await Promise.all([launchBrowser(launch), serveSite()]);
    });
    afterEach(async () => {
      for (const each of opened.splice(0).reverse()) await each.close();
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([browser?.close(), usualSite?.close()]));

    body(async (query = "", { realTime, realTimers, stored = {}, before, site, url, logs, ...options } = {}) => {
      const server = site ? await serveSite(site) : { ...usualSite, ...(url && { url }) };
      if (site) opened.push(server);
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const origins = localStorage.length > 0 ? [{ origin: new URL(server.url).origin, localStorage }] : [];
      const context = await browser.newContext({
        viewport: { width: 640, height: 520 },
        reducedMotion: realTime ? "no-preference" : "reduce",
        storageState: { cookies: [], origins },
        ...options,
      });
      opened.push(context);
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error" && !logs?.test(message.text())) errors.push(message.text());
      });
      if (!realTime) await context.addInitScript(installClock, { realTimers });
      if (before) await context.addInitScript(before);
      const page = await context.newPage();
      const user = new User(page, await context.newCDPSession(page), String(server.url));
      await user.visit(query);
      return user;
    });
  });
}
