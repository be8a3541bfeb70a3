import { expect, it } from "vitest";
import { packReplay } from "../../web/app/replays/link.ts";
import { createSnake } from "../../web/engine/index.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually } from "./support/user.ts";

describePage("Snake's cards", (open) => {
  it("names the mode and its rule before the start, in a pause, and after a reload", async () => {
    const user = await open("?game=snake&mode=warp&seed=1", PHONE);
    expect(await user.text(".ready .game-rule")).toBe("Warp Portals and open edges");
    await user.press("Space");
    await user.ticks(2);
    await user.press("p");
    await user.reload();
    expect(await user.text(".card .game-rule")).toBe("Warp Portals and open edges");
    expect(await user.page.title()).toBe("Warp · Ouro");
    await user.click("Settings");
    expect(await user.field("Wrap round the edges").isChecked()).toBe(true);
  });

  it("names a daily game's twist once, with its rule", async () => {
    const user = await open("?page=daily", PHONE);
    await user.page.clock.setFixedTime(new Date("2027-01-05T10:00Z"));
    await user.page.goto(new URL("?game=daily&kind=snake", user.page.url()).href);
    await eventually(() => user.text(".ready .game-rule")).toMatch(/^Daily Snake Obstacles\s*Keys Fetch the key/);
  });

  it("shows the result when Box runs out of time", async () => {
    const user = await open("?game=snake&preset=box&with=sprint,wrap&seed=1");
    await user.press("Space");
    await user.ticks(400);
    await user.pass(1000);
    expect(await user.text(".card")).toMatch(/^Time is upThis is the score after 60 seconds\./);
  });

  it("does not say Game over when a peaceful snake has no move left", async () => {
    const user = await open("?game=snake&with=peaceful&width=8&height=8&preset=wide&seed=1");
    await user.press("Space");
    // Into the top left corner, with the body across the way out.
    for (const way of "Right Down Down Down Left Up Up Right Up Left Left".split(" ")) {
      await user.press(`Arrow${way}`);
      await user.ticks(1);
    }
    await user.pass(1000);
    expect(await user.text(".card h2")).toBe("Unhurt, but stuck");
  });

  it("stops restarting Box once nobody steers", async () => {
    const user = await open("?game=snake&preset=box");
    await user.press("Space");
    await user.pass(6000);
    const { seed } = await user.game();
    await user.pass(3000);
    expect(await user.game()).toMatchObject({ seed, status: "over" });
    expect(await user.text(".card")).toContain("Play again?");
  });

  it("leaves the keys of four people to steering on the result card", async () => {
    const user = await open("?game=rivals&people=4&bots=0&seed=1");
    await user.press("Space");
    await user.pass(8000);
    expect(await user.screen()).toBe("over");
    const address = user.page.url();
    await user.press("g", "v", "b", "n", "c");
    await eventually(() => user.page.locator("dialog[open]").count()).toBe(1);
    expect([user.page.url(), await user.screen()]).toEqual([address, "over"]);
    expect(await user.page.locator(".more-actions [data-key=V]").count()).toBe(0);
  });

  it("promises no next game in practice from a replay of Box", async () => {
    const game = createSnake({ preset: "box", seed: 1, record: true });
    game.step();
    const user = await open(`?game=replay#replay=${packReplay(game.replay())}`);
    await user.button("Step back").waitFor();
    await user.press("t");
    await eventually(() => user.text(".ready .game-rule")).toBe("Box Eat, grow, and do not crash");
  });

  it("promises no next game in the autopilot's Box", async () => {
    const user = await open("?game=autopilot&preset=box");
    await user.press("p");
    expect(await user.text(".card .game-rule")).toBe("Autopilot · Box Eat, grow, and do not crash");
  });

  it("remembers the mixer's switches", async () => {
    const user = await open("?page=modes");
    await user.field("Special foods").uncheck();
    await user.field("Portals").check();
    await user.click("Play");
    await user.page.goBack();
    await user.reload();
    expect([await user.field("Special foods").isChecked(), await user.field("Portals").isChecked()]).toEqual([
      false,
      true,
    ]);
  });
});
