import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { describeInBrowser, launchBrowser, serveSite } from "../support/browser.ts";
import { describePage, STANDARD } from "../support/page.ts";
import { PINNED } from "../support/pinned.ts";
import { PINNED_SHOOTERS, SHOOTER_COMMANDS } from "../support/pinned-shooter.ts";

const forCore = (answer) => ({ intercept: (request, response) => request.url.endsWith(".wasm") && answer(response) });

describePage("loading", (open) => {
  it("says in words that WebAssembly is missing", async () => {
    const player = await open(STANDARD, { before: () => delete window.WebAssembly });
    expect(await player.text("[role=alert]")).toContain("needs WebAssembly");
  });

  it.for([
    ["missing", (response) => response.writeHead(404).end()],
    ["garbage", (response) => response.writeHead(200, { "Content-Type": "application/wasm" }).end("not a core")],
    ["cut off", (response) => response.destroy()],
  ])("says in words that the core did not load when it is %s", async ([, answer]) => {
    const player = await open(STANDARD, { site: forCore(answer), logs: /WebAssembly|Failed to (load|fetch)/ });
    expect(await player.text("[role=alert]")).toContain("core could not be loaded");
  });

  it("plays although the server gives the core a wrong MIME type", async () => {
    const site = forCore((response) => response.setHeader("Content-Type", "text/plain"));
    const player = await open(STANDARD, { site });
    const served = await player.page.evaluate(async () => {
      const core = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
      return (await fetch(core.name)).headers.get("Content-Type");
    });
    expect(served).toBe("text/plain");
    await player.eat();
  });

  it("works under a sub-path, and never leaves it", async () => {
    const player = await open("", { site: { base: "/games/ouro/" } });
    const icon = await player.page.evaluate(
      async () => (await fetch(document.querySelector("[rel=icon]").href)).status,
    );
    expect(icon).toBe(200);
    await player.press("Space");
    await player.reload();
    await player.eat();
    await player.click("Quit to home");
    expect(player.page.url()).toMatch(/\/games\/ouro\/$/);
  });
});

describeInBrowser("the built library", () => {
  it("gives the pinned hashes in Chromium", async ({ onTestFinished }) => {
    const root = fileURLToPath(new URL("../../dist/lib", import.meta.url));
    const html = '<script type="importmap">{ "imports": { "valibot": "./valibot.js" } }</script>';
    const site = await serveSite({
      root,
      intercept: ({ url }, response) => url === "/" && response.setHeader("Content-Type", "text/html").end(html),
    });
    onTestFinished(() => site.close());
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const valibot = fileURLToPath(new URL("../../node_modules/valibot/dist/index.mjs", import.meta.url));
    await page.route("**/valibot.js", (route) => route.fulfill({ path: valibot, contentType: "text/javascript" }));
    await page.goto(site.url);
    // As text, since Vitest would rewrite an import().
    const library = await page.evaluateHandle('import("./index.js")');
    const hashes = await library.evaluate(
      ({ createSnake }, json) =>
        JSON.parse(json).map(({ options, moves }) => {
          const game = createSnake(options);
          game.run(Uint8Array.from(moves));
          return game.hash();
        }),
      JSON.stringify(PINNED),
    );
    expect(hashes).toEqual(PINNED.map(({ hash }) => hash));
    const flown = await library.evaluate(
      ({ createShooter }, json) => {
        const [games, commands] = JSON.parse(json);
        return games.map(({ options }) => {
          const game = createShooter(options);
          game.run(Uint8Array.from(commands));
          return game.hash();
        });
      },
      JSON.stringify([PINNED_SHOOTERS, SHOOTER_COMMANDS]),
    );
    expect(flown).toEqual(PINNED_SHOOTERS.map(({ hash }) => hash));
  });
});
