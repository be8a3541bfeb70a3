import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";
import { UNFINISHED_SAMPLE } from "../support/stored-samples.ts";

const state = ({ page }) => page.evaluate(() => ({ tick: ouro.game.tick, hash: ouro.game.hash() }));
const unfinished = async (player) => Object.keys(await player.stored()).filter((key) => key.startsWith("ouro.game."));

describePage("resuming", (open) => {
  it.for([
    "?game=snake&mode=feast",
    "?game=shooter",
    "?game=level&campaign=1",
    "?game=rivals&wins=1-0",
    "?game=arena",
    "?game=daily&kind=shooter",
  ])("brings %s back by the bare address, and plays on", async (query) => {
    const player = await open(query);
    await player.press("Space");
    await player.pass(300);
    const left = await state(player);
    expect(left.tick).toBeGreaterThan(0);
    await player.visit();
    expect([await player.screen(), await state(player)]).toEqual(["paused", left]);
    expect(player.page.url()).toContain(query);
    await player.press("p");
    await player.pass(800);
    const later = await state(player);
    expect(later.tick).toBeGreaterThan(left.tick);
    await player.reload();
    expect([await player.screen(), await state(player)]).toEqual(["paused", later]);
    expect(await unfinished(player)).toHaveLength(1);
  });

  it("stores a game during play, and forgets it once it is finished or quit", async () => {
    const player = await open("?game=snake&mode=zen");
    await player.press("Space");
    await player.frames(34, 150);
    expect(await unfinished(player)).toHaveLength(1);
    await player.click("Quit to home");
    await player.visit(STANDARD);
    await player.press("Space", "ArrowUp");
    await player.ticks(1);
    await player.press("p", "p");
    await player.crash();
    await player.visit();
    expect([await player.screen(), await unfinished(player)]).toEqual(["home", []]);
  });

  it("does not send a player to Records who is there", async () => {
    const player = await open(STANDARD);
    const goTo = (link) =>
      player.page.evaluate((link) => {
        history.pushState(null, "", link);
        dispatchEvent(new PopStateEvent("popstate"));
      }, link);
    await player.eat();
    await goTo("?page=records");
    await player.page.getByRole("button", { name: "Continue" }).waitFor();
    expect(await player.page.locator(".notice").count()).toBe(0);
    await player.click("Continue");
    await eventually(() => player.screen()).toBe("paused");
    await goTo("?page=modes");
    await eventually(() => player.text(".notice")).toContain("Find it under Records");
  });

  it("keeps a game, with its own rules, through a link to another", async () => {
    const player = await open("?game=snake");
    await player.eat();
    const left = await state(player);
    await player.visit("?game=snake&mode=zen");
    await eventually(() => player.text(".notice")).toContain("unfinished game is kept");
    await player.inSettings(() => player.field("Board size").selectOption({ label: "Small (10×9)" }));
    await player.visit("?page=records");
    await player.click("Continue");
    await eventually(() => player.screen()).toBe("paused");
    expect(await state(player)).toEqual(left);
    await player.press("p");
    await player.eat(2);
    expect(await player.text(".scores")).toBe("Score2Best2");
    await player.press("p");
    expect(JSON.parse((await player.stored())["ouro.bests"]).data).toEqual({ "snake/standard/17x15/130ms/1food": 2 });
  });

  it("leaves each tab its own game", async () => {
    const first = await open(STANDARD);
    await first.eat();
    await first.press("p");
    const second = await first.newTab(STANDARD);
    expect(await second.screen()).toBe("ready");
    await second.eat(2);
    const left = [await state(first), await state(second)];
    await second.reload();
    await first.reload();
    expect([await state(first), await state(second)]).toEqual(left);
    await second.page.close();
    await eventually(async () => JSON.stringify(await first.stored())).toContain('open\\":false');
    expect(await state(await first.newTab())).toEqual(left[1]);
  });

  it("reads the first version, and leaves what is corrupt or newer alone", async () => {
    const others = { "ouro.game.b": "{not json", "ouro.game.c": '{"version":2,"data":{}}' };
    const player = await open("", { stored: { "ouro.game.a": UNFINISHED_SAMPLE, ...others } });
    expect([await player.screen(), await player.text(".scores")]).toEqual(["paused", "Score1Best1"]);
    await player.click("Quit to home");
    expect(await player.stored()).toMatchObject(others);
    expect(await unfinished(player)).toHaveLength(2);
  });

  it("sets a game with a damaged replay aside, and says so once", async () => {
    const damaged = UNFINISHED_SAMPLE.replace("seed=1", "seed=2");
    const player = await open("", { stored: { "ouro.game.a": damaged } });
    expect(await player.text("[role=alert]")).toMatch(/set aside.*altered/);
    await player.reload();
    expect(await player.page.getByRole("alert").count()).toBe(0);
    expect(Object.values(await player.stored())).toEqual([damaged]);
  });
});
