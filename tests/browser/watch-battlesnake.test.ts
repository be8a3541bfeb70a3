import { expect, it } from "vitest";
import { packReplay } from "../../web/app/replays/link.ts";
import { hazardousRound } from "../support/watched-match.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

describePage("a replay under Battlesnake's rules", (open) => {
  it("shows health, turns and the cause of a death, and can be played on", async () => {
    const user = await open(`?game=replay&tick=3#replay=${packReplay(hazardousRound())}`);
    const healths = () => user.page.locator(".scoreboard .health").allTextContents();
    expect(await healths()).toEqual(["41", "97", "97", "97"]);
    expect(await user.text(".scrub-place span")).toBe("Turn 3");
    await eventually(() => user.press("Period").then(healths)).toHaveLength(3);
    expect(await healths()).toEqual(["95", "95", "95"]);
    expect(await user.text(".playback-caption")).toBe(
      "Snake 0: Drained by a hazard Snake · Battlesnake · Hazard damage 14 · 11×11 · Seed 1",
    );

    await user.press("t");
    await eventually(() => user.screen()).toBe("ready");
    await user.press("Space");
    await user.pass(2000);
    await eventually(() => user.pass(1000).then(() => user.page.evaluate(() => ouro.game.snakes[0].cause))).toBe(
      "hazard",
    );
  });
});
