import { expect, it } from "vitest";
import { describePage, PHONE, STANDARD } from "./support/page.ts";

const WITH_PAD = { ...PHONE, stored: { "ouro.preferences": '{"version":1,"data":{"screenPad":true}}' } };

async function placeOf({ page }, control: string): Promise<[number, number]> {
  const { x, y, width, height } = await page.locator(`[data-control=${control}]`).boundingBox();
  return [x + width / 2, y + height / 2];
}

describePage("the on-screen pad", (open) => {
  it("comes with its setting, steers as the finger lands, and follows a slide", async () => {
    const user = await open(`${STANDARD}&width=15&height=15`, PHONE);
    expect(await user.page.locator(".screen-pad").count()).toBe(0);
    await user.inSettings(() => user.field("On-screen pad").check(), "Controls");
    await user.touch("touchStart", await placeOf(user, "up"));
    expect(await user.ticks(1)).toEqual(["up"]);
    for (const heading of ["left", "down"]) {
      await user.touch("touchMove", await placeOf(user, heading));
      expect(await user.ticks(2)).toEqual([heading, heading]);
    }
  });

  it("takes several fingers in the shooter, and keeps clear of the field both ways up", async () => {
    const user = await open("?game=shooter&seed=1", WITH_PAD);
    await user.press("Enter");
    const ship = () => user.page.evaluate(() => ouro.game.player);
    const flown = async () => {
      const { x } = await ship();
      await user.frames(10, 17);
      return (await ship()).x - x;
    };
    const [right, slow, bomb] = await Promise.all(["right", "focus", "bomb"].map((name) => placeOf(user, name)));
    const { bombs } = await ship();
    await user.touch("touchStart", right);
    const full = await flown();
    await user.touch("touchStart", right, slow);
    const slowed = await flown();
    expect(slowed > 0 && slowed < full * 0.7).toBe(true);
    expect((await ship()).bombs).toBe(bombs);
    await user.touch("touchStart", right, slow, bomb);
    expect(await flown()).toBeGreaterThan(0);
    expect((await ship()).bombs).toBe(bombs - 1);
    await user.touch("touchEnd");
    expect(await flown()).toBe(0);

    for (const [width, height] of [
      [360, 560],
      [640, 360],
      [1024, 768],
    ]) {
      await user.page.setViewportSize({ width, height });
      const misplaced = await user.page.locator("[data-control], .bar button").evaluateAll((controls) => {
        const field = document.querySelector("canvas").getBoundingClientRect();
        return controls.flatMap((control) => {
          const { left, top, right, bottom, width } = control.getBoundingClientRect();
          const covers = left < field.right && right > field.left && top < field.bottom && bottom > field.top;
          const fits = width >= 44 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
          return covers || !fits ? [control.outerHTML] : [];
        });
      });
      expect(misplaced, `${width}×${height}`).toEqual([]);
    }
  });
});

describePage("the browser's gestures", (open) => {
  it("are refused in play, and left alone in the menus", async () => {
    const user = await open(STANDARD, PHONE);
    const refused = async (x: number) => {
      await user.page.evaluate(() => {
        window.landed = new Promise((done) =>
          addEventListener("touchstart", (event) => done(event.defaultPrevented), { once: true }),
        );
      });
      await user.touch("touchStart", [x, 120]);
      const others = await user.page.evaluate(() =>
        ["gesturestart", "contextmenu", "selectstart"].map(
          (type) => !document.querySelector("main").dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
        ),
      );
      const touch = await user.page.evaluate(() => landed);
      await user.touch("touchEnd");
      return [touch, ...others];
    };
    expect(await refused(3), "from the edge, at the start").toEqual([true, true, true, true]);
    await user.press("Space");
    expect(await refused(180)).toEqual([true, true, true, true]);
    await user.click("Quit to home");
    expect(await refused(3)).toEqual([false, false, false, false]);
  });
});
