import { expect, it } from "vitest";
import { pixelsIn } from "./support/canvas.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const HUGE = "?game=snake&preset=classic&seed=1&width=4096&height=4096";

/** How many pixels of the canvas are the classic snake's green: a cell's area, for a snake of length 1. */
function snakeArea({ page }) {
  return page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let area = 0;
    for (let i = 0; i < data.length; i += 4) if (data[i] < 20 && data[i + 1] > 150 && data[i + 2] < 20) area++;
    return area;
  });
}

describePage("huge boards", (open) => {
  it("scales the food to the area, and keeps the head in the middle", async () => {
    const user = await open(HUGE);
    expect(await user.page.evaluate(() => ouro.game.food().length)).toBe(16_778);
    await user.press("Space");
    await user.pass(3000);
    const [width, height] = await user.page.locator("canvas").evaluate(({ width, height }) => [width, height]);
    const middle = await pixelsIn(user, width / 2 - 70, height / 2 - 70, 140, 140);
    expect(await user.page.evaluate(() => ouro.game.tick)).toBeGreaterThan(25);
    expect(middle.filter(([red, green]) => red === 0 && green > 150).length).toBeGreaterThan(700);
  });

  it("zooms by keys and by the wheel", async () => {
    const user = await open(HUGE);
    const area = async () => {
      await user.pass(600);
      return snakeArea(user);
    };
    const usual = await area();
    await user.press("Equal");
    const closer = await area();
    expect(closer).toBeGreaterThan(usual * 2);
    await user.page.mouse.move(200, 200);
    await user.page.mouse.wheel(0, 300);
    await eventually(area).toBeLessThan(closer / 3);
    expect(await user.screen()).toBe("ready");
  });

  it("zooms by a pinch, which does not steer", async () => {
    const user = await open(HUGE, PHONE);
    await user.frames(2);
    const usual = await snakeArea(user);
    await user.touch("touchStart", [150, 300], [210, 300]);
    await user.touch("touchMove", [120, 300], [240, 300]);
    await user.touch("touchEnd");
    await user.pass(600);
    expect(await snakeArea(user)).toBeGreaterThan(usual * 3);
    expect(await user.screen()).toBe("ready");
  });
});

describePage(
  "a device with little memory",
  (open) => {
    it("says that the board is too large for it, and plays the next", async () => {
      const user = await open("?game=snake&width=16384&height=16384");
      expect(await user.page.getByRole("alert").textContent()).toContain("does not have the memory");
      await user.press("Space");
      expect([await user.screen(), (await user.game()).width]).toEqual(["ready", 17]);
    });
  },
  { flags: ["--js-flags=--wasm-max-mem-pages=1024"] },
);

describePage("the showpiece", (open) => {
  it("is among the modes, and runs from single ticks to flat out", async () => {
    const user = await open("?page=modes");
    const tick = () => user.page.evaluate(() => ouro.game.tick);
    await user.page.getByRole("button", { name: "Showpiece" }).click();
    await eventually(() => user.screen()).toBe("playing");
    expect(await user.page.evaluate(() => ouro.game.snakes[0].length)).toBeGreaterThanOrEqual(6_000_000);

    await user.click("One tick");
    const start = await tick();
    await user.frames(10);
    await user.click("One tick");
    expect(await tick()).toBe(start + 1);

    await user.page.getByRole("slider").fill("10");
    await user.frames(10, 20);
    expect(await tick()).toBe(start + 1 + 200);

    await user.page.getByRole("slider").fill("26");
    await eventually(async () => {
      await user.frames(2);
      return tick();
    }).toBeGreaterThan(start + 1_000_000);
    expect(await user.screen()).toBe("playing");
  });
});

describePage("the largest boards", (open) => {
  const withMemory = (gibibytes: number) => ({
    before: new Function(`Object.defineProperty(navigator, "deviceMemory", { value: ${gibibytes} })`) as () => void,
  });

  it.each([
    [8, "32768x32768"],
    [4, "16384x16384"],
    [1, "4096x4096"],
  ])("with %i GiB, Settings offers up to %s", async (gibibytes, largest) => {
    const user = await open("", withMemory(gibibytes));
    await user.click("Settings");
    expect(await user.page.locator("optgroup option").last().getAttribute("value")).toBe(largest);
  });

  it("refuses a link that would fill the device", async () => {
    const user = await open("?game=snake&width=32768&height=32768", withMemory(2));
    expect(await user.page.getByRole("alert").textContent()).toContain("does not have the memory");
  });

  it.each([
    [8, 32_768],
    [2, 17],
  ])("with %i GiB, a stored size of a billion cells opens a board %i wide", async (gibibytes, width) => {
    const data = { "standard/plain": { size: { width: 32_768, height: 32_768 } } };
    const stored = { "ouro.snake": JSON.stringify({ version: 1, data }) };
    const user = await open("?game=snake", { ...withMemory(gibibytes), stored });
    await user.press("Space");
    await user.pass(500);
    expect(await user.page.evaluate(() => [ouro.game.width, ouro.game.tick > 0])).toEqual([width, true]);
  });
});
