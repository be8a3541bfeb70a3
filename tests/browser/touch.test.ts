import { expect, it } from "vitest";
import { describePage, PHONE, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";

async function middleOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describePage("touch", (open) => {
  it("gets from home into a game and out again by taps", async () => {
    const player = await open("", PHONE);
    await player.button("Play").tap();
    await eventually(() => player.screen()).toBe("ready");
    await player.page.getByText("Swipe to start").tap();
    await eventually(() => player.screen()).toBe("playing");
    await player.button("Pause").tap();
    await eventually(() => player.screen()).toBe("paused");
    await player.button("Quit to home").tap();
    await eventually(() => player.screen()).toBe("home");
  });

  it("starts and steers from anywhere, before the finger lifts", async () => {
    const player = await open(STANDARD, PHONE);
    const places = [[180, 320], [3, 600], [350, 600], await middleOf(player.page.locator(".scores"))];
    for (const [x, y] of [...places, await middleOf(player.button("Quit to home"))]) {
      await player.touch("touchStart", [x, y]);
      await player.touch("touchMove", [x, y + 18]);
      await eventually(() => player.screen()).toBe("playing");
      expect(await player.ticks(1)).toEqual(["down"]);
      await player.touch("touchEnd");
      expect(await player.screen()).toBe("playing");
      await player.press("r");
    }
  });

  it("takes every turn of one long stroke", async () => {
    const player = await open(STANDARD, PHONE);
    await player.touch("touchStart", [200, 400]);
    for (const [x, y, heading] of [
      [200, 300, "up"],
      [100, 300, "left"],
      [100, 400, "down"],
      [200, 400, "right"],
    ]) {
      await player.touch("touchMove", [x, y]);
      expect(await player.ticks(2)).toEqual([heading, heading]);
    }
  });

  it("resumes on a swipe, and does not press the button that a short one began on", async () => {
    const player = await open(STANDARD, PHONE);
    await player.press("Space");
    await player.ticks(1);
    await player.press("p");
    const [x, y] = await middleOf(player.button("Quit to home"));
    await player.touch("touchStart", [x, y - 7]);
    await player.touch("touchMove", [x, y + 6]);
    await player.touch("touchEnd");
    await eventually(() => player.screen()).toBe("playing");
    expect(await player.ticks(1)).toEqual(["down"]);
    expect(await player.screen()).toBe("playing");
  });
});
