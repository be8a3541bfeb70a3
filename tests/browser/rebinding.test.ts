import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const report = (user) => user.text(".key-report");

async function bind(user, button: string, key: string) {
  await user.click(button);
  await user.press(key);
}

describePage("rebinding keys", (open) => {
  it("swaps a key that is taken, shows it in the hints, and keeps it until a reset", async () => {
    const user = await open(STANDARD);
    await user.inSettings(async () => {
      await bind(user, "Player 2, Up: W", "r");
      expect(await report(user)).toBe("Swapped: “Player 2, Up” is now on R, and “Restart” on W.");
      await bind(user, "Pause: P", "Space");
      expect(await user.button("Fire: P").isVisible()).toBe(true);
    }, "Controls");
    await user.reload();
    expect(await user.text(".start-button")).toContain("Arrows or RASD steer · Space pauses · W restarts");
    await user.press("Space", "r");
    expect(await user.ticks(1)).toEqual(["up"]);
    await user.press("p");
    expect(await user.screen()).toBe("playing");
    await user.press("Space");
    expect(await user.page.locator(".card kbd").evaluateAll((keys) => keys.map(({ dataset }) => dataset.key))).toEqual([
      "Space",
      "W",
    ]);
    await user.press("w");
    expect([await user.screen(), await user.tick()]).toEqual(["ready", 0]);

    await user.visit("?game=shooter");
    expect(await user.text(".start-button")).toContain("P or Z fires");
    await user.inSettings(() => user.click("Reset keys"), "Controls");
    expect(await user.text(".start-button")).toContain("Arrows or WASD fly · Space or Z fires · X bombs · Shift slows");
  });

  it("pauses and resumes on Shift, but not on Shift with Tab or a click", async () => {
    const user = await open(STANDARD);
    await user.inSettings(() => bind(user, "Pause: P", "ShiftLeft"), "Controls");
    await user.press("Space", "ShiftLeft", "Shift+Tab");
    expect(await user.screen()).toBe("paused");
    await user.press("ShiftLeft");
    expect(await user.screen()).toBe("playing");
    await user.press("ShiftLeft");
    await user.page.locator(".card .primary").click({ modifiers: ["Shift"] });
    await user.frames(1);
    expect(await user.screen()).toBe("playing");
  });

  it("shows no key on a card that does something else there", async () => {
    const user = await open(STANDARD);
    const hints = () => user.page.locator(".card kbd").evaluateAll((keys) => keys.map(({ dataset }) => dataset.key));
    await user.inSettings(() => bind(user, "Restart: R", "Space"), "Controls");
    await user.press("Space", "p");
    expect(await hints()).toEqual(["P"]);
    await user.inSettings(() => bind(user, "Restart: Space", "c"), "Controls");
    await user.press("c", "Space");
    await user.crash();
    await user.pass(700);
    expect(await hints()).toEqual(["Space", "Esc", "V"]);
    await user.press("c");
    expect(await user.screen()).toBe("ready");
  });

  it("works by keys alone, and refuses those of the menus", async () => {
    const user = await open(STANDARD);
    await user.click("Settings");
    await user.page.getByRole("tab", { selected: true }).focus();
    await user.press("End", "Tab", "Tab", "Tab", "Enter");
    expect(await report(user)).toContain("Press a key for “Player 1, Up”");
    await user.press("Enter");
    expect(await report(user)).toContain("need that key");
    await user.press("Escape");
    expect(await user.button("Player 1, Up: ↑").getAttribute("aria-pressed")).toBe("false");
    await user.press("Space", "m", "Escape");
    await eventually(() => user.page.locator("dialog").count()).toBe(0);
    expect(await user.text(".start-button")).toContain("M←↓→ or WASD steer");
  });

  it("names keys as the layout does", async () => {
    const before = () => {
      const getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
      Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
    };
    const user = await open(STANDARD, { before });
    await eventually(() => user.text(".start-button")).toContain("Arrows or ZQSD steer");
  });

  it("plays by the usual keys when the stored ones would leave a direction without", async () => {
    const stored = { "ouro.keys": '{"version":1,"data":{"keys":{"player1":["KeyM"]},"typed":{}}}' };
    const user = await open(STANDARD, { stored });
    await user.press("ArrowUp");
    expect(await user.ticks(1)).toEqual(["up"]);
  });
});
