import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { packReplay } from "../../web/app/replays/link.ts";
import { withPlayers } from "../../web/engine/replay/players.ts";
import { readReplay } from "../../web/engine/replay/read.ts";
import { botRound, drawnRound, sample } from "../support/replays.ts";
import { misfits, violations } from "./support/inspection.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually, type User } from "./support/user.ts";

const NAMES = [
  "Ana",
  "WWWWWWWWWWWWWWWW",
  "<b>Bo</b>",
  "さくらさくらさくらさくら",
  "Maximiliane Berg",
  "민준",
  "Gus",
  "Hal",
];
const PLAYERS = NAMES.map((name, seat) => ({ name, colour: 7 - seat }));
const eight = botRound({ snakes: 8 });
const named = withPlayers(eight.replay(), PLAYERS);

const linkTo = (replay: string, more = "") => `?game=replay${more}#replay=${packReplay(replay)}`;
const texts = (user: User, selector: string) => user.page.locator(`.scoreboard ${selector}`).allTextContents();
const place = async (user: User) => [
  await user.text(".scrub-place span"),
  ...(await texts(user, "[aria-pressed=true] bdi")),
];

/** How many of the canvas's pixels have this colour. */
function pixelsOf(user: User, colour: number[]) {
  return user.page.$eval(
    ".field-of-play canvas",
    (canvas, colour) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += colour.every((value, channel) => data[at + channel] === value);
      return count;
    },
    colour,
  );
}

describePage("watching several snakes", (open) => {
  it.each([PHONE.viewport, { width: 640, height: 360 }])(
    "shows eight names, the scores and the winner at %o",
    async (viewport) => {
      const user = await open(linkTo(named), { ...PHONE, viewport });
      await user.press("End");
      expect(await texts(user, "bdi")).toEqual(NAMES);
      expect(await texts(user, "strong")).toEqual(eight.snakes.map(({ score }) => String(score)));
      expect(await user.text(".verdict")).toBe(`Winner: ${NAMES[eight.winner]}`);
      await user.page.locator(".scoreboard button").nth(4).tap();
      expect(await user.text(".bar .score")).toBe(`${NAMES[4]}${eight.snakes[4].score}`);
      expect([...(await misfits(user)), ...(await violations(user))]).toEqual([]);
    },
  );

  it("keeps the tick, the snake and the names through a reload, a shared link and a file", async () => {
    const user = await open(linkTo(named));
    await user.pass(2000);
    await user.press("Space", "KeyF", "KeyF");
    const here = [`Tick ${await user.tick()}`, NAMES[2]];
    await user.reload();
    await user.pass(500);
    expect(await place(user)).toEqual(here);
    await user.press("KeyC");
    const link = new URL(await user.field("Link").inputValue());
    const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Save as a file")]);
    expect(readReplay(await readFile(await file.path())).players).toEqual(PLAYERS);
    expect(await place(await user.newTab(link.search + link.hash))).toEqual(here);
    await user.visit("?page=records");
    const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.click("Open a replay")]);
    await chooser.setFiles(await file.path());
    await eventually(() => texts(user, "bdi")).toEqual(NAMES);
  });

  it("numbers the snakes of a replay without names, says that it is a draw, and refuses a snake that is not there", async () => {
    const user = await open(linkTo(sample("snake-rivals")));
    expect(await texts(user, "bdi")).toEqual(["Snake 0", "Snake 1", "Snake 2", "Snake 3"]);
    await user.visit(linkTo(drawnRound().replay()));
    expect(await user.text(".verdict")).toBe("A draw");
    await user.visit(linkTo(drawnRound().replay(), "&snake=2"));
    expect(await user.text("[role=alert]")).toMatch(/snake must be .* 0 to 1/);
  });

  it.each(["standard", "classic"])(
    "follows any snake of a crowd over a huge board, in its own colour (%s)",
    async (preset) => {
      const game = botRound({ preset, arena: true, snakes: 12, width: 300, height: 300, sprint: 2 });
      const PINK = [0xe0, 0x40, 0x7f];
      const user = await open(
        linkTo(
          withPlayers(game.replay(), [
            { name: "Ana", colour: 5 },
            { name: "Bo", colour: 2 },
          ]),
          "&tick=9",
        ),
      );
      await user.frames(5);
      expect(await pixelsOf(user, PINK)).toBe(0);
      await user.page.locator(".follow-list select").selectOption({ label: "Bo" });
      await user.frames(5);
      expect(await pixelsOf(user, PINK)).toBeGreaterThan(200);
      await user.page.locator(".follow-list select").selectOption("11");
      expect(await texts(user, "[aria-pressed=true] strong")).toEqual([
        String(await user.page.evaluate(() => ouro.game.snakes[11].score)),
      ]);
    },
  );

  it("says whose place a takeover takes, and what its score began with", async () => {
    const user = await open(linkTo(named, "&as=practice&tick=2"));
    expect(await user.text(".game-rule")).toContain("Rivals");
    expect(await user.text(".brief")).toContain("You play as Ana");
    const { score } = await user.game();
    await user.press("Space");
    while ((await user.screen()) !== "over") await user.pass(1000);
    expect(await user.text(".card")).toContain(`You took over at tick 2. The score then was ${score}.`);
  });

  it("plays on as the followed snake, and follows it again afterwards", async () => {
    const user = await open(linkTo(named, "&tick=1&snake=6"));
    await user.click("Play on from here");
    await eventually(async () => expect(await user.text(".brief")).toContain("You play as Gus"));
    await user.page.goBack();
    await eventually(async () => expect(await texts(user, "[aria-pressed=true] bdi")).toEqual(["Gus"]));
  });
});
