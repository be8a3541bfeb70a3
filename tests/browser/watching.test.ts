import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { packReplay } from "../../web/app/replays/pack.ts";
import { Button, createBots, createShooter, createSnake, playReplay } from "../../web/engine/index.ts";
import { describePage, PHONE, STANDARD } from "../support/page.ts";
import { eventually, type Player } from "../support/player.ts";
import { SAMPLE_HASH, SAMPLE_LINK, SAMPLE_REPLAY } from "../support/replay-link.ts";
import { lostArena } from "../support/replays.ts";

const linkTo = (replay: string, more = "") => `?game=replay${more}#replay=${packReplay(replay)}`;
const state = (player: Player) => player.page.evaluate(() => ({ tick: ouro.game.tick, hash: ouro.game.hash() }));
const tickOf = async (player: Player) => (await state(player)).tick;
const scores = (player: Player, within = ".bar") => player.page.locator(`${within} .scores`).textContent();

async function reach(player: Player, screen: string) {
  await eventually(() => player.screen()).toBe(screen);
  await player.frames(0);
}

function send({ page }: Player, contents: string, fileName?: string) {
  return page.evaluate(
    ([contents, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([contents], fileName));
      else data.setData("text/plain", contents);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(fileName ? new DragEvent("drop", init) : new ClipboardEvent("paste", init));
    },
    [contents, fileName],
  );
}

/** The ship takes a random course every `steady` ticks. A new one in every tick packs badly. */
function flight(ticks: number, steady = 12) {
  const game = createShooter({ seed: 1, mode: "endless", practice: true, record: true });
  for (let noise = 1; game.tick < ticks; ) {
    if (game.tick % steady === 0) noise = (noise * 48_271) % 2_147_483_647;
    game.step(Button.fire, (noise % 255) - 127, ((noise >> 8) % 255) - 127);
  }
  return game;
}

