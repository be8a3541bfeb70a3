import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { packReplay } from "../../web/app/replays/link.ts";
import { Button, createBots, createShooter, createSnake, playReplay } from "../../web/engine/index.ts";
import { lostArena, SAMPLE_HASH, SAMPLE_LINK, SAMPLE_REPLAY } from "../support/replays.ts";
import { describePage, PHONE, STANDARD } from "./support/page.ts";
import { eventually, type User } from "./support/user.ts";

const linkTo = (replay: string, more = "") => `?game=replay${more}#replay=${packReplay(replay)}`;
const state = (user: User) => user.page.evaluate(() => ({ tick: ouro.game.tick, hash: ouro.game.hash() }));
const tickOf = async (user: User) => (await state(user)).tick;
const scores = (user: User, within = ".bar") => user.page.locator(`${within} .scores`).textContent();

async function reach(user: User, screen: string) {
  await eventually(() => user.screen()).toBe(screen);
  await user.frames(0);
}

function send({ page }: User, contents: string, fileName?: string) {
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
    const user = await open(SAMPLE_LINK);
    await user.pass(1310);
    expect(await tickOf(user)).toBe(10);
    await user.press("Space");
    await user.pass(400);
    const paused = await state(user);
    expect(paused.tick).toBe(10);
    await user.press("Period", "Period");
    expect(await tickOf(user)).toBe(12);
    await user.press("Comma", "Comma");
    expect(await state(user)).toEqual(paused);
    await user.press("ArrowRight");
    expect(await tickOf(user)).toBe(48);
    await user.press("Home", "ArrowUp", "Space");
    await user.pass(660);
    expect(await tickOf(user)).toBe(10);
    await user.press("End");
    await user.pass(200);
    expect(await state(user)).toEqual({ tick: 300, hash: SAMPLE_HASH });
    expect(await scores(user)).toBe("Score24Final24");
    expect(await user.text(".scrub")).toBe("0:39Tick 3000:39");
    await user.press("Escape");
    expect(await user.screen()).toBe("home");
  });

  it("scrubs a flight by touch and by mouse, with every control on a phone's screen", async () => {
    const game = flight(600);
    const user = await open(linkTo(game.replay()), PHONE);
    const { x, y, width, height } = await user.field("Time").boundingBox();
    await user.touch("touchStart", [x + 8, y + height / 2]);
    await user.touch("touchMove", [x + width / 2, y + height / 2]);
    await eventually(async () => Math.abs((await tickOf(user)) - 300)).toBeLessThan(10);
    await user.touch("touchEnd");
    await user.frames(2);
    await user.page.mouse.click(x + width - 2, y + height / 2);
    expect(await state(user)).toEqual({ tick: 600, hash: game.hash() });
    await user.click("Step back");
    expect(await tickOf(user)).toBe(599);
    for (const control of await user.page.locator(".playback :is(button, select, input)").all()) {
      const box = await control.boundingBox();
      expect([box.x >= 0, box.x + box.width <= 360, box.y + box.height <= 640]).toEqual([true, true, true]);
    }
  });

  it("shows the last seconds from game over, and comes back to the end card", async () => {
    const user = await open(STANDARD);
    await user.press("Space");
    await user.eat(6);
    await user.crash();
    const end = await state(user);
    await user.press("KeyV");
    await reach(user, "playing");
    expect(end.tick - (await tickOf(user))).toBe(39);
    await user.pass(5200);
    expect(await state(user)).toEqual(end);
    expect(await user.screen()).toBe("playing");
    await user.press("Escape");
    expect(await user.screen()).toBe("over");
    expect(await user.text(".card")).toContain("New best!");
    expect(await state(user)).toEqual(end);
    await user.press("KeyV");
    await reach(user, "playing");
    await user.page.goBack();
    await reach(user, "over");
    expect(await state(user)).toEqual(end);
  });

  it("goes back to the records from a record's replay", async () => {
    const user = await open(STANDARD);
    await user.press("Space");
    await user.eat(1);
    await user.crash();
    await user.click("Quit to home");
    await user.click("Records");
    await user.click("Watch");
    await reach(user, "playing");
    await user.press("Escape");
    await eventually(() => user.text("h1")).toBe("Records");
  });

  it("says what it shows on a phone held sideways, where playing on has its own icon", async () => {
    const user = await open(linkTo(flight(60).replay()), { viewport: { width: 667, height: 375 } });
    await user.press("Space");
    expect(await user.text(".playback-caption")).toBe("Invulnerable practice Shooter · Endless · Normal · Seed 1");
    expect(await user.page.$eval(".playback-caption", (line) => line.scrollHeight - line.clientHeight)).toBeLessThan(3);
    const icons = await user.page.$$eval(".playback .icon path", (paths) =>
      paths.map((path) => path.getAttribute("d")),
    );
    expect(new Set(icons).size).toBe(6);
  });

  it("shares a link and a file from the end card, without the clipboard API", async () => {
    const user = await open(STANDARD, { before: () => delete Navigator.prototype.clipboard });
    await user.press("Space");
    await user.crash();
    const end = await state(user);
    await user.click("Share");
    await user.click("Copy link");
    await eventually(() => user.text("dialog [role=status]")).toBe("Link copied.");
    const link = new URL(await user.field("Link").inputValue());
    const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Save as a file")]);
    expect(playReplay(await readFile(await file.path())).hash()).toBe(end.hash);
    await user.press("KeyR", "Escape");
    expect(await user.screen()).toBe("over");
    await user.visit(link.search + link.hash);
    await user.press("End");
    expect(await state(user)).toEqual(end);
  });

  it("plays on as practice, which sets no record", async () => {
    const user = await open(SAMPLE_LINK);
    await user.press("ArrowRight");
    const here = await state(user);
    await user.click("Play on from here");
    await reach(user, "ready");
    expect(await state(user)).toEqual(here);
    await user.press("Space");
    await user.eat((await user.game()).score + 1);
    await user.crash();
    expect(await user.screen()).toBe("over");
    expect(await user.text(".card")).toContain(`You took over at tick ${here.tick}.`);
    expect(await user.stored()).toEqual({});
    await user.press("KeyR");
    expect(await state(user)).toEqual(here);
  });

  it("gives the other snakes to bots, and goes back to before the player's death", async () => {
    const game = createSnake({ seed: 1, snakes: 3, width: 30, height: 24, sprint: 20, record: true });
    const bots = createBots(game, [undefined, "medium", "medium"], { seed: 1 });
    while (game.status === "running") game.run(bots.moves());
    expect(game.snakes[0].alive).toBe(false);
    const user = await open(linkTo(game.replay()));
    await user.press("End", "KeyT");
    await reach(user, "ready");
    expect(await user.page.evaluate(() => ouro.game.snakes[0].alive)).toBe(true);
    await user.press("Space");
    await user.pass(4000);
    expect(await user.page.evaluate(() => ouro.game.snakes[1].score + ouro.game.snakes[2].score)).toBeGreaterThan(1);
  });

  it("races a ghost that touches nothing, and says who won", async () => {
    const user = await open(SAMPLE_LINK.replace("#", "&as=race#"));
    await user.press("Space");
    await user.crash();
    const alone = createSnake({ seed: 1 });
    while (alone.status === "running") alone.step();
    expect((await state(user)).hash).toBe(alone.hash());
    expect(await scores(user)).toMatch(/^You0Ghost[1-3]$/);
    expect(await user.text("#card-title")).toBe("The ghost wins");
    expect(await scores(user, ".card")).toBe("You0Ghost24");

    const idle = createSnake({ seed: 1, record: true });
    idle.step();
    await user.visit(linkTo(idle.replay(), "&as=race"));
    await user.press("Space");
    await user.eat(1);
    await user.crash();
    expect(await user.text("#card-title")).toBe("You beat the ghost!");
    expect(await user.stored()).toEqual({});
  });

  it("races the peak of an arena's ghost, which keeps it when it dies", async () => {
    const { replay, peak } = lostArena();
    const user = await open(linkTo(replay, "&as=race"), { viewport: { width: 400, height: 400 } });
    expect(await user.text()).toContain(`The ghost scored ${peak}.`);
    await user.press("Space");
    const { tick } = playReplay(replay);
    while ((await tickOf(user)) < tick) await user.frames(10, 200);
    expect(await scores(user)).toMatch(new RegExp(`Ghost${peak}$`));
  });

  it("races a ghost ship, whose score runs in step", async () => {
    const user = await open(linkTo(flight(600).replay(), "&as=race"), { viewport: { width: 400, height: 400 } });
    await user.press("Enter");
    await user.frames(45, 200);
    const { highScore } = flight(await tickOf(user));
    expect(highScore).toBeGreaterThan(0);
    expect(await scores(user)).toMatch(new RegExp(`Ghost${highScore}$`));
  });

  it("tells a replay from a level on the home screen, and says what is wrong with one", async () => {
    const user = await open();
    const faults = {
      "cut short": SAMPLE_REPLAY.slice(0, -30),
      altered: SAMPLE_REPLAY.replace("seed=1", "seed=2"),
      newer: SAMPLE_REPLAY.replace("replay 1", "replay 2"),
      "link is cut short": `http://localhost/${SAMPLE_LINK.slice(0, -9)}`,
    };
    for (const [kind, replay] of Object.entries(faults)) {
      await send(user, replay);
      await eventually(() => user.text("[role=alert]")).toContain(kind);
      await reach(user, "home");
    }
    await send(user, `\ufeff${SAMPLE_REPLAY.replaceAll("\n", "\r\n")}`, "game.txt");
    await reach(user, "playing");
    expect(await scores(user)).toBe("Score0Final24");
    await user.press("Escape");
    await send(user, "ouro level 1\nname: Lane\nmap:\n>...\n....");
    await eventually(() => user.text(".editor-note")).toContain("Opened “Lane”");
    await user.visit(linkTo("a shopping list"));
    expect(await user.text("[role=alert]")).toContain("this is not a replay");
  });

  it("opens a picked file from the records page, or says why not", async () => {
    const user = await open("?page=records");
    const pick = async (buffer: Buffer) => {
      const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.click("Open a replay")]);
      await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    };
    await pick(Buffer.from("a shopping list"));
    await eventually(() => user.text(".replay-failure")).toContain("this is not a replay");
    await pick(Buffer.from(`\ufeff${SAMPLE_REPLAY}`, "utf16le"));
    await reach(user, "playing");
    expect(await scores(user)).toBe("Score0Final24");
  });

  it("shows progress while it checks a long replay, which it shares only as a file", async () => {
    const replay = flight(120_000, 1).replay();
    const user = await open();
    await user.page.evaluate(() => {
      window.shares = new Set();
      const note = () => shares.add(document.querySelector("progress")?.value);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await send(user, replay, "long.txt");
    await reach(user, "playing");
    expect(await user.page.evaluate(() => [...shares].filter((share) => share > 0).length)).toBeGreaterThan(1);
    await user.press("KeyC");
    expect(await user.text("dialog")).toContain("too long for a link");
    expect(await user.button("Copy link").count()).toBe(0);
  });
});
