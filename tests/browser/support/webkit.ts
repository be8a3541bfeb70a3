// WebKitGTK, which Playwright cannot drive. It speaks plain WebDriver, and needs an X server.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describeUnless, findProgram } from "./browser.ts";

const NO_WEBKIT = "WebKitWebDriver or Xvfb is not on PATH, and OURO_WEBKIT or OURO_XVFB does not name it";
const ENVIRONMENT = {
  LANG: "en_US.UTF-8",
  // Where there is no graphics card, WebKit barely draws a frame without these.
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  // GTK would start a message bus, which outlives the browser.
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  NO_AT_BRIDGE: "1",
};
/** WebDriver's codes for the keys that type nothing. */
const KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015", Space: " " };
/** This only catches a hang. */
const SCRIPT_TIMEOUT_MS = 120_000;

const findDriver = () => findProgram("OURO_WEBKIT", ["WebKitWebDriver"]);
const findXvfb = () => findProgram("OURO_XVFB", ["Xvfb"]);

export function describeInWebKit(name: string, body: () => void): void {
  describeUnless(findDriver() && findXvfb() ? undefined : NO_WEBKIT, name, body);
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** As much of Playwright's page as a `User` needs for keys and frames. */
export class WebKitPage {
  readonly #session: string;
  readonly keyboard = {
    down: (key: string) => this.#key(key, "keyDown"),
    up: (key: string) => this.#key(key, "keyUp"),
    press: (key: string) => this.#key(key, "keyDown", "keyUp"),
  };

  constructor(session: string) {
    this.#session = session;
  }

  #post(command: string, body = {}) {
    return send("POST", `${this.#session}/${command}`, body);
  }

  #key(key: string, ...types: string[]) {
    const actions = types.map((type) => ({ type, value: KEYS[key] ?? key }));
    return this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  goto(url: string) {
    return this.#post("url", { url });
  }

  evaluate(script: string | ((argument) => unknown), argument?: unknown) {
    const call = typeof script === "string" ? script : `(${script})(...arguments)`;
    return this.#post("execute/sync", { script: `return ${call}`, args: argument === undefined ? [] : [argument] });
  }

  /** Clicks with the mouse on the first element that the XPath finds, once there is one. */
  async click(xpath: string) {
    const [element] = Object.values(await this.#post("element", { using: "xpath", value: xpath }));
    // The driver scrolls it only just into view, which may be under the page's header.
    await this.evaluate(
      (path) => document.evaluate(path, document).iterateNext().scrollIntoView({ block: "center" }),
      xpath,
    );
    await this.#post(`element/${element}/click`);
  }
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

export interface WebKit {
  page: WebKitPage;
  /** What the browser has asked of any host but 127.0.0.1. None of it was sent on. */
  strayRequests: string[];
  close(): Promise<void>;
}

/** One window on a screen of its own, with a fresh profile. The caller closes it. */
export async function launchWebKit(): Promise<WebKit> {
  const undo: (() => unknown)[] = [];
  async function close() {
    for (const step of undo.splice(0).reverse()) await step();
  }

  const home = await mkdtemp(join(tmpdir(), "ouro-webkit-"));
  undo.push(() => rm(home, { recursive: true }));

  /** `ended` gives its complaints, once it and every process that has inherited its pipes are gone. */
  function start(program: string, args: string[], env = {}): { child: ChildProcess; ended: Promise<string> } {
    const child = spawn(program, args, { env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env } });
    const ended = text(child.stderr);
    undo.push(() => child.kill() && ended);
    return { child, ended };
  }

  try {
    const strayRequests: string[] = [];
    function refuse({ url, socket }) {
      strayRequests.push(url);
      socket.destroy();
    }
    const proxy = createServer(refuse).on("connect", refuse);
    const proxyHost = `127.0.0.1:${await listen(proxy)}`;
    undo.push(() => proxy.close());

    const screen = start(findXvfb(), [
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1280x900x24",
      "-nolisten",
      "tcp",
      "-noreset",
    ]);
    const display = await Promise.race([once(screen.child.stdout, "data"), screen.ended]);
    if (typeof display === "string") throw new Error(`Xvfb did not start: ${display}`);

    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const env = { ...ENVIRONMENT, DISPLAY: `:${Number(display[0])}` };
    const driver = start(findDriver(), [`--port=${port}`, "--host=127.0.0.1"], env);
    driver.child.stdout.resume();
    // It prints nothing when it is ready.
    while (!(await send("GET", `${url}/status`).catch(() => false))) {
      if (driver.child.stderr.readableEnded) throw new Error(`WebKitWebDriver did not start: ${await driver.ended}`);
      await sleep(20);
    }

    const alwaysMatch = {
      proxy: { proxyType: "manual", httpProxy: proxyHost, sslProxy: proxyHost, noProxy: ["127.0.0.1"] },
      timeouts: { script: SCRIPT_TIMEOUT_MS, implicit: SCRIPT_TIMEOUT_MS },
    };
    const { sessionId } = await send("POST", `${url}/session`, { capabilities: { alwaysMatch } });
    const session = `${url}/session/${sessionId}`;
    // After a crash there is no session left to end.
    undo.push(() => send("DELETE", session).catch(() => {}));
    return { page: new WebKitPage(session), strayRequests, close };
  } catch (error) {
    await close();
    throw error;
  }
}
