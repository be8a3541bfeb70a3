import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";

describePage("keys", (open) => {
  /** One tick into a game, with the head at (5, 7). */
  async function underWay(visit = {}) {
    const player = await open(STANDARD, visit);
    await player.press("Space");
    await player.ticks(1);
    return player;
  }

  it("steers with the arrows and with WASD, in either case", async () => {
    const player = await underWay();
    for (const keys of ["ArrowUp ArrowLeft ArrowDown ArrowRight", "w a s d", "Shift+W Shift+A Shift+S Shift+D"]) {
      const headings = [];
      for (const key of keys.split(" ")) {
        await player.press(key);
        headings.push(...(await player.ticks(2)));
      }
      expect(headings.join(" ")).toBe("up up left left down down right right");
    }
  });

  it("takes two quick turns in order, and lives", async () => {
    const player = await underWay();
    await player.press("ArrowUp", "ArrowLeft");
    expect(await player.ticks(3)).toEqual(["up", "left", "left"]);
    expect(await player.game()).toMatchObject({ status: "running", head: { x: 3, y: 6 } });
  });

  it("keeps three turns of a mashing, and no more", async () => {
    const player = await underWay();
    await player.press(..."wdsdwdsd");
    expect(await player.ticks(5)).toEqual(["up", "right", "down", "down", "down"]);
  });

  it("gives no place in the queue to repeats, reversals or other keys", async () => {
    const player = await underWay();
    const { keyboard } = player.page;
    await player.press("ArrowRight", "ArrowLeft", "x", "Space", "Enter");
    await keyboard.down("ArrowUp");
    await player.press("w", "ArrowDown", "Shift", "ArrowRight");
    await keyboard.down("ArrowUp");
    await player.press("ArrowDown");
    expect(await player.ticks(4)).toEqual(["up", "right", "down", "down"]);
    await keyboard.down("p");
    await keyboard.down("p");
    expect(await player.screen()).toBe("paused");
  });

  it("forgets queued turns on a pause or a restart", async () => {
    const player = await underWay();
    await player.press("ArrowUp", "p", "ArrowDown");
    expect(await player.ticks(1)).toEqual(["down"]);
    await player.press("ArrowUp", "r", "Space");
    expect(await player.ticks(1)).toEqual(["right"]);
  });

  it.for(["standard", "classic", "wide", "box", "neon"])("shows a key in the very next frame in %s", async (preset) => {
    const player = await open(`?game=snake&preset=${preset}&seed=7`, {
      before: () => {
        Math.random = () => 0.5;
      },
    });
    async function frameAfter(key: string) {
      await player.press("r", "Space");
      await player.frames(3);
      await player.press(key);
      await player.frames(1);
      expect(await player.tick()).toBe(1);
      return player.page.evaluate(() => document.querySelector("canvas").toDataURL());
    }
    const turn = /left|right/.test((await player.game()).direction) ? "ArrowDown" : "ArrowRight";
    const unsteered = await frameAfter("x");
    expect((await frameAfter("x")) === unsteered, "the same frame twice").toBe(true);
    expect((await frameAfter(turn)) === unsteered, "the frame after a turn").toBe(false);
  });

  it("reads keys by position, under any layout or input method", async () => {
    const player = await underWay();
    const strike = async (code: string, key: string, windowsVirtualKeyCode: number) => {
      for (const type of ["rawKeyDown", "keyUp"] as const)
        await player.devtools.send("Input.dispatchKeyEvent", { type, code, key, windowsVirtualKeyCode });
    };
    await strike("KeyZ", "w", 87);
    expect(await player.ticks(1)).toEqual(["right"]);
    await strike("KeyW", "z", 90);
    await strike("KeyA", "ф", 65);
    await strike("KeyS", "Process", 229);
    expect(await player.ticks(3)).toEqual(["up", "left", "down"]);
    await strike("KeyP", "з", 80);
    expect(await player.screen()).toBe("paused");
  });

  it("still hears keys after a click elsewhere, on a menu button or in the settings", async () => {
    const player = await open(STANDARD);
    const { mouse } = player.page;
    const clicks = {
      elsewhere: () => mouse.click(2, 2),
      "a menu button": async () => {
        await player.click("Start");
        await player.press("r");
      },
      "the settings": () => player.inSettings(() => player.field("Music").click(), "General"),
      "a press that slides off its button": async () => {
        await player.button("Quit to home").hover();
        await mouse.down();
        await mouse.move(2, 2);
        await mouse.up();
      },
    };
    for (const [name, click] of Object.entries(clicks)) {
      await click();
      await player.press("Space");
      expect(await player.screen(), name).toBe("playing");
      await player.press("ArrowUp");
      expect(await player.ticks(1)).toEqual(["up"]);
      await player.press("r");
    }
  });

  it("lets Tab and Enter work the menu, and keeps the settings' keys from the game", async () => {
    const player = await open(STANDARD);
    await player.press("Tab", "Tab", "Enter");
    expect(await player.page.getByRole("dialog").isVisible()).toBe(true);
    await player.press("w", "p");
    expect(await player.screen()).toBe("ready");
    await player.press("Escape");
    await player.page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(await player.screen()).toBe("ready");
  });

  async function watchPrevented({ page }) {
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener("keydown", (event) => event.defaultPrevented && prevented.push(event.code));
    });
    return () => page.evaluate(() => prevented.splice(0));
  }

  it("never scrolls, on any screen of a game, even while a key is held", async () => {
    const player = await open(STANDARD);
    const prevented = await watchPrevented(player);
    const crash = () => player.press("w").then(() => player.crash());
    for (const reach of [() => {}, () => player.press("Space"), () => player.press("Space", "p"), crash]) {
      for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Space"]) {
        await player.press("r");
        await reach();
        await prevented();
        await player.page.keyboard.down(key);
        await player.page.keyboard.down(key);
        await player.page.keyboard.up(key);
        expect(await prevented()).toEqual([key, key]);
      }
    }
  });

  it("leaves the browser's shortcuts alone", async () => {
    const player = await underWay();
    const prevented = await watchPrevented(player);
    await player.press("Control+r", "Meta+r", "Control+s", "Meta+w", "Control+p", "Alt+ArrowUp", "F6", "Tab");
    expect(await prevented()).toEqual([]);
    expect(await player.ticks(1)).toEqual(["right"]);
    expect(await player.tick()).toBe(2);
  });
});
