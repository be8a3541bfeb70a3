import { expect, it } from "vitest";
import { cellColours } from "./support/canvas.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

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
    const user = await open();
    expect(await user.page.title()).toBe("Ouro");
    await user.button("Records").press("Enter");
    await eventually(() => user.page.title()).toBe("Records · Ouro");
    expect(await focused(user)).toBe("Records");
    await user.press("Escape", "Space", "Space", "p");
    expect(await user.page.title()).toBe("Standard · Ouro");
    await eventually(() => focused(user)).toMatch(/^Paused/);
    await user.press("Tab");
    expect(await focused(user)).toBe("Resume");
    await user.press("Enter");
    await user.crash();
    await eventually(() => focused(user)).toMatch(/^Game over/);
    await user.pass(700);
    await user.press("Space", "Space");
    expect(await user.screen()).toBe("playing");
  });

  it("reaches every way from home by Tab, with a ring round each", async () => {
    const user = await open();
    const count = await user.page.locator("button").count();
    await user.button("Settings").focus();
    const reached = new Set([await focused(user)]);
    for (let stop = 1; stop < count; stop++) {
      await user.press("Tab");
      reached.add(await focused(user));
      expect(await user.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
    }
    expect(reached.size).toBe(count);
  });

  it("announces Snake's state at once, and its score at most every three seconds", async () => {
    const user = await open(STANDARD);
    expect(await said(user)).toEqual(["Standard is ready.", "", ""]);
    await user.press("Space");
    await user.eat(1);
    expect(await said(user)).toEqual(["Playing.", "", "Score 1."]);
    const first = await user.tick();
    await user.eat(2);
    expect(((await user.tick()) - first) * 130).toBeLessThan(3000);
    expect((await said(user))[2]).toBe("Score 1.");
    await user.eat(6);
    expect((await said(user))[2]).toMatch(/Score [2-6]/);
    await user.press("p");
    await user.frames(1);
    expect(await said(user)).toEqual(["The game is paused.", "", ""]);
  });

  it("announces the shooter's stage, lives and bombs", async () => {
    const user = await open(SHOOTER);
    await user.press("Space");
    await user.frames(30, 150);
    expect((await said(user))[1]).toBe("Stage 1. Lives: 3. Bombs: 3.");
    await user.press("x");
    await user.pass(200);
    expect((await said(user))[1]).toBe("Stage 1. Lives: 3. Bombs: 2.");
  });

  it("takes high contrast from the system, unless the player chose otherwise", async () => {
    const user = await open(STANDARD, { contrast: "more" });
    const floor = async () => (await cellColours(user))({ x: 8, y: 1 });
    expect(await floor()).toEqual([0, 0, 0]);
    await user.visit(SHOOTER);
    expect(await lightOfGround(user)).toBeLessThan(0.02);
    const stored = { "ouro.access": '{"version":1,"data":{"highContrast":false}}' };
    expect(await lightOfGround(await open(SHOOTER, { contrast: "more", stored }))).toBeGreaterThan(0.04);
  });

  it("keeps a choice that differs from the system, and forgets one that agrees", async () => {
    const user = await open(STANDARD);
    const setContrast = (on) =>
      user.inSettings(async () => {
        await user.page.getByRole("tab", { name: "General" }).click();
        await user.field("High contrast").setChecked(on);
      });
    await setContrast(true);
    await user.reload();
    expect(await user.page.locator("[data-contrast=high]").count()).toBe(1);
    await setContrast(false);
    expect((await user.stored())["ouro.access"]).toBe('{"version":1,"data":{}}');
  });

  it.for([
    ["home", ""],
    ["the garden", `${STANDARD}&mode=warp`],
    ["the shooter's ground", SHOOTER],
  ])("holds %s still for those who want less motion", async ([, link]) => {
    const moves = async (reducedMotion) => {
      const user = await open(link, { reducedMotion });
      const read = link === SHOOTER ? lightOfGround : picture;
      if (link === SHOOTER) await user.press("Space");
      await user.pass(1500);
      const before = await read(user);
      await user.pass(200);
      return (await read(user)) !== before;
    };
    expect([await moves("no-preference"), await moves("reduce")]).toEqual([true, false]);
  });
});

describePage("the browser's Back", (open) => {
  it("closes the settings and keeps the game, then leaves the game", async () => {
    const user = await open();
    await user.press("Space", "Space");
    await user.ticks(2);
    await user.click("Settings");
    await eventually(() => dialogs(user)).toBe(1);
    await back(user);
    await eventually(() => dialogs(user)).toBe(0);
    expect([await user.screen(), await user.tick()]).toEqual(["paused", 2]);
    await back(user);
    await eventually(() => user.screen()).toBe("home");
  });

  it("closes a sheet and stays in the editor, however often", async () => {
    const user = await open("?page=editor");
    for (const key of "nmc") {
      await user.press(key);
      await eventually(() => dialogs(user)).toBe(1);
      await back(user);
      await eventually(() => user.page.locator("dialog").count()).toBe(0);
      expect(await user.page.title()).toBe("Level editor · Ouro");
    }
  });

  it("leaves a resumed game in one press, after Forward has passed a closed dialog", async () => {
    const user = await open();
    await user.press("Space", "Space");
    await user.ticks(2);
    await user.inSettings(async () => {});
    await back(user);
    await eventually(() => user.screen()).toBe("home");
    await user.page.goForward();
    await eventually(() => user.screen()).toMatch(/ready|paused/);
    await user.page.goForward();
    await back(user);
    await eventually(() => user.screen()).toBe("home");
  });

  it("needs no extra press after a dialog that was closed by hand", async () => {
    const user = await open();
    await user.press("Space");
    await user.inSettings(() => user.field("Mode").selectOption("zen"));
    await back(user);
    await eventually(() => user.screen()).toBe("home");
    await user.page.goForward();
    await eventually(() => user.screen()).toBe("ready");
    expect(user.page.url()).toContain("mode=zen");
    await user.inSettings(async () => {});
    await user.click("Quit to home");
    await back(user);
    await eventually(() => user.screen()).toBe("ready");
    await back(user);
    await eventually(() => user.screen()).toBe("home");
  });
});
