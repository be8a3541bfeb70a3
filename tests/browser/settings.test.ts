import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { cellColours } from "../support/pixels.ts";
import { eventually } from "../support/player.ts";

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
    const player = await open("?game=snake");
    async function expectChanged() {
      const game = await player.game();
      expect(game).toMatchObject({ width: 10, height: 9, tickMs: 65, wrap: true, tick: 0 });
      expect(game.food).toHaveLength(5);
      await player.frames(1);
      expect(await (await cellColours(player))(game.body[1])).toEqual([45, 180, 0]);
    }
    await player.inSettings(async () => {
      await player.field("Board size").selectOption({ label: "Small (10×9)" });
      await choose(player, "Frantic");
      await choose(player, "5");
      await player.field("Wrap round the edges").check();
      await player.field("Theme").selectOption({ label: "Wide" });
    });
    await expectChanged();
    await player.reload();
    await expectChanged();
    await player.press("ArrowUp");
    await player.frames(1 + 9, 65);
    expect(await player.game()).toMatchObject({ status: "running", tick: 10, head: { y: 3 } });

    await player.visit("?game=snake&preset=classic");
    expect(await player.game()).toMatchObject({ width: 20, tickMs: 100, wrap: false });
    await player.visit(STANDARD);
    expect(await player.game(), "a link with a seed").toMatchObject({ width: 17, tickMs: 130, wrap: false });
  });

  it("sets any preset's rules from home, and opens a ring of walls for wrapping", async () => {
    const player = await open();
    await player.inSettings(async () => {
      await player.field("Game").selectOption({ label: "Box" });
      await player.field("Wrap round the edges").check();
    });
    await player.page.getByRole("button", { name: "Modes" }).click();
    await player.page.getByRole("button", { name: "Box" }).click();
    await player.press("Space");
    await player.ticks(20);
    expect(await player.game()).toMatchObject({ status: "running", tick: 20, width: 14 });
  });

  it("pauses for the settings, and keeps the game through a change of theme", async () => {
    const player = await open(STANDARD);
    await player.press("Space");
    await player.ticks(2);
    const before = await player.game();
    await player.inSettings(() => player.field("Theme").selectOption({ label: "Neon" }));
    await player.pass(500);
    expect(await player.screen()).toBe("paused");
    expect(await player.game()).toEqual(before);
  });

  it("offers neon's eight sizes, each starting a new game on the middle row", async () => {
    const player = await open("?game=snake&preset=neon");
    await player.press("Space");
    await player.ticks(2);
    await player.click("Settings");
    for (const [resolution, [width, height]] of Object.entries(NEON_BOARDS)) {
      await player.field("Board size").selectOption({ label: `${resolution} (${width}×${height})` });
      expect(await player.game()).toMatchObject({ width, height, tick: 0, head: { x: 4, y: Math.floor(height / 2) } });
    }
    await player.reload();
    expect(await player.game()).toMatchObject({ width: 192, height: 105 });
  });

  it("keeps a change made in a linked game, but not the link's own size", async () => {
    const player = await open("?game=snake&width=2&height=2");
    await player.inSettings(() => choose(player, "Frantic"));
    await player.reload();
    expect(await player.game()).toMatchObject({ width: 17, height: 15, tickMs: 65 });
  });

  it("goes into full screen and out of it", async () => {
    const player = await open(STANDARD);
    await player.click("Settings");
    await player.turnTo("General");
    for (const full of [true, false]) {
      await player.field("Full screen").click();
      await eventually(() => player.page.evaluate(() => Boolean(document.fullscreenElement))).toBe(full);
      await eventually(() => player.field("Full screen").isChecked()).toBe(full);
    }
  });
});
