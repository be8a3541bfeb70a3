import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { cellColours } from "../support/pixels.ts";
import { eventually } from "../support/player.ts";

const SHOOTER = "?game=shooter&seed=1";

const focused = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const said = ({ page }) => page.locator(".announcer p").allTextContents();
const dialogs = ({ page }) => page.locator("dialog[open]").count();
const picture = ({ page }) => page.evaluate(() => document.querySelector("canvas").toDataURL());
const back = ({ page }) => page.evaluate(() => history.back());

/** The mean relative luminance of the canvas's left third, roughly. */
const lightOfGround = ({ page }) =>
  page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(40, 60, canvas.width / 4, canvas.height / 2);
    return (
      data.reduce((sum, value, i) => sum + ([0.21, 0.72, 0.07][i % 4] ?? 0) * (value / 255) ** 2.2, 0) /
      (data.length / 4)
    );
  });

describePage("accessibility", (open) => {
  it("names each screen in the title, and puts the focus where reading starts", async () => {
    const player = await open();
    expect(await player.page.title()).toBe("Ouro");
    await player.button("Records").press("Enter");
    await eventually(() => player.page.title()).toBe("Records · Ouro");
    expect(await focused(player)).toBe("Records");
    await player.press("Escape", "Space", "Space", "p");
    expect(await player.page.title()).toBe("Standard · Ouro");
    await eventually(() => focused(player)).toMatch(/^Paused/);
    await player.press("Tab");
    expect(await focused(player)).toBe("Resume");
    await player.press("Enter");
    await player.crash();
    await eventually(() => focused(player)).toMatch(/^Game over/);
    await player.pass(700);
    await player.press("Space", "Space");
    expect(await player.screen()).toBe("playing");
  });

  it("reaches every way from home by Tab, with a ring round each", async () => {
    const player = await open();
    const count = await player.page.locator("button").count();
    await player.button("Settings").focus();
    const reached = new Set([await focused(player)]);
    for (let stop = 1; stop < count; stop++) {
      await player.press("Tab");
      reached.add(await focused(player));
      expect(await player.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
    }
    expect(reached.size).toBe(count);
  });

  it("announces Snake's state at once, and its score at most every three seconds", async () => {
    const player = await open(STANDARD);
    expect(await said(player)).toEqual(["Standard is ready.", "", ""]);
    await player.press("Space");
    await player.eat(1);
    expect(await said(player)).toEqual(["Playing.", "", "Score 1."]);
    const first = await player.tick();
    await player.eat(2);
    expect(((await player.tick()) - first) * 130).toBeLessThan(3000);
    expect((await said(player))[2]).toBe("Score 1.");
    await player.eat(6);
    expect((await said(player))[2]).toMatch(/Score [2-6]/);
    await player.press("p");
    await player.frames(1);
    expect(await said(player)).toEqual(["The game is paused.", "", ""]);
  });

  it("announces the shooter's stage, lives and bombs", async () => {
    const player = await open(SHOOTER);
    await player.press("Space");
    await player.frames(30, 150);
    expect((await said(player))[1]).toBe("Stage 1. Lives: 3. Bombs: 3.");
    await player.press("x");
    await player.pass(200);
    expect((await said(player))[1]).toBe("Stage 1. Lives: 3. Bombs: 2.");
  });

  it("takes high contrast from the system, unless the player chose otherwise", async () => {
    const player = await open(STANDARD, { contrast: "more" });
    const floor = async () => (await cellColours(player))({ x: 8, y: 1 });
    expect(await floor()).toEqual([0, 0, 0]);
    await player.visit(SHOOTER);
    expect(await lightOfGround(player)).toBeLessThan(0.02);
    const stored = { "ouro.access": '{"version":1,"data":{"highContrast":false}}' };
    expect(await lightOfGround(await open(SHOOTER, { contrast: "more", stored }))).toBeGreaterThan(0.04);
  });

  it("keeps a choice that differs from the system, and forgets one that agrees", async () => {
    const player = await open(STANDARD);
    const setContrast = (on) =>
      player.inSettings(async () => {
        await player.page.getByRole("tab", { name: "General" }).click();
        await player.field("High contrast").setChecked(on);
      });
    await setContrast(true);
    await player.reload();
    expect(await player.page.locator("[data-contrast=high]").count()).toBe(1);
    await setContrast(false);
    expect((await player.stored())["ouro.access"]).toBe('{"version":1,"data":{}}');
  });

  it.for([
    ["home", ""],
    ["the garden", `${STANDARD}&mode=warp`],
    ["the shooter's ground", SHOOTER],
  ])("holds %s still for those who want less motion", async ([, link]) => {
    const moves = async (reducedMotion) => {
      const player = await open(link, { reducedMotion });
      const read = link === SHOOTER ? lightOfGround : picture;
      if (link === SHOOTER) await player.press("Space");
      await player.pass(1500);
      const before = await read(player);
      await player.pass(200);
      return (await read(player)) !== before;
    };
    expect([await moves("no-preference"), await moves("reduce")]).toEqual([true, false]);
  });
});

describePage("the browser's Back", (open) => {
  it("closes the settings and keeps the game, then leaves the game", async () => {
    const player = await open();
    await player.press("Space", "Space");
    await player.ticks(2);
    await player.click("Settings");
    await eventually(() => dialogs(player)).toBe(1);
    await back(player);
    await eventually(() => dialogs(player)).toBe(0);
    expect([await player.screen(), await player.tick()]).toEqual(["paused", 2]);
    await back(player);
    await eventually(() => player.screen()).toBe("home");
  });

  it("closes a sheet and stays in the editor, however often", async () => {
    const player = await open("?page=editor");
    for (const key of "nmc") {
      await player.press(key);
      await eventually(() => dialogs(player)).toBe(1);
      await back(player);
      await eventually(() => player.page.locator("dialog").count()).toBe(0);
      expect(await player.page.title()).toBe("Level editor · Ouro");
    }
  });

  it("leaves a resumed game in one press, after Forward has passed a closed dialog", async () => {
    const player = await open();
    await player.press("Space", "Space");
    await player.ticks(2);
    await player.inSettings(async () => {});
    await back(player);
    await eventually(() => player.screen()).toBe("home");
    await player.page.goForward();
    await eventually(() => player.screen()).toMatch(/ready|paused/);
    await player.page.goForward();
    await back(player);
    await eventually(() => player.screen()).toBe("home");
  });

  it("needs no extra press after a dialog that was closed by hand", async () => {
    const player = await open();
    await player.press("Space");
    await player.inSettings(() => player.field("Mode").selectOption("zen"));
    await back(player);
    await eventually(() => player.screen()).toBe("home");
    await player.page.goForward();
    await eventually(() => player.screen()).toBe("ready");
    expect(player.page.url()).toContain("mode=zen");
    await player.inSettings(async () => {});
    await player.click("Quit to home");
    await back(player);
    await eventually(() => player.screen()).toBe("ready");
    await back(player);
    await eventually(() => player.screen()).toBe("home");
  });
});
