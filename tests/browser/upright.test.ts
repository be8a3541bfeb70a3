import { expect, it } from "vitest";
import { measureBoard, nameOf, pixelsIn } from "./support/canvas.ts";
import { describePage, PHONE } from "./support/page.ts";

const TALL = { ...PHONE, viewport: { width: 390, height: 844 } };
const WIDE = "?game=snake&preset=wide&seed=7";

const sizeOf = ({ page }) => page.evaluate(() => `${ouro.game.width}x${ouro.game.height}`);
const headingOf = ({ page }) => page.evaluate(() => ouro.game.snakes[0].direction);

async function isUpright(user) {
  await user.frames(2, 0);
  const { board } = await measureBoard(user);
  return board.height > board.width;
}

describePage("Snake on an upright phone", (open) => {
  it("fills the screen, unless a seed or a preset fixes the board", async () => {
    const user = await open("?game=snake", TALL);
    expect(await sizeOf(user)).toBe("13x25");
    await user.page.setViewportSize({ width: 360, height: 560 });
    for (const [query, size] of [
      ["mode=feast", "13x17"],
      ["seed=1", "17x15"],
      ["preset=wide", "26x15"],
    ]) {
      await user.visit(`?game=snake&${query}`);
      expect(await sizeOf(user)).toBe(size);
    }
  });

  it("keeps the usual size once it is chosen, and shows at home the best of the board that Play opens", async () => {
    const data = { "snake/standard/17x15/130ms/1food": 41, "snake/standard/13x25/130ms/1food": 72 };
    const user = await open("", { ...TALL, stored: { "ouro.bests": JSON.stringify({ version: 1, data }) } });
    expect(await user.text(".home-play")).toContain("72");
    await user.inSettings(() => user.field("Board size").selectOption("17x15"));
    expect(await user.text(".home-play")).toContain("41");
    await user.visit("?game=snake");
    expect(await sizeOf(user)).toBe("17x15");
  });

  it("draws a wide board turned, and steers by what is seen", async () => {
    const user = await open(WIDE, TALL);
    expect(await isUpright(user)).toBe(true);
    await user.press("ArrowLeft");
    await user.ticks(3);
    expect(await headingOf(user)).toBe("down");
    // The head has come from the top right corner.
    const { board } = await measureBoard(user);
    const cell = board.width / 15;
    const [pixel] = await pixelsIn(user, board.left + board.width - 3.5 * cell, board.top + cell / 2);
    expect([nameOf(pixel), pixel[1]]).toEqual(["green", 255]);
  });

  it("keeps the reminder of an unfinished game with the start card, off the snake", async () => {
    const user = await open(WIDE, { ...PHONE, viewport: { width: 360, height: 560 } });
    await user.press("Space");
    await user.ticks(2);
    await user.press("p");
    await user.visit("?game=level&campaign=2");
    const reminder = user.page.locator(".notice.calm");
    await reminder.waitFor();
    await user.frames(2, 0);
    // The level is drawn turned, so its snake starts in the top third of the board.
    const board = await user.page.locator(".board-holder canvas").first().boundingBox();
    const [above, card] = [await reminder.boundingBox(), await user.page.locator(".prompt").boundingBox()];
    expect(above.y).toBeGreaterThan(board.y + board.height / 3);
    expect(above.y + above.height / 2).toBeLessThan(card.y);
  });

  it("turns a board that is being played only in a pause", async () => {
    const user = await open(WIDE, { viewport: { width: 580, height: 590 } });
    await user.press("Space");
    await user.ticks(2);
    await user.page.setViewportSize({ width: 300, height: 590 });
    await user.page.evaluate(() => new Promise((done) => new ResizeObserver(done).observe(document.body)));
    expect(await isUpright(user)).toBe(false);
    await user.press("p");
    expect(await isUpright(user)).toBe(true);
  });
});
