import { expect, it } from "vitest";
import { describePage, PHONE, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

/** A board that is never drawn turned, so that the screen's directions are the game's. */
const SQUARE = `${STANDARD}&width=15&height=15`;
const FLIGHT = "?game=shooter&mode=campaign&seed=1";
const ship = ({ page }) => page.evaluate(() => ouro.game.player);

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
    const user = await open(SQUARE, PHONE);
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
    const user = await open(SQUARE, PHONE);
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
    const user = await open(SQUARE, PHONE);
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

  it.each([1, 4])("pauses a flight by a second finger and spends no bomb, slowed %i times", async (rate) => {
    const user = await open(FLIGHT, PHONE);
    await user.button("Start").tap();
    await eventually(() => user.screen()).toBe("playing");
    await user.pass(2000);
    await user.devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const { bombs, x } = await ship(user);
    await user.touch("touchStart", [180, 400]);
    await user.tapBeside([180, 400], "Pause");
    expect(await user.screen()).toBe("paused");
    await user.touch("touchMove", [220, 400]);
    expect(await user.screen()).toBe("paused");
    await user.tapBeside([220, 400], "Resume");
    await user.pass(700);
    await user.touch("touchMove", [260, 400]);
    await user.frames(5);
    expect((await ship(user)).x).toBeGreaterThan(x);
    expect((await ship(user)).bombs).toBe(bombs);

    await user.tapBeside([260, 400], "Bomb");
    await user.frames(3);
    expect((await ship(user)).bombs).toBe(bombs - 1);
  });

  it("takes no continue for a tap on Pause, and takes one for a tap on the field", async () => {
    const user = await open(FLIGHT, PHONE);
    const act = () => user.page.evaluate(() => ouro.game.act);
    await user.button("Start").tap();
    await eventually(() => user.screen()).toBe("playing");
    await user.page.evaluate(() => {
      while (ouro.game.act !== "continue" && ouro.game.status === "running") ouro.game.step(0);
    });
    await user.pass(1500);
    await user.touch("touchStart", await middleOf(user.button("Pause")));
    await user.frames(3);
    await user.touch("touchEnd");
    await eventually(() => user.screen()).toBe("paused");
    expect(await act()).toBe("continue");
    await user.button("Resume").tap();
    await user.pass(800);
    expect(await act()).toBe("continue");
    await user.touch("touchStart", [180, 300]);
    await user.frames(3);
    expect(await act()).not.toBe("continue");
  });

  it("pauses Snake by a second finger while the first steers", async () => {
    const user = await open(SQUARE, PHONE);
    await user.touch("touchStart", [180, 400]);
    await user.touch("touchMove", [180, 440]);
    expect(await user.ticks(1)).toEqual(["down"]);
    await user.tapBeside([180, 440], "Pause");
    await user.touch("touchMove", [120, 440]);
    await user.touch("touchEnd");
    expect(await user.screen()).toBe("paused");
  });

  it("steers both games with a mouse, only while its button is down", async () => {
    const user = await open(STANDARD);
    const { mouse } = user.page;
    await mouse.move(300, 250);
    await mouse.down();
    await mouse.move(300, 300);
    await mouse.up();
    await mouse.move(200, 300);
    expect(await user.ticks(2)).toEqual(["down", "down"]);

    await user.visit(FLIGHT);
    await user.press("Space");
    await user.pass(2000);
    const { x, bombs } = await ship(user);
    await mouse.down();
    await mouse.move(260, 300);
    await user.frames(10);
    expect((await ship(user)).x).toBeGreaterThan(x);
    expect((await ship(user)).bombs).toBe(bombs);
  });
});
