import { expect, it } from "vitest";
import { cellColours } from "./support/canvas.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const NEON_BOARDS = {
  "800×600": [40, 27],
  "1020×760": [51, 35],
  "1360×760": [68, 35],
  "1400×1040": [70, 49],
  "1600×900": [80, 42],
  "1920×1080": [96, 51],
  "2560×1440": [128, 69],
  "3840×2160": [192, 105],
};

function choose({ page }, name: string) {
  return page.getByRole("radiogroup").getByText(name, { exact: true }).click({ force: true });
}

describePage("the settings", (open) => {
  it("changes size, speed, foods, wrap and theme, and keeps them for that preset alone", async () => {
    const user = await open("?game=snake");
    async function expectChanged() {
      const game = await user.game();
      expect(game).toMatchObject({ width: 10, height: 9, tickMs: 65, wrap: true, tick: 0 });
      expect(game.food).toHaveLength(5);
      // The flat themes are fetched on demand.
      await eventually(async () => {
        await user.frames(1);
        return (await cellColours(user))(game.body[1]);
      }).toEqual([45, 180, 0]);
    }
    await user.inSettings(async () => {
      await user.field("Board size").selectOption({ label: "Small (10×9)" });
      await choose(user, "Frantic");
      await choose(user, "5");
      await user.field("Wrap round the edges").check();
      await user.field("Theme").selectOption({ label: "Wide" });
    });
    await expectChanged();
    await user.reload();
    await expectChanged();
    await user.press("ArrowUp");
    await user.frames(1 + 9, 65);
    expect(await user.game()).toMatchObject({ status: "running", tick: 10, head: { y: 3 } });

    await user.visit("?game=snake&preset=classic");
    expect(await user.game()).toMatchObject({ width: 20, tickMs: 100, wrap: false });
    await user.visit(STANDARD);
    expect(await user.game(), "a link with a seed").toMatchObject({ width: 17, tickMs: 130, wrap: false });
  });

  it("sets any preset's rules from home, and opens a ring of walls for wrapping", async () => {
    const user = await open();
    await user.inSettings(async () => {
      await user.field("Game").selectOption({ label: "Box" });
      await user.field("Wrap round the edges").check();
    });
    await user.page.getByRole("button", { name: "Modes" }).click();
    await user.page.getByRole("button", { name: "Box" }).click();
    await user.press("Space");
    await user.ticks(20);
    expect(await user.game()).toMatchObject({ status: "running", tick: 20, width: 14 });
  });

  it("pauses for the settings, and keeps the game through a change of theme", async () => {
    const user = await open(STANDARD);
    await user.press("Space");
    await user.ticks(2);
    const before = await user.game();
    await user.inSettings(() => user.field("Theme").selectOption({ label: "Neon" }));
    await user.pass(500);
    expect(await user.screen()).toBe("paused");
    expect(await user.game()).toEqual(before);
  });

  it("offers neon's eight sizes, each starting a new game on the middle row", async () => {
    const user = await open("?game=snake&preset=neon");
    await user.click("Settings");
    for (const [resolution, [width, height]] of Object.entries(NEON_BOARDS)) {
      await user.field("Board size").selectOption({ label: `${resolution} (${width}×${height})` });
      expect(await user.game()).toMatchObject({ width, height, tick: 0, head: { x: 4, y: Math.floor(height / 2) } });
    }
    await user.reload();
    expect(await user.game()).toMatchObject({ width: 192, height: 105 });
  });

  it("changes only the speed of a huge board, and of no other game", async () => {
    const user = await open("?game=snake&width=1024&height=1024");
    await user.inSettings(() => choose(user, "Frantic"));
    await user.reload();
    expect(await user.game()).toMatchObject({ width: 1024, height: 1024, tickMs: 65 });
    await user.visit("?game=snake");
    expect(await user.game()).toMatchObject({ width: 17, tickMs: 130 });
  });

  it("goes into full screen and out of it", async () => {
    const user = await open(STANDARD);
    await user.click("Settings");
    await user.turnTo("General");
    for (const full of [true, false]) {
      await user.field("Full screen").click();
      await eventually(() => user.page.evaluate(() => Boolean(document.fullscreenElement))).toBe(full);
      await eventually(() => user.field("Full screen").isChecked()).toBe(full);
    }
  });
});
