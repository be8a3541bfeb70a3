import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import shooterBytes from "../../build/shooter-wasm.ts";
import { describeInBrowser, launchBrowser } from "./support/browser.ts";
import { misfits, violations } from "./support/inspection.ts";
import { expectPinnedHashes } from "./support/library.ts";
import { describePage, PHONE, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const forCore = (answer) => ({ intercept: (request, response) => request.url.endsWith(".wasm") && answer(response) });

const ASSETS = new URL("../../dist/site/assets/", import.meta.url);
/** The page's script with the shooter's module, and the benchmark's. */
const WITH_SHOOTER = readdirSync(ASSETS).filter((file) =>
  readFileSync(new URL(file, ASSETS), "utf8").includes(shooterBytes),
);

describePage("loading", (open) => {
  it("says in words that WebAssembly is missing", async () => {
    const user = await open(STANDARD, { before: () => delete window.WebAssembly });
    expect(await user.text("[role=alert]")).toContain("needs WebAssembly");
  });

  it.for([
    ["missing", (response) => response.writeHead(404).end()],
    ["garbage", (response) => response.writeHead(200, { "Content-Type": "application/wasm" }).end("not a core")],
    ["cut off", (response) => response.destroy()],
  ])("says in words that the core did not load when it is %s", async ([, answer]) => {
    const user = await open(STANDARD, { site: forCore(answer), logs: /WebAssembly|Failed to (load|fetch)/ });
    expect(await user.text("[role=alert]")).toContain("core could not be loaded");
  });

  it("fails on a screen that fits, passes axe and can try again", async () => {
    let isBlocked = true;
    const site = forCore((response) => isBlocked && response.writeHead(404).end());
    const user = await open(STANDARD, { ...PHONE, site, logs: /WebAssembly|Failed to (load|fetch)/ });
    expect([...(await violations(user)), ...(await misfits(user))]).toEqual([]);
    isBlocked = false;
    await user.click("Reload");
    await user.page.waitForSelector("[data-screen=ready]", { state: "attached" });
  });

  it("says in words that the settings did not load, plays on, and asks for them again", async () => {
    let isBlocked = true;
    const intercept = ({ url }, response) => isBlocked && url.includes("/dialog-") && response.writeHead(404).end();
    const user = await open(STANDARD, { site: { intercept }, logs: /Failed to load/ });
    await user.click("Settings");
    expect(await user.text(".notice[role=alert]")).toContain("could not be loaded");
    await user.eat();
    isBlocked = false;
    await user.inSettings(() => user.field("Music").uncheck(), "General");
  });

  /** The site in a frame that may only run scripts, on a host that sends these headers. */
  async function framed(headers) {
    function intercept({ url }, response) {
      response.setHeaders(new Headers(headers));
      if (url !== "/framed") return;
      response.setHeader("Content-Type", "text/html");
      response.end(
        `<main><iframe sandbox="allow-scripts" width="600" height="480" src="./${STANDARD}"></iframe></main>`,
      );
    }
    const user = await open("framed", { site: { intercept }, realTime: true, logs: /CORS|Failed to load/ });
    return { user, frame: user.page.frameLocator("iframe") };
  }

  it("says what a sandboxed frame lacks", async () => {
    const { frame } = await framed({});
    const words = frame.locator(".failure", { hasText: "allow-same-origin" });
    await eventually(() => words.evaluate((box) => getComputedStyle(box).opacity)).toBe("1");
    expect(await words.evaluate((box) => getComputedStyle(box).textAlign)).toBe("center");
  });

  it("plays in a sandboxed frame if the host allows any origin", async () => {
    const { user, frame } = await framed({ "Access-Control-Allow-Origin": "*" });
    await frame.locator("[data-screen=ready]").waitFor({ state: "attached" });
    await frame.locator("body").evaluate(() => focus());
    await user.press("ArrowUp");
    await frame.locator("[data-screen=over]").waitFor({ state: "attached" });
    expect(await frame.locator(".failure").count()).toBe(0);
  });

  it("plays Snake without the shooter's module, says when that did not load, and asks for it again", async () => {
    let isBlocked = true;
    let refused = 0;
    function intercept({ url }, response) {
      if (!isBlocked || !WITH_SHOOTER.some((file) => url.endsWith(file))) return false;
      refused++;
      return response.writeHead(404).end();
    }
    const user = await open(STANDARD, { site: { intercept }, logs: /Failed to (load|fetch)/ });
    await user.eat();
    await user.click("Quit to home");
    expect(refused).toBe(0);
    const choose = () => user.page.getByRole("button", { name: /Shooter/ }).click();
    await choose();
    expect(await user.text(".notice[role=alert]")).toContain("could not be loaded");
    isBlocked = false;
    await choose();
    await user.page.waitForSelector("[data-screen=ready]", { state: "attached" });
  });

  it("plays although the server gives the core a wrong MIME type", async () => {
    const site = forCore((response) => response.setHeader("Content-Type", "text/plain"));
    const user = await open(STANDARD, { site });
    const served = await user.page.evaluate(async () => {
      const core = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
      return (await fetch(core.name)).headers.get("Content-Type");
    });
    expect(served).toBe("text/plain");
    await user.eat();
  });

  it("works under a sub-path, and never leaves it", async () => {
    const user = await open("", { site: { base: "/games/ouro/" } });
    const icon = await user.page.evaluate(async () => (await fetch(document.querySelector("[rel=icon]").href)).status);
    expect(icon).toBe(200);
    await user.press("Space");
    await user.reload();
    await user.eat();
    await user.click("Quit to home");
    expect(user.page.url()).toMatch(/\/games\/ouro\/$/);
  });
});

describeInBrowser("the built library", () => {
  it("gives the pinned hashes in Chromium", async ({ onTestFinished }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    await expectPinnedHashes(await browser.newPage());
  });
});
