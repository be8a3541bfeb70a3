import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";

const report = (player) => player.text(".key-report");

async function bind(player, button: string, key: string) {
  await player.click(button);
  await player.press(key);
}

describePage("rebinding keys", (open) => {
  it("swaps a key that is taken, shows it in the hints, and keeps it until a reset", async () => {
    const player = await open(STANDARD);
    await player.inSettings(async () => {
      await bind(player, "Player 2, Up: W", "r");
      expect(await report(player)).toBe("Swapped: “Player 2, Up” is now on R, and “Restart” on W.");
      await bind(player, "Pause: P", "Space");
      expect(await player.button("Fire: P").isVisible()).toBe(true);
    }, "Controls");
    await player.reload();
    expect(await player.text(".invitation")).toContain("Arrows or RASD steer · Space pauses · W restarts");
    await player.press("Space", "r");
    expect(await player.ticks(1)).toEqual(["up"]);
    await player.press("p");
    expect(await player.screen()).toBe("playing");
    await player.press("Space");
    expect(
      await player.page.locator(".card kbd").evaluateAll((keys) => keys.map(({ dataset }) => dataset.key)),
    ).toEqual(["Space", "W"]);
    await player.press("w");
    expect([await player.screen(), await player.tick()]).toEqual(["ready", 0]);

    await player.visit("?game=shooter");
    expect(await player.text(".invitation")).toContain("P or Z fires");
    await player.inSettings(() => player.click("Reset keys"), "Controls");
    expect(await player.text(".invitation")).toContain("Arrows or WASD fly · Space or Z fires · X bombs · Shift slows");
  });

  it("pauses and resumes on Shift, but not on Shift with Tab or a click", async () => {
    const player = await open(STANDARD);
    await player.inSettings(() => bind(player, "Pause: P", "ShiftLeft"), "Controls");
    await player.press("Space", "ShiftLeft", "Shift+Tab");
    expect(await player.screen()).toBe("paused");
    await player.press("ShiftLeft");
    expect(await player.screen()).toBe("playing");
    await player.press("ShiftLeft");
    await player.page.locator(".card .primary").click({ modifiers: ["Shift"] });
    await player.frames(1);
    expect(await player.screen()).toBe("playing");
  });

  it("shows no key on a card that does something else there", async () => {
    const player = await open(STANDARD);
    const hints = () => player.page.locator(".card kbd").evaluateAll((keys) => keys.map(({ dataset }) => dataset.key));
    await player.inSettings(() => bind(player, "Restart: R", "Space"), "Controls");
    await player.press("Space", "p");
    expect(await hints()).toEqual(["P"]);
    await player.inSettings(() => bind(player, "Restart: Space", "c"), "Controls");
    await player.press("c", "Space");
    await player.crash();
    await player.pass(700);
    expect(await hints()).toEqual(["Space", "Esc", "V"]);
    await player.press("c");
    expect(await player.screen()).toBe("ready");
  });

  it("works by keys alone, and refuses those of the menus", async () => {
    const player = await open(STANDARD);
    await player.click("Settings");
    await player.page.getByRole("tab", { selected: true }).focus();
    await player.press("End", "Tab", "Tab", "Tab", "Enter");
    expect(await report(player)).toContain("Press a key for “Player 1, Up”");
    await player.press("Enter");
    expect(await report(player)).toContain("need that key");
    await player.press("Escape");
    expect(await player.button("Player 1, Up: ↑").getAttribute("aria-pressed")).toBe("false");
    await player.press("Space", "m", "Escape");
    await eventually(() => player.page.locator("dialog").count()).toBe(0);
    expect(await player.text(".invitation")).toContain("M←↓→ or WASD steer");
  });

  it("names keys as the layout does", async () => {
    const before = () => {
      const getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
      Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
    };
    const player = await open(STANDARD, { before });
    await eventually(() => player.text(".invitation")).toContain("Arrows or ZQSD steer");
  });

  it("plays by the usual keys when the stored ones would leave a direction without", async () => {
    const stored = { "ouro.keys": '{"version":1,"data":{"keys":{"player1":["KeyM"]},"typed":{}}}' };
    const player = await open(STANDARD, { stored });
    await player.press("ArrowUp");
    expect(await player.ticks(1)).toEqual(["up"]);
  });
});
