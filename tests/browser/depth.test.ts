import { expect, it } from "vitest";
import { packLevel } from "../../web/app/snake/level-files.ts";
import { parseLevel } from "../../web/engine/index.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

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
    const user = await open(query, visit);
    await eventually(() => user.screen()).toBe(screen);
    await user.frames(0);
    return user;
  }
  const headings = ({ page }) => page.evaluate(() => ouro.game.snakes.map(({ direction }) => direction));

  it("leads from home to a named mode and to a mix, and explains all eight foods and the key", async () => {
    const user = await open();
    await user.page.getByRole("button", { name: "Modes" }).click();
    await eventually(() => user.page.locator(".modes-legend li").count()).toBe(9);
    await user.page.getByRole("button", { name: "Blitz" }).click();
    expect(await user.page.evaluate(() => ouro.game.msLeft)).toBe(60_000);
    await user.page.goBack();
    await user.field("Portals").click();
    await user.field("Peaceful").click();
    await user.click("Play");
    expect(new URL(user.page.url()).searchParams.get("with")).toBe("specials,portals,peaceful");
    expect(await user.page.evaluate(() => ouro.game.portals().length)).toBeGreaterThan(0);
  });

  it("keeps a mode's best score apart from the plain game's", async () => {
    const user = await open("?game=snake&mode=mason&seed=1");
    await user.eat(1);
    await user.press("KeyR");
    expect(JSON.parse((await user.stored())["ouro.bests"]).data).toEqual({
      "snake/standard/17x15/130ms/1food/mason": 1,
    });
  });

  it.each([
    ["?game=snake&mode=fest", '"fest"'],
    ["?game=snake&with=portal", "portal"],
    ["?game=level&campaign=99", "levels 1 to 42"],
    ["?game=rivals&people=5", "people must be"],
    ["?game=rivals&bots=0", "at least two"],
  ])("says what is wrong with %s", async (query, words) => {
    const user = await reach("home", query);
    await eventually(() => user.text(".notice")).toContain(words);
  });

  it("says what a food in sight does, and then counts its effect down", async () => {
    const user = await reach(
      "ready",
      levelLink({ food: [{ x: 3, y: 3, kind: "slow" }], rules: { food: 0, peaceful: true } }),
    );
    expect(await user.text(".strip")).toContain("Slows the game down");
    await user.press("Space");
    await user.ticks(2);
    const seconds = async () => Number(/Slow(\d+) s/.exec(await user.text(".strip"))?.[1]);
    const atFirst = await seconds();
    await user.pass(2000);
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
    const user = await reach("ready", levelLink(level));
    expect([await user.text("h1"), await user.text(".brief")]).toEqual(["<b>Mine</b>", "<i>Go</i>"]);
    await user.press("Space");
    await user.ticks(3);
    expect(await user.text(".card")).toContain("Level complete3 moves. The next star is at 2 or fewer.");
    expect(await user.page.locator(".stars").getAttribute("aria-label")).toBe("2 of 3 stars");
  });

  it("keeps the stars of a campaign level, goes on to the next, and back to the map", async () => {
    const user = await reach("ready", "?game=level&campaign=1");
    await user.eat(await user.page.evaluate(() => ouro.game.goal));
    expect(await user.screen()).toBe("over");
    expect(JSON.parse((await user.stored())["ouro.campaign"]).data["first-bite"]).toBeGreaterThan(0);
    await user.press("Space");
    await eventually(() => user.text("h1")).toBe("2. Four Stones");
    await user.press("Escape");
    await eventually(() => user.text("h1")).toBe("Campaign");
  });

  it("gives four people a set of keys each", async () => {
    const user = await reach("ready", "?game=rivals&people=4&seed=1");
    const before = await headings(user);
    const keys = [
      ["ArrowUp", "ArrowLeft"],
      ["KeyW", "KeyA"],
      ["KeyI", "KeyJ"],
      ["KeyG", "KeyV"],
    ];
    const level = before.map((heading) => heading === "left" || heading === "right");
    await user.press(...keys.map(([up, left], index) => (level[index] ? up : left)));
    await user.pass(650);
    await user.frames(2);
    expect(await headings(user)).toEqual(level.map((isLevel) => (isLevel ? "up" : "left")));
  });

  it("adds rounds up to a match, over a reload too, and offers a rematch", async () => {
    const user = await reach("ready", "?game=rivals&bots=1&strength=hard&target=2&seed=1");
    const loseRound = async () => {
      await eventually(() => user.screen()).toBe("ready");
      await user.press("Space");
      await user.crash();
    };
    await loseRound();
    expect(await user.text("#card-title")).toBe("Adder wins the round");
    await user.press("KeyR");
    await user.visit(`${new URL(user.page.url()).search}&seed=1`);
    await loseRound();
    expect(await user.text("#card-title")).toBe("Adder wins the match!");
    await user.press("Space");
    await eventually(() => user.text(".wins")).toBe("You0Adder0");
  });

  it("puts the player among hundreds of bots, with a leaderboard that follows the scores", async () => {
    const user = await reach("ready", "?game=arena&seed=1");
    await user.press("Space");
    await user.ticks(40);
    const scores = await user.page.evaluate(() => ouro.game.snakes.map(({ score }) => score));
    expect(scores).toHaveLength(289);
    expect(Math.max(...scores)).toBeGreaterThan(0);
    expect(await user.page.locator(".leaders strong").first().textContent()).toBe(String(Math.max(...scores)));
    expect(await user.text(".leaders .marked")).toContain("You");
  });
});
