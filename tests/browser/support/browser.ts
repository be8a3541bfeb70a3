// Real Chromium and a server for the built site, for the tests that need a browser.
import { accessSync, constants, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";
import { afterEach, describe, expect, it } from "vitest";
import { policyViolations, watchPolicy } from "./policy.ts";

export const SITE = fileURLToPath(new URL("../../../dist/site", import.meta.url));
const FULL_BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/** These have no windows or toolbars to build, so a fresh profile costs a third as much. */
const HEADLESS_SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
/** Where there is no graphics card, emulating one is slower than doing without. */
const NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"];
const EMULATED_GPU = ["--use-angle=swiftshader", "--ignore-gpu-blocklist", "--disable-gpu-process-crash-limit"];
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const NO_BROWSER = "no Chromium or Chrome is on PATH, and OURO_BROWSER does not name one";

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(isProgram);
}

/** The program that `variable` names, by path or by command; without that setting, the first of `names` on PATH. */
export function findProgram(variable: string, names: readonly string[]): string | undefined {
  const setting = process.env[variable];
  if (!setting) return names.map(onPath).find(Boolean);
  const found = isProgram(setting) ? resolve(setting) : onPath(setting);
  if (!found) throw new Error(`${variable} must name a program, and ${JSON.stringify(setting)} is none`);
  return found;
}

function findBrowser(prefersFull = false): string | undefined {
  const names = prefersFull ? [...FULL_BROWSERS, ...HEADLESS_SHELLS] : [...HEADLESS_SHELLS, ...FULL_BROWSERS];
  return findProgram("OURO_BROWSER", names);
}

/** `describe`, unless there is a `lack` to tell of. Then the tests are skipped, and in CI they fail. */
export function describeUnless(lack: string | undefined, name: string, body: () => void): void {
  if (!lack) {
    describe(name, body);
  } else if (process.env.CI && !["0", "false"].includes(process.env.CI)) {
    it(name, () => {
      throw new Error(`The browser tests must run in CI, but ${lack}.`);
    });
  } else {
    // Straight to the stream, since reporters may hide the console of a skipped file.
    process.stderr.write(`Skipped the browser tests "${name}": ${lack}.\n`);
    describe.skip(name, body);
  }
}

/** `describe`, for tests that need Chromium. */
export function describeInBrowser(name: string, body: () => void): void {
  describeUnless(findBrowser() ? undefined : NO_BROWSER, name, () => {
    afterEach(() => expect(policyViolations.splice(0)).toEqual([]));
    body();
  });
}

export interface Launch {
  /** Added to Chromium's command line. */
  flags?: readonly string[];
  /** For what a headless shell leaves out, such as the checks on installing an app. */
  full?: boolean;
  /** Has canvases drawn in the graphics process, as on most devices. */
  gpu?: boolean;
}

/**
 * Headless. The caller closes it. Its pages find no service workers, as
 * on plain HTTP, unless a context asks for `serviceWorkers: "allow"`.
 */
export async function launchBrowser({ flags = [], full, gpu }: Launch = {}): Promise<Browser> {
  const executablePath = findBrowser(full);
  if (!executablePath) throw new Error(`Cannot launch a browser: ${NO_BROWSER}.`);
  const browser = await chromium.launch({
    executablePath,
    args: [...(gpu ? EMULATED_GPU : NO_GPU), ...FLAGS, ...flags],
  });
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    context.setDefaultTimeout(45_000);
    watchPolicy(context);
    if (options?.serviceWorkers !== "allow")
      await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    return context;
  };
  return browser;
}

export interface SiteOptions {
  /** The sub-path to serve under, such as `/games/ouro/`. Everything outside it is a 404. */
  base?: string;
  /** The folder to serve in place of `dist/site`. */
  root?: string;
  /**
   * Sees each request first, with the sub-path taken off its `url`. A header that it sets is kept
   * (`Content-Type` too), and if it ends the response or returns true, the file is not sent.
   */
  intercept?(request: IncomingMessage, response: ServerResponse): unknown;
}

export interface Site {
  /** The page's address, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves the built site on a free loopback port. */
export async function serveSite({ base = "/", root = SITE, intercept }: SiteOptions = {}): Promise<Site> {
  const prefix = `/${base}/`.replace(/\/+/g, "/");
  const files = sirv(root, { dev: true });
  const server = createServer(async (request, response) => {
    if (!request.url?.startsWith(prefix)) return void response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    const handled = (await intercept?.(request, response)) === true;
    if (!handled && !response.writableEnded && !response.destroyed) files(request, response);
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}
