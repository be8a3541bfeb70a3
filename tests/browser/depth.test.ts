import { expect, it } from "vitest";
import { packLevel } from "../../web/app/snake/levels/pack.ts";
import { parseLevel } from "../../web/engine/index.ts";
import { describePage } from "../support/page.ts";
import { eventually } from "../support/player.ts";

function levelLink(changes, game = "level") {
  const level = {
    ...parseLevel(`${"#".repeat(14)}\n${`#${" ".repeat(12)}#\n`.repeat(5)}${"#".repeat(14)}`),
    starts: [{ x: 1, y: 3, direction: "right" }],
    ...changes,
  };
  return `?game=${game}#level=${packLevel(level)}`;
}

describePage("Snake with depth", (open) => {
  async function reach(screen, query, visit?) {
    const player = await open(query, visit);
    await eventually(() => player.screen()).toBe(screen);
    await player.frames(0);
    return player;
  }
  const headings = ({ page }) => page.evaluate(() => ouro.game.snakes.map(({ direction }) => direction));

  it("leads from home to a named mode and to a mix, and explains all eight foods", async () => {
    const player = await open();
    await player.page.getByRole("button", { name: "Modes" }).click();
    await eventually(() => player.page.locator(".modes-legend li").count()).toBe(8);
    await player.page.getByRole("button", { name: "Blitz" }).click();
    expect(await player.page.evaluate(() => ouro.game.msLeft)).toBe(60_000);
    await player.page.goBack();
    await player.field("Portals").click();
    await player.field("Peaceful").click();
    await player.click("Play");
    expect(new URL(player.page.url()).searchParams.get("with")).toBe("specials,portals,peaceful");
    expect(await player.page.evaluate(() => ouro.game.portals().length)).toBeGreaterThan(0);
  });

  it("keeps a mode's best score apart from the plain game's", async () => {
    const player = await open("?game=snake&mode=mason&seed=1");
    await player.eat(1);
    await player.press("KeyP");
    expect(JSON.parse((await player.stored())["ouro.bests"]).data).toEqual({
      "snake/standard/17x15/130ms/1food/mason": 1,
    });
  });

  it.each([
    ["?game=snake&mode=fest", '"fest"'],
    ["?game=snake&with=portal", "portal"],
    ["?game=level&campaign=99", "levels 1 to 24"],
    ["?game=rivals&people=5", "people must be"],
    ["?game=rivals&bots=0", "at least two"],
  ])("says what is wrong with %s", async (query, words) => {
    const player = await reach("home", query);
    await eventually(() => player.text(".notice")).toContain(words);
  });

  it("says what a food in sight does, and then counts its effect down", async () => {
    const player = await reach(
      "ready",
      levelLink({ food: [{ x: 3, y: 3, kind: "slow" }], rules: { food: 0, peaceful: true } }),
    );
    expect(await player.text(".strip")).toContain("Slows the game down");
    await player.press("Space");
    await player.ticks(2);
    const seconds = async () => Number(/Slow(\d+) s/.exec(await player.text(".strip"))?.[1]);
    const atFirst = await seconds();
    await player.pass(2000);
    expect(await seconds()).toBeLessThan(atFirst);
  });

  it("shows a level's name and hint as text, and gives stars for its goal", async () => {
    const level = {
      name: "<b>Mine</b>",
      hint: "<i>Go</i>",
      food: [{ x: 4, y: 3, kind: "apple" }],
      rules: { goal: 1 },
      par: [5, 2],
    };
    const player = await reach("ready", levelLink(level));
    expect([await player.text("h1"), await player.text(".brief")]).toEqual(["<b>Mine</b>", "<i>Go</i>"]);
    await player.press("Space");
    await player.ticks(3);
    expect(await player.text(".card")).toContain("Level complete3 moves. The next star is at 2 or fewer.");
    expect(await player.page.locator(".stars").getAttribute("aria-label")).toBe("2 of 3 stars");
  });

  it("keeps the stars of a campaign level, goes on to the next, and back to the map", async () => {
    const player = await reach("ready", "?game=level&campaign=1");
    await player.eat(await player.page.evaluate(() => ouro.game.goal));
    expect(await player.screen()).toBe("over");
    expect(JSON.parse((await player.stored())["ouro.campaign"]).data["first-bite"]).toBeGreaterThan(0);
    await player.press("Space");
    await eventually(() => player.text("h1")).toBe("2. Four Stones");
    await player.press("Escape");
    await eventually(() => player.text("h1")).toBe("Campaign");
  });

  it("gives four people a set of keys each", async () => {
    const player = await reach("ready", "?game=rivals&people=4&seed=1");
    const before = await headings(player);
    const keys = [
      ["ArrowUp", "ArrowLeft"],
      ["KeyW", "KeyA"],
      ["KeyI", "KeyJ"],
      ["KeyG", "KeyV"],
    ];
    const level = before.map((heading) => heading === "left" || heading === "right");
    await player.press(...keys.map(([up, left], index) => (level[index] ? up : left)));
    await player.pass(650);
    await player.frames(2);
    expect(await headings(player)).toEqual(level.map((isLevel) => (isLevel ? "up" : "left")));
  });

  it("adds rounds up to a match, over a reload too, and offers a rematch", async () => {
    const player = await reach("ready", "?game=rivals&bots=1&strength=hard&target=2&seed=1");
    const loseRound = async () => {
      await eventually(() => player.screen()).toBe("ready");
      await player.press("Space");
      await player.crash();
    };
    await loseRound();
    expect(await player.text("#card-title")).toBe("Adder wins the round");
    await player.press("KeyR");
    await player.visit(`${new URL(player.page.url()).search}&seed=1`);
    await loseRound();
    expect(await player.text("#card-title")).toBe("Adder wins the match!");
    await player.press("Space");
    await eventually(() => player.text(".wins")).toBe("You0Adder0");
  });

  it("puts the player among hundreds of bots, with a leaderboard that follows the scores", async () => {
    const player = await reach("ready", "?game=arena&seed=1");
    await player.press("Space");
    await player.ticks(40);
    const scores = await player.page.evaluate(() => ouro.game.snakes.map(({ score }) => score));
    expect(scores).toHaveLength(289);
    expect(Math.max(...scores)).toBeGreaterThan(0);
    expect(await player.page.locator(".leaders strong").first().textContent()).toBe(String(Math.max(...scores)));
    expect(await player.text(".leaders .marked")).toContain("You");
  });
});
