// The built package in someone else's page, with no bundler and no import map.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { mockGamepads, plugIn } from "./support/gamepads.ts";
import { violations } from "./support/inspection.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const LIBRARY = fileURLToPath(new URL("../../dist/lib", import.meta.url));
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src data:";
const HEAD = `<!doctype html><html lang="en"><title>A page</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width">`;
const FILES = {
  "/": [
    "text/html",
    `${HEAD}<link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script>
    <main><h1>A page</h1><div id="a"></div><div id="b"></div><input aria-label="Name"></main>`,
  ],
  "/page.css": [
    "text/css",
    `main { height: 3000px } #a, #b { width: 320px } #b { height: 240px }
    div *, canvas, button { display: inline !important; height: 3px !important; letter-spacing: 1em !important }`,
  ],
  "/page.js": [
    "text/javascript",
    `import * as ouro from "./index.js"; import { mount } from "./player.js"; Object.assign(window, ouro, { mount });`,
  ],
};

function intercept({ url }, response) {
  const [type, body] = FILES[url] ?? [];
  if (body) response.writeHead(200, { "Content-Type": type, "Content-Security-Policy": POLICY }).end(body);
}

const MOVING = { reducedMotion: "no-preference" };
const card = ({ page }, id = "a") => page.locator(`#${id} .card:visible .title`).allTextContents();
const tick = ({ page }) => page.evaluate(() => player.game.tick);

