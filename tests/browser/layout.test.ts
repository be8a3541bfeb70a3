import { expect, it } from "vitest";
import { cellColours, measureBoard, nameOf, pixelsIn } from "./support/canvas.ts";
import { describePage, PHONE } from "./support/page.ts";

/** Everything to read or press that is not wholly in the window, or is a button under something else. */
function misfits({ page }) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog") ?? document;
    const shown = [...scope.querySelectorAll("button, select, label, canvas, h1, h2, h3, p, strong, dd, .card")].filter(
      (element) => element.checkVisibility() && !element.matches(".unseen, .tab-panel .hint"),
    );
    if (shown.length < 4) return ["an empty screen"];
    return shown
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) return true;
        const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return element.matches("button, select") && !element.contains(uppermost);
      })
      .map((element) => `${element.localName}: ${element.textContent}`);
  });
}

/** The whole board shows with square cells, as large as there is room for, with one canvas pixel to a screen pixel. */
async function expectFitted(user) {
  const [{ canvas, covered, board }, { width, height }] = [await measureBoard(user), await user.game()];
  expect(canvas).toEqual(covered);
  expect(Math.abs((board.width / width) * height - board.height)).toBeLessThan(2);
  expect(Math.min(board.left, board.top)).toBeGreaterThan(0);
  expect(Math.max(board.width / canvas.width, board.height / canvas.height)).toBeGreaterThan(0.85);
}

describePage("the layout", (open) => {
  it.for([
    [360, 560],
    [640, 360],
  ])("fits every screen into %i×%i", async ([width, height]) => {
    const user = await open("", { ...PHONE, viewport: { width, height } });
    const expectToFit = async (screen: string) => {
      await user.frames(1);
      expect.soft(await misfits(user), screen).toEqual([]);
    };
    await expectToFit("home");
    await user.inSettings(() => expectToFit("settings at home"));
    await user.press("Space");
    await expectToFit("ready");
    await user.inSettings(() => expectToFit("settings in a game"));
    await user.eat();
    await expectToFit("playing");
    await user.press("p");
    await expectToFit("paused");
    await user.press("p");
    await expectToFit("resuming");
    await user.crash();
    await expectToFit("over");
    await user.press("Escape");
    await expectToFit("home with a best score");
    expect(await user.page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  });

  it.for([2, 3])("is sharp at density %i", async (deviceScaleFactor) => {
    const user = await open("?game=snake&preset=box&seed=1", { ...PHONE, deviceScaleFactor });
    await expectFitted(user);
    const { canvas, board } = await measureBoard(user);
    expect(canvas.width).toBe(360 * deviceScaleFactor);
    const row = await pixelsIn(user, board.left, board.top + (board.height * 1.5) / 14, board.width / 4);
    expect(new Set(row.map(String)).size, "wall, snake and floor, with no blend between").toBe(3);
  });

  it("survives a rotation, a resize and a denser screen in mid-game", async () => {
    const user = await open("?game=snake&preset=wide&seed=1", { viewport: { width: 640, height: 360 } });
    // Clear of the score, which is written over the top rows.
    await user.press("ArrowDown");
    await user.ticks(7);
    await user.press("ArrowRight");
    for (const [width, height, deviceScaleFactor] of [
      [360, 640, 1],
      [1400, 500, 1],
      [240, 320, 1],
      [240, 320, 2],
    ]) {
      await user.ticks(1);
      const before = await user.game();
      const metrics = { width, height, deviceScaleFactor, mobile: false };
      await user.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
      await user.page.waitForFunction(
        (all) => all === `${[innerWidth, devicePixelRatio]}`,
        `${[width, deviceScaleFactor]}`,
        { polling: 20 },
      );
      await user.frames(1, 0);
      expect(await user.game()).toEqual(before);
      expect(await user.screen()).toBe("playing");
      await expectFitted(user);
      expect(nameOf(await (await cellColours(user))((await user.game()).head))).toBe("green");
    }
  });
});
