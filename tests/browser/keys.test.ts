import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

describePage("keys", (open) => {
  /** One tick into a game, with the head at (5, 7). */
  async function underWay(visit = {}) {
    const user = await open(STANDARD, visit);
    await user.press("Space");
    await user.ticks(1);
    return user;
  }

  it("steers with the arrows and with WASD, in either case", async () => {
    const user = await underWay();
    for (const keys of ["ArrowUp ArrowLeft ArrowDown ArrowRight", "w a s d", "Shift+W Shift+A Shift+S Shift+D"]) {
      const headings = [];
      for (const key of keys.split(" ")) {
        await user.press(key);
        headings.push(...(await user.ticks(2)));
      }
      expect(headings.join(" ")).toBe("up up left left down down right right");
    }
  });

  it("takes two quick turns in order, and lives", async () => {
    const user = await underWay();
    await user.press("ArrowUp", "ArrowLeft");
    expect(await user.ticks(3)).toEqual(["up", "left", "left"]);
    expect(await user.game()).toMatchObject({ status: "running", head: { x: 3, y: 6 } });
  });

  it("keeps three turns of a mashing, and no more", async () => {
    const user = await underWay();
    await user.press(..."wdsdwdsd");
    expect(await user.ticks(5)).toEqual(["up", "right", "down", "down", "down"]);
  });

  it("gives no place in the queue to repeats, reversals or other keys", async () => {
    const user = await underWay();
    const { keyboard } = user.page;
    await user.press("ArrowRight", "ArrowLeft", "x", "Space", "Enter");
    await keyboard.down("ArrowUp");
    await user.press("w", "ArrowDown", "Shift", "ArrowRight");
    await keyboard.down("ArrowUp");
    await user.press("ArrowDown");
    expect(await user.ticks(4)).toEqual(["up", "right", "down", "down"]);
    await keyboard.down("p");
    await keyboard.down("p");
    expect(await user.screen()).toBe("paused");
  });

  it("forgets queued turns on a pause or a restart", async () => {
    const user = await underWay();
    await user.press("ArrowUp", "p", "ArrowDown");
    expect(await user.ticks(1)).toEqual(["down"]);
    await user.press("ArrowUp", "r", "Space");
    expect(await user.ticks(1)).toEqual(["right"]);
  });

  it.for(["standard", "classic", "wide", "box", "neon"])("shows a key in the very next frame in %s", async (preset) => {
    const user = await open(`?game=snake&preset=${preset}&seed=7`, {
      before: () => {
        Math.random = () => 0.5;
      },
    });
    async function frameAfter(key: string) {
      await user.press("r", "Space");
      await user.frames(3);
      await user.press(key);
      await user.frames(1);
      expect(await user.tick()).toBe(1);
      return user.page.evaluate(() => document.querySelector("canvas").toDataURL());
    }
    const turn = /left|right/.test((await user.game()).direction) ? "ArrowDown" : "ArrowRight";
    const unsteered = await frameAfter("x");
    expect((await frameAfter("x")) === unsteered, "the same frame twice").toBe(true);
    expect((await frameAfter(turn)) === unsteered, "the frame after a turn").toBe(false);
  });

  it("reads keys by position, under any layout or input method", async () => {
    const user = await underWay();
    const strike = async (code: string, key: string, windowsVirtualKeyCode: number) => {
      for (const type of ["rawKeyDown", "keyUp"] as const)
        await user.devtools.send("Input.dispatchKeyEvent", { type, code, key, windowsVirtualKeyCode });
    };
    await strike("KeyZ", "w", 87);
    expect(await user.ticks(1)).toEqual(["right"]);
    await strike("KeyW", "z", 90);
    await strike("KeyA", "ф", 65);
    await strike("KeyS", "Process", 229);
    expect(await user.ticks(3)).toEqual(["up", "left", "down"]);
    await strike("KeyP", "з", 80);
    expect(await user.screen()).toBe("paused");
  });

  it("still hears keys after a click elsewhere, on a menu button or in the settings", async () => {
    const user = await open(STANDARD);
    const { mouse } = user.page;
    const clicks = {
      elsewhere: () => mouse.click(2, 2),
      "a menu button": async () => {
        await user.click("Start");
        await user.press("r");
      },
      "the settings": () => user.inSettings(() => user.field("Music").click(), "General"),
      "a press that slides off its button": async () => {
        await user.button("Quit to home").hover();
        await mouse.down();
        await mouse.move(2, 2);
        await mouse.up();
      },
    };
    for (const [name, click] of Object.entries(clicks)) {
      await click();
      await user.press("Space");
      expect(await user.screen(), name).toBe("playing");
      await user.press("ArrowUp");
      expect(await user.ticks(1)).toEqual(["up"]);
      await user.press("r");
    }
  });

  it("lets Tab and Enter work the menu, and keeps the settings' keys from the game", async () => {
    const user = await open(STANDARD);
    await user.press("Tab", "Tab", "Enter");
    expect(await user.page.getByRole("dialog").isVisible()).toBe(true);
    await user.press("w", "p");
    expect(await user.screen()).toBe("ready");
    await user.press("Escape");
    await user.page.getByRole("dialog").waitFor({ state: "hidden" });
    expect(await user.screen()).toBe("ready");
  });

  async function watchPrevented({ page }) {
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener("keydown", (event) => event.defaultPrevented && prevented.push(event.code));
    });
    return () => page.evaluate(() => prevented.splice(0));
  }

  it("never scrolls, on any screen of a game, even while a key is held", async () => {
    const user = await open(STANDARD);
    const prevented = await watchPrevented(user);
    const crash = () => user.press("w").then(() => user.crash());
    for (const reach of [() => {}, () => user.press("Space"), () => user.press("Space", "p"), crash]) {
      for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Space"]) {
        await user.press("r");
        await reach();
        await prevented();
        await user.page.keyboard.down(key);
        await user.page.keyboard.down(key);
        await user.page.keyboard.up(key);
        expect(await prevented()).toEqual([key, key]);
      }
    }
  });

  it("leaves the browser's shortcuts alone", async () => {
    const user = await underWay();
    const prevented = await watchPrevented(user);
    await user.press("Control+r", "Meta+r", "Control+s", "Meta+w", "Control+p", "Alt+ArrowUp", "F6", "Tab");
    expect(await prevented()).toEqual([]);
    expect(await user.ticks(1)).toEqual(["right"]);
    expect(await user.tick()).toBe(2);
  });

  it("takes keys that have no code", async () => {
    const user = await open(STANDARD);
    const press = async (key: string) => {
      for (const type of ["keyDown", "keyUp"]) await user.devtools.send("Input.dispatchKeyEvent", { type, key });
    };
    await press(" ");
    expect(await user.screen()).toBe("playing");
    await press("ArrowUp");
    await press("a");
    expect(await user.ticks(2)).toEqual(["up", "left"]);
    await press("Escape");
    expect(await user.screen()).toBe("paused");
  });

  it("stays on a page for the Escape that ends a composition", async () => {
    const user = await open("?page=records");
    await user.page.evaluate(() => document.querySelector("main").appendChild(document.createElement("input")).focus());
    const key = { type: "rawKeyDown", key: "Escape", code: "Escape", windowsVirtualKeyCode: 229 };
    await user.devtools.send("Input.dispatchKeyEvent", key);
    expect(await user.screen()).toBe("page");
    await user.press("Escape");
    await eventually(() => user.screen()).toBe("home");
  });

  it.each([STANDARD, "?page=campaign"])("leaves the keys to the page round a frame with %s", async (link) => {
    const host = `<input autofocus><iframe style="margin-top: 3000px" src="./${link}"></iframe>`;
    const intercept = ({ url }, response) =>
      url === "/host" && response.writeHead(200, { "Content-Type": "text/html" }).end(host);
    const { page } = await open("", { site: { intercept }, realTime: true });
    await page.goto(new URL("host", page.url()).href);
    await page.frameLocator("iframe").locator("main:not(.loading) h1").waitFor({ state: "attached" });
    await page.keyboard.type("wasd", { delay: 50 });
    expect(await page.locator("input").inputValue()).toBe("wasd");
  });
});
