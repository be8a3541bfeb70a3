import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";

describePage("time", (open) => {
  it("runs at the same speed at 30, 60 and 240 Hz", async () => {
    const user = await open("?game=snake&preset=wide&seed=1");
    for (const hertz of [30, 60, 240]) {
      await user.press("r", "Space");
      await user.frames(1 + 4 * hertz, 1000 / hertz);
      expect(await user.tick(), `${hertz} Hz`).toBe(1 + Math.floor(4000 / 175));
    }
  });

  it("does not race to catch up after a stall", async () => {
    const user = await open(STANDARD);
    for (const stallMs of [300, 5000]) {
      await user.press("r", "Space");
      await user.frames(1);
      await user.frames(1, stallMs);
      await user.frames(5);
      expect(await user.tick()).toBe(1);
      await user.pass(130);
      expect(await user.tick()).toBe(2);
    }
  });

  it("pauses on P, Escape or lost focus, and gives a moment on resuming", async () => {
    const user = await open(STANDARD);
    const hide = () =>
      user.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
      });
    for (const [pause, resume, heading] of [
      [() => user.press("p"), "p", "right"],
      [() => user.press("Escape"), "Escape", "right"],
      [() => user.lookAway(), "ArrowUp", "up"],
      [hide, "Space", "right"],
    ]) {
      await user.press("r", "Space");
      await user.frames(2, 120);
      await pause();
      await user.frames(10, 150);
      expect(await user.screen()).toBe("paused");
      await user.press(resume);
      expect(await user.screen()).toBe("playing");
      await user.pass(550);
      expect(await user.tick()).toBe(1);
      await user.pass(100);
      expect(await user.game()).toMatchObject({ tick: 2, direction: heading });
    }
  });

  /** Runs up to the wall, and on until the fatal tick is `lateMs` overdue. */
  async function overdue(user, lateMs: number) {
    await user.press("r", "Space");
    await user.frames(1);
    await user.page.evaluate(async (lateMs) => {
      const { game } = ouro;
      while (game.safeMoves().includes(game.snakes[0].direction)) await stepFrames(1, game.tickMs);
      await stepFrames(1, game.tickMs);
      await stepFrames(1, lateMs);
    }, lateMs);
  }

  it("waits a few hundredths of a second for a late turn in standard", async () => {
    const user = await open(STANDARD);
    await overdue(user, 50);
    expect(await user.game()).toMatchObject({ status: "running", tick: 12, head: { x: 16, y: 7 } });
    await user.press("ArrowUp");
    await user.frames(1, 4);
    expect(await user.game()).toMatchObject({ status: "running", tick: 13, head: { x: 16, y: 6 } });
    await overdue(user, 95);
    expect(await user.screen()).toBe("over");
  });

  it("waits for no late turn in the other presets", async () => {
    const user = await open();
    for (const preset of ["classic", "wide", "box", "neon"]) {
      await user.visit(`?game=snake&preset=${preset}&seed=1`);
      await overdue(user, 0);
      expect(await user.screen(), preset).toBe("over");
    }
  });
});
