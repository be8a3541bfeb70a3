import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { STORED_SAMPLES } from "../support/stored-samples.ts";

const everyKey = (json: string) => Object.fromEntries(Object.keys(STORED_SAMPLES).map((key) => [key, json]));

/** Changes a setting of each kind and makes a best score, which all hold for the next game. */
async function expectToPlay(player) {
  await player.inSettings(async () => {
    await player.field("Board size").selectOption({ label: "Small (10×9)" });
    await player.turnTo("General");
    await player.field("Music").uncheck();
  });
  await player.eat();
  await player.press("r");
  expect(await player.text(".scores")).toBe("Score0Best1");
  expect(await player.game()).toMatchObject({ width: 10 });
}

describePage("storage", (open) => {
  it("keeps a best score for its own rules, even from a game left by a reload", async () => {
    const player = await open(STANDARD);
    await player.eat(2);
    await player.reload();
    await player.press("r");
    expect(await player.text(".scores")).toBe("Score0Best2");
    await player.eat(1);
    await player.click("Quit to home");
    expect(await player.text()).toContain("Best 2");
    expect((await player.stored())["ouro.bests"]).toBe('{"version":1,"data":{"snake/standard/17x15/130ms/1food":2}}');
    await player.visit(`${STANDARD}&width=18`);
    expect(await player.text(".scores")).toBe("Score0Best0");
  });

  it("reads the first version of each format", async () => {
    const player = await open("", { stored: STORED_SAMPLES });
    expect(await player.text()).toContain("Best 12");
    await player.page.getByRole("button", { name: "Modes" }).click();
    await player.page.getByRole("button", { name: "Box" }).click();
    const game = await player.game();
    expect(game).toMatchObject({ width: 24, height: 21, tickMs: 144, wrap: true });
    expect(game.food).toHaveLength(3);
    expect(await player.text(".scores")).toBe("Score0Best34");
    await player.click("Settings");
    expect(await player.field("Theme").inputValue()).toBe("wide");
    await player.turnTo("General");
    expect([await player.field("Music").isChecked(), await player.field("Sound").isChecked()]).toEqual([false, true]);
    expect(await player.stored()).toEqual(STORED_SAMPLES);
  });

  it("plays with storage blocked, and says so", async () => {
    const player = await open("?game=snake", {
      before: () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          },
        }),
    });
    await expectToPlay(player);
    expect(await player.text("[role=alert]")).toContain("not keeping");
  });

  it("plays with storage full, and says so", async () => {
    const player = await open("?game=snake");
    await player.page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(String(key), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await expectToPlay(player);
    expect(await player.text("[role=alert]")).toContain("not keeping");
  });

  it("plays with storage corrupt, and sets aside what it cannot read", async () => {
    const stored = {
      "ouro.preferences": "{not json",
      "ouro.bests": '{"version":1,"data":{"snake/standard/10x9/130ms/1food":"many"}}',
      "ouro.snake": '{"version":1,"data":{"standard":{"size":{"width":-4}}}}',
    };
    const player = await open("?game=snake", { stored });
    await expectToPlay(player);
    await player.reload();
    expect(await player.text(".scores")).toBe("Score0Best1");
    expect(Object.values(await player.stored())).toEqual(expect.arrayContaining(Object.values(stored)));
  });

  it("plays beside a newer release's data, and leaves it alone", async () => {
    const stored = everyKey('{"version":99,"data":["from the future"]}');
    const player = await open("?game=snake", { stored });
    await expectToPlay(player);
    expect(await player.stored()).toMatchObject(stored);
  });
});
