import { expect, it } from "vitest";
import { describePage, PHONE } from "../support/page.ts";
import { cellColours, measureBoard, nameOf, pixelsIn } from "../support/pixels.ts";

/** Everything to read or press that is not wholly in the window, or is a button under something else. */
function misfits({ page }) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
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
async function expectFitted(player) {
  const [{ canvas, covered, board }, { width, height }] = [await measureBoard(player), await player.game()];
  expect(canvas).toEqual(covered);
  expect(Math.abs((board.width / width) * height - board.height)).toBeLessThan(2);
  expect(Math.min(board.left, board.top)).toBeGreaterThan(0);
  expect(Math.max(board.width / canvas.width, board.height / canvas.height)).toBeGreaterThan(0.85);
}

describePage("the layout", (open) => {
  it.for([
    [360, 640],
    [640, 360],
  ])("fits every screen into %i×%i", async ([width, height]) => {
    const player = await open("", { ...PHONE, viewport: { width, height } });
    const expectToFit = async (screen: string) => {
      await player.frames(1);
      expect.soft(await misfits(player), screen).toEqual([]);
    };
    await expectToFit("home");
    await player.inSettings(() => expectToFit("settings at home"));
    await player.press("Space");
    await expectToFit("ready");
    await player.inSettings(() => expectToFit("settings in a game"));
    await player.eat();
    await expectToFit("playing");
    await player.press("p");
    await expectToFit("paused");
    await player.press("p");
    await expectToFit("resuming");
    await player.crash();
    await expectToFit("over");
    await player.press("Escape");
    await expectToFit("home with a best score");
    expect(await player.page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  });

  it.for([2, 3])("is sharp at density %i", async (deviceScaleFactor) => {
    const player = await open("?game=snake&preset=box&seed=1", { ...PHONE, deviceScaleFactor });
    await expectFitted(player);
    const { canvas, board } = await measureBoard(player);
    expect(canvas.width).toBe(360 * deviceScaleFactor);
    const row = await pixelsIn(player, board.left, board.top + (board.height * 1.5) / 14, board.width / 4);
    expect(new Set(row.map(String)).size, "wall, snake and floor, with no blend between").toBe(3);
  });

  it("survives a rotation, a resize and a denser screen in mid-game", async () => {
    const player = await open("?game=snake&preset=wide&seed=1", { viewport: PHONE.viewport });
    // Clear of the score, which is written over the top rows.
    await player.press("ArrowDown");
    await player.ticks(7);
    await player.press("ArrowRight");
    for (const [width, height, deviceScaleFactor] of [
      [640, 360, 1],
      [1400, 500, 1],
      [240, 320, 1],
      [240, 320, 2],
    ]) {
      await player.ticks(1);
      const before = await player.game();
      const metrics = { width, height, deviceScaleFactor, mobile: false };
      await player.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
      await player.page.waitForFunction(
        (all) => all === `${[innerWidth, devicePixelRatio]}`,
        `${[width, deviceScaleFactor]}`,
        { polling: 20 },
      );
      await player.frames(1, 0);
      expect(await player.game()).toEqual(before);
      expect(await player.screen()).toBe("playing");
      await expectFitted(player);
      expect(nameOf(await (await cellColours(player))((await player.game()).head))).toBe("green");
    }
  });
});