describePage("a player in another page", (open) => {
  async function openWith(script, visit = {}) {
    const user = await open("", { site: { root: LIBRARY, intercept }, ...visit });
    await user.page.evaluate(script);
    await user.frames(2);
    return user;
  }

  it("runs the example in the docs", async () => {
    const [, example] = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8").split(/```(?:html)?/);
    function serveExample(request, response) {
      if (request.url === "/") response.setHeader("Content-Type", "text/html").end(`${HEAD}<main>${example}</main>`);
      request.url = request.url.replace("/node_modules/ouro-arcade/dist/lib", "");
    }
    const user = await open("", { site: { root: LIBRARY, intercept: serveExample }, ...MOVING });
    await user.frames(2);
    expect([await card(user, "play"), await card(user, "watch")]).toEqual([["Play"], []]);
    expect(await user.page.getByRole("group", { name: "Snake, played by a bot" }).count()).toBe(1);
  });

  it("takes keys only with the focus, pauses without it, ends, plays again and leaves the game", async () => {
    const user = await openWith(() => {
      window.player = mount(a, { game: createSnake({ seed: 1 }) });
      window.other = mount(b, { game: createShooter({ seed: 1 }) });
    });
    const { page } = user;
    await user.press("ArrowUp");
    await user.frames(2);
    expect(await tick(user)).toBe(0);
    expect(await violations(user)).toEqual([]);

    await user.press("Tab", "ArrowUp");
    await user.frames(2);
    expect(await page.evaluate(() => [player.game.snakes[0].direction, other.game.tick])).toEqual(["up", 0]);
    await user.press("Tab", "Tab", "Space");
    await user.pass(300);
    expect([await card(user), await tick(user), await card(user, "b")]).toEqual([["Paused"], 1, []]);
    expect(await page.evaluate(() => other.game.tick)).toBeGreaterThan(5);

    await user.click("Play");
    await user.pass(4000);
    expect([await card(user), await card(user, "b")]).toEqual([["Game over"], ["Paused"]]);
    expect(await page.locator("#a").getByRole("status").textContent()).toMatch(/^Game over. Score \d+$/);
    await user.press("Enter");
    expect([await card(user), await tick(user)]).toEqual([[], 0]);
    await user.pass(700);

    const left = await page.evaluate(() => {
      for (const each of [player, player, other]) each.destroy();
      return [Object.keys(player), a.innerHTML, other.game.status, localStorage.length, document.styleSheets.length];
    });
    expect(left).toEqual([["game", "destroy"], "", "running", 0, 1]);
    const last = await tick(user);
    await user.pass(500);
    expect(await tick(user)).toBe(last);
  });

  it("fits its element, and waits while that is hidden", async () => {
    const user = await openWith(() => {
      b.hidden = true;
      mount(a, { game: createShooter() });
      window.player = mount(b, { game: createSnake({ wrap: true }), bot: () => undefined });
    }, MOVING);
    const { page } = user;
    const sizeOf = (id) => page.locator(`#${id} canvas`).evaluate(({ width, height }) => [width, height]);
    expect([await sizeOf("a"), await tick(user)]).toEqual([[320, 240], 0]);
    await page.evaluate(() => b.removeAttribute("hidden"));
    await eventually(() => sizeOf("b")).toEqual([320, 196]);
    await user.frames(2);
    expect(await tick(user)).toBe(1);
    await page.evaluate(() => void Object.assign(b.style, { width: "500px", height: "144px" }));
    await eventually(() => sizeOf("b")).toEqual([500, 100]);
    await page.evaluate(() => void Object.assign(a.style, { width: "auto", display: "inline-block" }));
    await eventually(() => sizeOf("a")).toEqual([480, 360]);
  });

  it("is steered by a finger in play, and otherwise lets the page scroll", async () => {
    const user = await openWith(() => {
      window.player = mount(a, { game: createSnake({ width: 64, height: 64, seed: 1 }) });
    }, PHONE);
    const frame = user.page.getByRole("application");
    const traps = () =>
      frame.evaluate((element) => [
        getComputedStyle(element).touchAction,
        !element.dispatchEvent(new WheelEvent("wheel", { cancelable: true })),
      ]);
    expect(await traps()).toEqual(["auto", false]);
    await frame.tap();
    expect(await traps()).toEqual(["none", true]);
    await user.touch("touchStart", [150, 250]);
    await user.touch("touchMove", [150, 200]);
    await user.touch("touchEnd");
    await user.pass(800);
    expect(await user.page.evaluate(() => player.game.snakes[0].direction)).toBe("up");
    await user.click("Pause");
    expect(await traps()).toEqual(["auto", false]);
  });

  it("takes a gamepad only with the focus", async () => {
    const user = await openWith(
      () => {
        window.player = mount(a, { game: createSnake() });
      },
      {
        before: mockGamepads,
      },
    );
    const pad = await plugIn(user);
    await pad.press("start", "up");
    expect(await card(user)).toEqual(["Play"]);
    await user.press("Tab");
    await pad.press("up", "start");
    expect(await card(user)).toEqual(["Paused"]);
    expect(await user.page.evaluate(() => player.game.snakes[0].direction)).toBe("up");
  });

  it("plays, pauses and scrubs a replay, which waits under reduced motion", async () => {
    const user = await openWith(() => {
      window.game = createSnake({ snakes: 3, seed: 2, record: true });
      while (game.status === "running") game.step();
      window.player = mount(a, { replay: game.replay() });
    });
    await user.pass(500);
    expect([await card(user), await tick(user)]).toEqual([["Play"], 0]);
    await user.click("Play");
    await user.pass(400);
    await user.click("Pause");
    const paused = await tick(user);
    expect(paused).toBeGreaterThan(0);
    await user.pass(400);
    await user.press("Tab", "ArrowLeft");
    expect(await tick(user)).toBe(paused - 1);
    await user.press("End");
    await user.frames(2);
    expect(await user.page.evaluate(() => player.game.hash() === game.hash())).toBe(true);
    expect(await card(user)).toEqual([expect.stringMatching(/^Snake \d wins|Draw$/)]);
    expect(await violations(user)).toEqual([]);
    await user.click("Play again");
    expect(await tick(user)).toBe(0);
  });

  it("shows and reports a bot's fault, and stops quietly when its game is disposed of", async () => {
    const user = await openWith(() => {
      window.reported = [];
      addEventListener("error", (event) => {
        event.preventDefault();
        reported.push(event.error.name);
      });
      window.player = mount(a, { game: createSnake(), bot: ({ tick }) => (tick < 2 ? "up" : "<b>north") });
      window.other = mount(b, { game: createShooter(), bot: () => Button.fire });
    }, MOVING);
    await user.page.evaluate(() => {
      other.game.dispose();
      b.style.height = "200px";
    });
    await user.pass(1000);
    expect([await card(user), await card(user, "b"), await tick(user)]).toEqual([["The bot failed"], ["Stopped"], 2]);
    expect(await user.page.locator("#a .detail").textContent()).toContain('not "<b>north"');
    expect(await user.page.evaluate(() => reported)).toEqual(["OuroError"]);
  });

  it("follows a game that its owner resets", async () => {
    const user = await openWith(() => {
      const game = createSnake();
      while (game.status === "running") game.step();
      window.player = mount(a, { game });
    });
    expect(await card(user)).toEqual(["Game over"]);
    await user.page.evaluate(() => player.game.reset(5));
    await user.frames(2);
    expect(await card(user)).toEqual(["Play"]);
  });

  it("names a bad argument and keeps the player that is there, which a good call replaces", async () => {
    const user = await openWith(() => void mount(a, { game: createSnake() }));
    const messages = await user.page.evaluate(() => {
      const [game, gone] = [createSnake(), createSnake()];
      gone.dispose();
      const options = [undefined, {}, { game: {} }, { game: gone }, { game, bot: "hard" }, { game, replay: "" }];
      const calls = [...options, { game, speed: 2 }, { replay: 7 }].map((each) => [a, each]);
      return [["#a", { game }], [document.createElement("canvas"), { game }], ...calls].map((call) => {
        try {
          return mount(...call);
        } catch (error) {
          return error instanceof OuroError && error.message;
        }
      });
    });
    expect(messages).toEqual([
      'element must be an element of this page, not "#a"',
      "element must be a container, such as a <div>, not <canvas>",
      "the options must be an object with game or replay, not undefined",
      "game or replay is missing",
      "game must be a game from createSnake or createShooter, not an object",
      "game must be one that has not been disposed of",
      'bot must be a function, not "hard"',
      "replay cannot go with game",
      'unknown option "speed"; there are game, bot, replay',
      expect.stringMatching(/^a replay must be .*, not 7$/),
    ]);
    const names = () => user.page.getByRole("application").evaluateAll((all) => all.map((each) => each.ariaLabel));
    expect(await names()).toEqual(["Snake"]);
    await user.page.evaluate(() => void mount(a, { game: createShooter() }));
    expect(await names()).toEqual(["Shooter"]);
  });
});
