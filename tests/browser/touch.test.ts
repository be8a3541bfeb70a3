import { expect, it } from "vitest";
import { describePage, PHONE, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

async function middleOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describePage("touch", (open) => {
  it("gets from home into a game and out again by taps", async () => {
    const user = await open("", PHONE);
    await user.button("Play").tap();
    await eventually(() => user.screen()).toBe("ready");
    await user.page.getByText("Swipe to start").tap();
    await eventually(() => user.screen()).toBe("playing");
    await user.button("Pause").tap();
    await eventually(() => user.screen()).toBe("paused");
    await user.button("Quit to home").tap();
    await eventually(() => user.screen()).toBe("home");
  });

  it("starts and steers from anywhere, before the finger lifts", async () => {
    const user = await open(STANDARD, PHONE);
    const places = [[180, 320], [3, 600], [350, 600], await middleOf(user.page.locator(".scores"))];
    for (const [x, y] of [...places, await middleOf(user.button("Quit to home"))]) {
      await user.touch("touchStart", [x, y]);
      await user.touch("touchMove", [x, y + 18]);
      await eventually(() => user.screen()).toBe("playing");
      expect(await user.ticks(1)).toEqual(["down"]);
      await user.touch("touchEnd");
      expect(await user.screen()).toBe("playing");
      await user.press("r");
    }
  });

  it("takes every turn of one long stroke", async () => {
    const user = await open(STANDARD, PHONE);
    await user.touch("touchStart", [200, 400]);
    for (const [x, y, heading] of [
      [200, 300, "up"],
      [100, 300, "left"],
      [100, 400, "down"],
      [200, 400, "right"],
    ]) {
      await user.touch("touchMove", [x, y]);
      expect(await user.ticks(2)).toEqual([heading, heading]);
    }
  });

  it("resumes on a swipe, and does not press the button that a short one began on", async () => {
    const user = await open(STANDARD, PHONE);
    await user.press("Space");
    await user.ticks(1);
    await user.press("p");
    const [x, y] = await middleOf(user.button("Quit to home"));
    await user.touch("touchStart", [x, y - 7]);
    await user.touch("touchMove", [x, y + 6]);
    await user.touch("touchEnd");
    await eventually(() => user.screen()).toBe("playing");
    expect(await user.ticks(1)).toEqual(["down"]);
    expect(await user.screen()).toBe("playing");
  });
});
