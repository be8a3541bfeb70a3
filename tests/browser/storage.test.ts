import { expect, it } from "vitest";
import { STORED_SAMPLES } from "../support/stored-samples.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const everyKey = (json: string) => Object.fromEntries(Object.keys(STORED_SAMPLES).map((key) => [key, json]));

/** Changes a setting of each kind and makes a best score, which all hold for the next game. */
async function expectToPlay(user) {
  await user.inSettings(async () => {
    await user.field("Board size").selectOption({ label: "Small (10×9)" });
    await user.turnTo("General");
    await user.field("Music").uncheck();
  });
  await user.eat();
  await user.press("r");
  expect(await user.text(".scores")).toBe("Score0Best1");
  expect(await user.game()).toMatchObject({ width: 10 });
}

describePage("storage", (open) => {
  it("asks the browser to keep its data once there is a best, and not during a game", async () => {
    const before = () => {
      window.asked = 0;
      if (isSecureContext) navigator.storage.persist = async () => ++window.asked > 0;
    };
    const user = await open("", { before });
    const asked = () => user.page.evaluate(() => window.asked);
    await user.goTo(STANDARD);
    await user.eat();
    await user.crash();
    await user.press("r");
    expect(await asked()).toBe(0);
    await user.click("Quit to home");
    await user.goTo("?page=modes");
    await eventually(() => user.screen()).toBe("page");
    expect(await asked()).toBe(1);
  });

  it("keeps a best score for its own rules, even from a game left by a reload", async () => {
    const user = await open(STANDARD);
    await user.eat(2);
    await user.reload();
    await user.press("r");
    expect(await user.text(".scores")).toBe("Score0Best2");
    await user.eat(1);
    await user.crash();
    await user.click("Quit to home");
    expect(await user.text()).toContain("Best 2");
    expect((await user.stored())["ouro.bests"]).toBe('{"version":1,"data":{"snake/standard/17x15/130ms/1food":2}}');
    await user.visit(`${STANDARD}&width=18`);
    expect(await user.text(".scores")).toBe("Score0Best0");
  });

  it("reads the first version of each format", async () => {
    const user = await open("", { stored: STORED_SAMPLES });
    expect(await user.text()).toContain("Best 12");
    await user.page.getByRole("button", { name: "Modes" }).click();
    await user.page.getByRole("button", { name: "Box" }).click();
    const game = await user.game();
    expect(game).toMatchObject({ width: 24, height: 21, tickMs: 144, wrap: true });
    expect(game.food).toHaveLength(3);
    expect(await user.text(".scores")).toBe("Score0Best34");
    await user.click("Settings");
    expect(await user.field("Theme").inputValue()).toBe("wide");
    await user.turnTo("General");
    expect([await user.field("Music").isChecked(), await user.field("Sound").isChecked()]).toEqual([false, true]);
    expect(await user.stored()).toEqual(STORED_SAMPLES);
  });

  it("plays with storage blocked, and says so", async () => {
    const user = await open("?game=snake", {
      before: () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          },
        }),
    });
    await expectToPlay(user);
    expect(await user.text("[role=alert]")).toContain("not keeping");
  });

  it("plays with storage full, and says so", async () => {
    const user = await open("?game=snake");
    await user.page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(String(key), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await expectToPlay(user);
    expect(await user.text("[role=alert]")).toContain("not keeping");
  });

  it("plays with storage corrupt, and sets aside what it cannot read", async () => {
    const stored = {
      "ouro.preferences": "{not json",
      "ouro.bests": '{"version":1,"data":{"snake/standard/10x9/130ms/1food":"many"}}',
      "ouro.snake": '{"version":1,"data":{"standard":{"size":{"width":-4}}}}',
    };
    const user = await open("?game=snake", { stored });
    await expectToPlay(user);
    await user.reload();
    expect(await user.text(".scores")).toBe("Score0Best1");
    expect(Object.values(await user.stored())).toEqual(expect.arrayContaining(Object.values(stored)));
  });

  it("plays beside a newer release's data, and leaves it alone", async () => {
    const stored = everyKey('{"version":99,"data":["from the future"]}');
    const user = await open("?game=snake", { stored });
    await expectToPlay(user);
    expect(await user.stored()).toMatchObject(stored);
  });
});
