import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";

describePage("time", (open) => {
  it("runs at the same speed at 30, 60 and 240 Hz", async () => {
    const player = await open("?game=snake&preset=wide&seed=1");
    for (const hertz of [30, 60, 240]) {
      await player.press("r", "Space");
      await player.frames(1 + 4 * hertz, 1000 / hertz);
      expect(await player.tick(), `${hertz} Hz`).toBe(1 + Math.floor(4000 / 175));
    }
  });

  it("does not race to catch up after a stall", async () => {
    const player = await open(STANDARD);
    for (const stallMs of [300, 5000]) {
      await player.press("r", "Space");
      await player.frames(1);
      await player.frames(1, stallMs);
      await player.frames(5);
      expect(await player.tick()).toBe(1);
      await player.pass(130);
      expect(await player.tick()).toBe(2);
    }
  });

  it("pauses on P, Escape or lost focus, and gives a moment on resuming", async () => {
    const player = await open(STANDARD);
    const hide = () =>
      player.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
      });
    for (const [pause, resume, heading] of [
      [() => player.press("p"), "p", "right"],
      [() => player.press("Escape"), "Escape", "right"],
      [() => player.lookAway(), "ArrowUp", "up"],
      [hide, "Space", "right"],
    ]) {
      await player.press("r", "Space");
      await player.frames(2, 120);
      await pause();
      await player.frames(10, 150);
      expect(await player.screen()).toBe("paused");
      await player.press(resume);
      expect(await player.screen()).toBe("playing");
      await player.pass(550);
      expect(await player.tick()).toBe(1);
      await player.pass(100);
      expect(await player.game()).toMatchObject({ tick: 2, direction: heading });
    }
  });

  /** Runs up to the wall, and on until the fatal tick is `lateMs` overdue. */
  async function overdue(player, lateMs: number) {
    await player.press("r", "Space");
    await player.frames(1);
    await player.page.evaluate(async (lateMs) => {
      const { game } = ouro;
      while (game.safeMoves().includes(game.snakes[0].direction)) await stepFrames(1, game.tickMs);
      await stepFrames(1, game.tickMs);
      await stepFrames(1, lateMs);
    }, lateMs);
  }

  it("waits a few hundredths of a second for a late turn in standard", async () => {
    const player = await open(STANDARD);
    await overdue(player, 50);
    expect(await player.game()).toMatchObject({ status: "running", tick: 12, head: { x: 16, y: 7 } });
    await player.press("ArrowUp");
    await player.frames(1, 4);
    expect(await player.game()).toMatchObject({ status: "running", tick: 13, head: { x: 16, y: 6 } });
    await overdue(player, 95);
    expect(await player.screen()).toBe("over");
  });

  it("waits for no late turn in the other presets", async () => {
    const player = await open();
    for (const preset of ["classic", "wide", "box", "neon"]) {
      await player.visit(`?game=snake&preset=${preset}&seed=1`);
      await overdue(player, 0);
      expect(await player.screen(), preset).toBe("over");
    }
  });
});