describePage("watching a replay", (open) => {
  it("plays, pauses, steps, skips and changes speed by keys", async () => {
    const player = await open(SAMPLE_LINK);
    await player.pass(1310);
    expect(await tickOf(player)).toBe(10);
    await player.press("Space");
    await player.pass(400);
    const paused = await state(player);
    expect(paused.tick).toBe(10);
    await player.press("Period", "Period");
    expect(await tickOf(player)).toBe(12);
    await player.press("Comma", "Comma");
    expect(await state(player)).toEqual(paused);
    await player.press("ArrowRight");
    expect(await tickOf(player)).toBe(48);
    await player.press("Home", "ArrowUp", "Space");
    await player.pass(660);
    expect(await tickOf(player)).toBe(10);
    await player.press("End");
    await player.pass(200);
    expect(await state(player)).toEqual({ tick: 300, hash: SAMPLE_HASH });
    expect(await scores(player)).toBe("Score24Final24");
    expect(await player.text(".scrub")).toBe("0:390:39");
    await player.press("Escape");
    expect(await player.screen()).toBe("home");
  });

  it("scrubs a flight by touch and by mouse, with every control on a phone's screen", async () => {
    const game = flight(600);
    const player = await open(linkTo(game.replay()), PHONE);
    const { x, y, width, height } = await player.field("Time").boundingBox();
    await player.touch("touchStart", [x + 8, y + height / 2]);
    await player.touch("touchMove", [x + width / 2, y + height / 2]);
    await eventually(async () => Math.abs((await tickOf(player)) - 300)).toBeLessThan(10);
    await player.touch("touchEnd");
    await player.frames(2);
    await player.page.mouse.click(x + width - 2, y + height / 2);
    expect(await state(player)).toEqual({ tick: 600, hash: game.hash() });
    await player.click("Step back");
    expect(await tickOf(player)).toBe(599);
    for (const control of await player.page.locator(".deck :is(button, select, input)").all()) {
      const box = await control.boundingBox();
      expect([box.x >= 0, box.x + box.width <= 360, box.y + box.height <= 640]).toEqual([true, true, true]);
    }
  });

  it("shows the last seconds from game over, and comes back to the end card", async () => {
    const player = await open(STANDARD);
    await player.press("Space");
    await player.eat(6);
    await player.crash();
    const end = await state(player);
    await player.press("KeyV");
    await reach(player, "playing");
    expect(end.tick - (await tickOf(player))).toBe(39);
    await player.pass(5200);
    expect(await state(player)).toEqual(end);
    expect(await player.screen()).toBe("playing");
    await player.press("Escape");
    expect(await player.screen()).toBe("over");
    expect(await player.text(".card")).toContain("New best!");
    expect(await state(player)).toEqual(end);
    await player.press("KeyV");
    await reach(player, "playing");
    await player.page.goBack();
    await reach(player, "over");
    expect(await state(player)).toEqual(end);
  });

  it("goes back to the records from a record's replay", async () => {
    const player = await open(STANDARD);
    await player.press("Space");
    await player.eat(1);
    await player.crash();
    await player.click("Quit to home");
    await player.click("Records");
    await player.click("Watch");
    await reach(player, "playing");
    await player.press("Escape");
    await eventually(() => player.text("h1")).toBe("Records");
  });

  it("says what it shows on a phone held sideways, where playing on has its own icon", async () => {
    const player = await open(linkTo(flight(60).replay()), { viewport: { width: 667, height: 375 } });
    await player.press("Space");
    expect(await player.text(".deck-caption")).toBe("Invulnerable practice Shooter · Endless · Normal · Seed 1");
    expect(await player.page.$eval(".deck-caption", (line) => line.scrollHeight - line.clientHeight)).toBeLessThan(3);
    const icons = await player.page.$$eval(".deck .icon path", (paths) => paths.map((path) => path.getAttribute("d")));
    expect(new Set(icons).size).toBe(6);
  });

  it("shares a link and a file from the end card, without the clipboard API", async () => {
    const player = await open(STANDARD, { before: () => delete Navigator.prototype.clipboard });
    await player.press("Space");
    await player.crash();
    const end = await state(player);
    await player.click("Share");
    await player.click("Copy link");
    await eventually(() => player.text("dialog [role=status]")).toBe("Link copied.");
    const link = new URL(await player.field("Link").inputValue());
    const [file] = await Promise.all([player.page.waitForEvent("download"), player.click("Save as a file")]);
    expect(playReplay(await readFile(await file.path())).hash()).toBe(end.hash);
    await player.press("KeyR", "Escape");
    expect(await player.screen()).toBe("over");
    await player.visit(link.search + link.hash);
    await player.press("End");
    expect(await state(player)).toEqual(end);
  });

  it("plays on as practice, which sets no record", async () => {
    const player = await open(SAMPLE_LINK);
    await player.press("ArrowRight");
    const here = await state(player);
    await player.click("Play on from here");
    await reach(player, "ready");
    expect(await state(player)).toEqual(here);
    await player.press("Space");
    await player.eat((await player.game()).score + 1);
    await player.crash();
    expect(await player.screen()).toBe("over");
    expect(await player.stored()).toEqual({});
    await player.press("KeyR");
    expect(await state(player)).toEqual(here);
  });

  it("gives the other snakes to bots, and goes back to before the player's death", async () => {
    const game = createSnake({ seed: 1, snakes: 3, width: 30, height: 24, sprint: 20, record: true });
    const bots = createBots(game, [undefined, "medium", "medium"], { seed: 1 });
    while (game.status === "running") game.run(bots.moves());
    expect(game.snakes[0].alive).toBe(false);
    const player = await open(linkTo(game.replay()));
    await player.press("End", "KeyT");
    await reach(player, "ready");
    expect(await player.page.evaluate(() => ouro.game.snakes[0].alive)).toBe(true);
    await player.press("Space");
    await player.pass(4000);
    expect(await player.page.evaluate(() => ouro.game.snakes[1].score + ouro.game.snakes[2].score)).toBeGreaterThan(1);
  });

  it("races a ghost that touches nothing, and says who won", async () => {
    const player = await open(SAMPLE_LINK.replace("#", "&as=race#"));
    await player.press("Space");
    await player.crash();
    const alone = createSnake({ seed: 1 });
    while (alone.status === "running") alone.step();
    expect((await state(player)).hash).toBe(alone.hash());
    expect(await scores(player)).toMatch(/^You0Ghost[1-3]$/);
    expect(await player.text("#card-title")).toBe("The ghost wins");
    expect(await scores(player, ".card")).toBe("You0Ghost24");

    const idle = createSnake({ seed: 1, record: true });
    idle.step();
    await player.visit(linkTo(idle.replay(), "&as=race"));
    await player.press("Space");
    await player.eat(1);
    await player.crash();
    expect(await player.text("#card-title")).toBe("You beat the ghost!");
    expect(await player.stored()).toEqual({});
  });

  it("races the peak of an arena's ghost, which keeps it when it dies", async () => {
    const { replay, peak } = lostArena();
    const player = await open(linkTo(replay, "&as=race"), { viewport: { width: 400, height: 400 } });
    expect(await player.text()).toContain(`The ghost scored ${peak}.`);
    await player.press("Space");
    const { tick } = playReplay(replay);
    while ((await tickOf(player)) < tick) await player.frames(10, 200);
    expect(await scores(player)).toMatch(new RegExp(`Ghost${peak}$`));
  });

  it("races a ghost ship, whose score runs in step", async () => {
    const player = await open(linkTo(flight(600).replay(), "&as=race"), { viewport: { width: 400, height: 400 } });
    await player.press("Enter");
    await player.frames(45, 200);
    const { highScore } = flight(await tickOf(player));
    expect(highScore).toBeGreaterThan(0);
    expect(await scores(player)).toMatch(new RegExp(`Ghost${highScore}$`));
  });

  it("tells a replay from a level on the home screen, and says what is wrong with one", async () => {
    const player = await open();
    const faults = {
      "cut short": SAMPLE_REPLAY.slice(0, -30),
      altered: SAMPLE_REPLAY.replace("seed=1", "seed=2"),
      newer: SAMPLE_REPLAY.replace("replay 1", "replay 2"),
      "link is cut short": `http://localhost/${SAMPLE_LINK.slice(0, -9)}`,
    };
    for (const [kind, replay] of Object.entries(faults)) {
      await send(player, replay);
      await eventually(() => player.text("[role=alert]")).toContain(kind);
      await reach(player, "home");
    }
    await send(player, `\ufeff${SAMPLE_REPLAY.replaceAll("\n", "\r\n")}`, "game.txt");
    await reach(player, "playing");
    expect(await scores(player)).toBe("Score0Final24");
    await player.press("Escape");
    await send(player, "ouro level 1\nname: Lane\nmap:\n>...\n....");
    await eventually(() => player.text(".editor-note")).toContain("Opened “Lane”");
    await player.visit(linkTo("a shopping list"));
    expect(await player.text("[role=alert]")).toContain("this is not a replay");
  });

  it("opens a picked file from the records page, or says why not", async () => {
    const player = await open("?page=records");
    const pick = async (buffer: Buffer) => {
      const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.click("Open a replay")]);
      await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    };
    await pick(Buffer.from("a shopping list"));
    await eventually(() => player.text(".replay-failure")).toContain("this is not a replay");
    await pick(Buffer.from(`\ufeff${SAMPLE_REPLAY}`, "utf16le"));
    await reach(player, "playing");
    expect(await scores(player)).toBe("Score0Final24");
  });

  it("shows progress while it checks a long replay, which it shares only as a file", async () => {
    const replay = flight(120_000, 1).replay();
    const player = await open();
    await player.page.evaluate(() => {
      window.shares = new Set();
      const note = () => shares.add(document.querySelector("progress")?.value);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await send(player, replay, "long.txt");
    await reach(player, "playing");
    expect(await player.page.evaluate(() => [...shares].filter((share) => share > 0).length)).toBeGreaterThan(1);
    await player.press("KeyC");
    expect(await player.text("dialog")).toContain("too long for a link");
    expect(await player.button("Copy link").count()).toBe(0);
  });
});
