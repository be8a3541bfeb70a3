// Someone at the page: real keys, real touches, and what there is to see.
import type { CDPSession, Page } from "playwright-core";
import { expect } from "vitest";

const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const INSTALL_DELAY_MS = 1500;

/** For what the browser does in its own time, such as loading. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { interval: 20 });
}

export class User {
  readonly page: Page;
  readonly devtools: CDPSession;
  readonly #url: string;

  constructor(page: Page, devtools: CDPSession, url: string) {
    this.page = page;
    this.devtools = devtools;
    this.#url = url;
  }

  async visit(query = "") {
    await this.page.goto(this.#url + query);
    await this.#loaded();
  }

  /** Follows a link without loading the page again. */
  async goTo(link: string) {
    await this.page.evaluate((link) => {
      history.pushState(null, "", link);
      dispatchEvent(new PopStateEvent("popstate"));
    }, link);
  }

  /** Another tab of the same browser. */
  async newTab(query = "") {
    const page = await this.page.context().newPage();
    const tab = new User(page, await page.context().newCDPSession(page), this.#url);
    await tab.visit(query);
    return tab;
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  async #loaded() {
    const shown = () => document.querySelector("main") !== null && document.body.dataset.screen !== "loading";
    await eventually(() => this.page.evaluate(shown)).toBe(true);
    await this.frames(0);
  }

  /** Art loads in the browser's own time, and a game stands still until it has. */
  async #painted() {
    await this.page.evaluate(async () => {
      const canvas = document.querySelector("canvas[aria-busy]");
      if (canvas)
        await new Promise((done) => new MutationObserver(done).observe(canvas, { attributeFilter: ["aria-busy"] }));
    });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async click(name: string) {
    await this.button(name).click();
  }

  /** Presses a button of the question that is being asked. */
  async answer(name: string) {
    await this.page.locator("dialog.question").getByRole("button", { name }).click();
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async turnTo(tab: string) {
    await this.page.getByRole("tab", { name: tab }).click();
  }

  /** Opens the settings, lets `change` work in them, and closes them. */
  async inSettings(change: () => Promise<unknown>, tab?: string) {
    await this.click("Settings");
    if (tab) await this.turnTo(tab);
    await change();
    await this.click("Done");
    await eventually(() => this.page.locator("dialog").count()).toBe(0);
  }

  /** Without points, the finger lifts. The page has seen the event when this returns. */
  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...points: [number, number][]) {
    const pointerEvent = { touchStart: "pointerdown", touchMove: "pointermove", touchEnd: "pointerup" }[type];
    await this.page.evaluate((name) => {
      window.touched = new Promise((done) => addEventListener(name, () => done(name), { once: true, capture: true }));
    }, pointerEvent);
    await this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ id, x, y })),
    });
    await this.page.evaluate(() => window.touched);
  }

  /** Taps a button with a second finger, while the first stays down at `thumb`. */
  async tapBeside(thumb: [number, number], name: string) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    await this.touch("touchStart", thumb, [x + width / 2, y + height / 2]);
    await this.page.evaluate(() => {
      window.touched = new Promise((done) => addEventListener("pointerup", () => done(true), { once: true }));
    });
    const lifted = { id: 1, x: x + width / 2, y: y + height / 2 };
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [lifted] });
    await this.page.evaluate(() => window.touched);
  }

  /** Takes the focus from the window, as a click outside it does. */
  async lookAway() {
    await this.page.evaluate(() => {
      const frame = document.body.appendChild(document.createElement("iframe"));
      frame.contentWindow.focus();
      window.focus();
      frame.remove();
    });
  }

  async frames(count: number, ms = 16) {
    await this.#painted();
    await this.page.evaluate(([count, ms]) => window.stepFrames?.(count, ms), [count, ms]);
  }

  /** Lets `ms` pass, in even frames of at most 50 ms. */
  async pass(ms: number) {
    const count = Math.ceil(ms / 50);
    await this.frames(count, ms / count);
  }

  /** Lets `ms` pass with no frames, as in a hidden tab. */
  async skip(ms: number) {
    await this.page.evaluate((ms) => skipTime(ms), ms);
  }

  /** Lets the page start its service worker, and waits until that has taken over. */
  async installed() {
    await this.skip(INSTALL_DELAY_MS);
    await eventually(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  }

  /** Steps frames until `count` ticks have run or the game has ended. Gives the heading after each. */
  async ticks(count: number): Promise<string[]> {
    await this.#painted();
    return this.page.evaluate(async (count) => {
      const { game } = ouro;
      const headings = [];
      for (let frames = 0; headings.length < count && game.status === "running"; frames++) {
        if (frames > 50 * count) throw new Error(`The game stands still at tick ${game.tick}`);
        const before = game.tick;
        await stepFrames(1, Math.min(65, game.tickMs));
        if (game.tick > before) headings.push(game.snakes[0].direction);
      }
      return headings;
    }, count);
  }

  async crash() {
    await this.ticks(200);
  }

  /** Steers to the food until the score is reached. */
  async eat(score = 1) {
    for (let game = await this.game(); game.score < score; game = await this.game()) {
      expect(game.status).toBe("running");
      const [dx, dy] = [game.food[0].x - game.head.x, game.food[0].y - game.head.y];
      const gain = { up: -dy, right: dx, down: dy, left: -dx };
      await this.press(ARROWS[game.safeMoves.sort((a, b) => gain[b] - gain[a])[0]]);
      await this.ticks(1);
    }
  }

  screen() {
    return this.page.evaluate(() => document.body.dataset.screen);
  }

  text(selector = "#app") {
    return this.page.locator(selector).textContent();
  }

  game() {
    return this.page.evaluate(() => {
      const { game } = ouro;
      const { status, tick, tickMs, score, seed, width, height, wrap } = game;
      const { head, direction } = game.snakes[0];
      const read = { body: game.snakes[0].body(), food: game.food(), safeMoves: game.safeMoves(), hash: game.hash() };
      return { status, tick, tickMs, score, seed, width, height, wrap, head, direction, ...read };
    });
  }

  async tick() {
    return (await this.game()).tick;
  }

  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
