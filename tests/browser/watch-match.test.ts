import { expect, it } from "vitest";
import { FAULT, PLAYERS, watchedGame, watchedMatch } from "../support/watched-match.ts";
import { serveLog } from "./support/match.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

describePage("a watched match", (open) => {
  it("grows while it is played, keeps texts as text, and says when the command has ended", async () => {
    const log = watchedMatch(2);
    const { url, end } = await serveLog(log);
    const user = await open(`?page=match&match=${log.id}`, { url, realTime: true, logs: /ERR_/ });
    await eventually(() => user.text("h2")).toBe("2 of 60 games");
    log.add(watchedGame(3));
    await eventually(() => user.text()).toContain(FAULT);
    expect(await user.text(".match-standings")).toContain(PLAYERS[0]);
    end();
    await eventually(() => user.text(".match-ended")).toContain("The command has ended");
    expect(await user.text("h2")).toBe("3 of 60 games");
  });

  it("leads through a player's losses, to their faults and last moments, and back", async () => {
    const log = watchedMatch(6);
    const { url } = await serveLog(log);
    const user = await open(`?page=match&match=${log.id}`, { url });
    const listed = () => user.page.locator(".match-game h3").allTextContents();
    const caption = () => user.text(".playback-caption");
    await user.page.locator("select").selectOption({ label: `Losses of ${PLAYERS[0]}` });
    await eventually(listed).toEqual([1, 3, 5].map((number) => `Game ${number} 20 ticks`));

    await user.page.getByRole("button", { name: "Last moments" }).first().dispatchEvent("click");
    await eventually(caption).toContain("Game 1");
    expect(await user.tick()).toBe(8);
    expect(await user.text(".scoreboard [aria-pressed=true] bdi")).toBe(PLAYERS[0]);
    await user.press("End");
    expect(await caption()).toContain(`${PLAYERS[0]}: Hit a wall`);

    await user.press("n");
    await eventually(caption).toContain("Game 3");
    await user.press("x");
    await user.reload();
    await eventually(caption).toContain(FAULT);
    expect(await user.tick()).toBe(4);

    await user.page.goBack();
    await eventually(caption).toContain("Game 1");
    await user.press("Escape");
    await eventually(listed).toHaveLength(3);
  });
});
