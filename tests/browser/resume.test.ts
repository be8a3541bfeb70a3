import { expect, it } from "vitest";
import { UNFINISHED_SAMPLE } from "../support/stored-samples.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const state = ({ page }) => page.evaluate(() => ({ tick: ouro.game.tick, hash: ouro.game.hash() }));
const unfinished = async (user) => Object.keys(await user.stored()).filter((key) => key.startsWith("ouro.game."));

describePage("resuming", (open) => {
  it.for([
    "?game=snake&mode=feast",
    "?game=shooter",
    "?game=level&campaign=1",
    "?game=rivals&wins=1-0",
    "?game=arena",
    "?game=daily&kind=shooter",
  ])("brings %s back by the bare address, and plays on", async (query) => {
    const user = await open(query);
    await user.press("Space");
    await user.pass(300);
    const left = await state(user);
    expect(left.tick).toBeGreaterThan(0);
    await user.visit();
    expect([await user.screen(), await state(user)]).toEqual(["paused", left]);
    expect(user.page.url()).toContain(query);
    await user.press("p");
    await user.pass(800);
    const later = await state(user);
    expect(later.tick).toBeGreaterThan(left.tick);
    await user.reload();
    expect([await user.screen(), await state(user)]).toEqual(["paused", later]);
    expect(await unfinished(user)).toHaveLength(1);
  });

  it("stores a game during play, and forgets it once it is restarted or finished", async () => {
    const user = await open("?game=snake&mode=zen");
    await user.press("Space");
    await user.frames(34, 150);
    expect(await unfinished(user)).toHaveLength(1);
    await user.press("r");
    await user.visit(STANDARD);
    await user.press("Space", "ArrowUp");
    await user.ticks(1);
    await user.press("p", "p");
    await user.crash();
    await user.visit();
    expect([await user.screen(), await unfinished(user)]).toEqual(["home", []]);
  });

  it("resumes and restarts a level whose stored link names none", async () => {
    const first = await open("?game=level&campaign=1");
    await first.press("Space");
    await first.ticks(1);
    await first.press("p");
    const [key] = await unfinished(first);
    const value = JSON.parse(await first.page.evaluate((key) => localStorage.getItem(key), key));
    value.data.link = { game: "level" };
    const user = await open("?game=level", { stored: { [key]: JSON.stringify(value) } });
    expect(await state(user)).toEqual(await state(first));
    await user.press("r");
    await eventually(() => user.screen()).toBe("ready");
    expect(user.page.url()).toContain("?game=level&campaign=1");
  });

  it("says that a game is kept without covering a button, on a phone held sideways", async () => {
    const user = await open(STANDARD, { viewport: { width: 640, height: 360 } });
    await user.eat();
    await user.click("Quit to home");
    await user.page.locator(".notice").waitFor();
    const covered = await user.page.evaluate(() => {
      const notice = document.querySelector(".notice");
      for (const animation of notice.getAnimations()) animation.finish();
      const { left, right, top, bottom } = notice.getBoundingClientRect();
      return [...document.querySelectorAll(".home button")].filter((button) => {
        const box = button.getBoundingClientRect();
        return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
      }).length;
    });
    expect(covered).toBe(0);
  });

  it("does not send a player to Records who is there", async () => {
    const user = await open(STANDARD);
    await user.eat();
    await user.goTo("?page=records");
    await user.page.getByRole("button", { name: "Continue" }).waitFor();
    expect(await user.page.locator(".notice").count()).toBe(0);
    await user.click("Continue");
    await eventually(() => user.screen()).toBe("paused");
    await user.goTo("?page=modes");
    await eventually(() => user.text(".notice")).toContain("Find it under Records");
  });

  it("keeps a game, with its own rules, through a link to another", async () => {
    const user = await open("?game=snake");
    await user.eat();
    const left = await state(user);
    await user.visit("?game=snake&mode=zen");
    await eventually(() => user.text(".notice")).toContain("unfinished game is kept");
    await user.inSettings(() => user.field("Board size").selectOption({ label: "Small (10×9)" }));
    await user.visit("?page=records");
    await user.click("Continue");
    await eventually(() => user.screen()).toBe("paused");
    expect(await state(user)).toEqual(left);
    await user.press("p");
    await user.eat(2);
    expect(await user.text(".scores")).toBe("Score2Best2");
    await user.crash();
    expect(JSON.parse((await user.stored())["ouro.bests"]).data).toEqual({ "snake/standard/17x15/130ms/1food": 2 });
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
    const user = await open("", { stored: { "ouro.game.a": UNFINISHED_SAMPLE, ...others } });
    expect([await user.screen(), await user.text(".scores")]).toEqual(["paused", "Score1Best1"]);
    await user.click("Restart");
    expect(await user.stored()).toMatchObject(others);
    expect(await unfinished(user)).toHaveLength(2);
  });

  it("sets a game with a damaged replay aside, and says so once", async () => {
    const damaged = UNFINISHED_SAMPLE.replace("seed=1", "seed=2");
    const user = await open("", { stored: { "ouro.game.a": damaged } });
    expect(await user.text("[role=alert]")).toMatch(/set aside.*altered/);
    await user.reload();
    expect(await user.page.getByRole("alert").count()).toBe(0);
    expect(Object.values(await user.stored())).toEqual([damaged]);
  });
});

describePage("a run in progress", (open) => {
  const ZEN = "?game=snake&mode=zen";
  const question = ({ page }) => page.locator("dialog.question");
  const fillStorage = ({ page }) =>
    page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });

  async function begin(user, ms = 300) {
    await eventually(() => user.screen()).toBe("ready");
    await user.press("Space");
    await user.frames(Math.ceil(ms / 100), 100);
    return state(user);
  }

  it.for(["?game=shooter&mode=endless", "?game=arena", "?game=snake&width=1024&height=1024"])(
    "is kept when %s is quit, and one press continues it",
    async (query) => {
      const user = await open(query);
      const left = await begin(user);
      await user.click("Quit to home");
      await user.click("Continue");
      await eventually(() => user.screen()).toBe("paused");
      expect(await state(user)).toEqual(left);
      await user.click("Quit to home");
      await user.reload();
      expect([await user.screen(), (await unfinished(user)).length]).toEqual(["home", 1]);
    },
  );

  it("restarts at once while it is short, and asks once it is long, also after a reload", async () => {
    const user = await open(ZEN);
    await begin(user);
    await user.press("r");
    const left = await begin(user, 11_000);
    await user.press("r");
    await question(user).waitFor();
    await user.press("w", "r", "Space");
    expect([await question(user).count(), await user.screen(), await state(user)]).toEqual([0, "paused", left]);
    await user.reload();
    await user.press("p", "r");
    await user.answer("Restart");
    await eventually(() => user.screen()).toBe("ready");
    expect(await unfinished(user)).toEqual([]);
  });

  it("asks before a rule changes, and a no leaves the game, the control and the stored setting", async () => {
    const user = await open("?game=shooter&seed=7&stage=2");
    const left = await begin(user);
    await user.click("Settings");
    await user.field("Hard").click();
    await user.answer("Cancel");
    await eventually(() => user.field("Normal").isChecked()).toBe(true);
    expect([await state(user), (await user.stored())["ouro.shooter"] ?? ""]).toEqual([
      left,
      expect.not.stringContaining("hard"),
    ]);
    await user.field("Hard").click();
    await user.answer("Start a new game");
    await eventually(() => user.screen()).toBe("ready");
    const options = await user.page.evaluate(() => ouro.game.options);
    expect(options).toMatchObject({ mode: "campaign", difficulty: "hard", stage: 2, seed: 7 });
  });

  it("asks before every way out if it cannot be stored", async () => {
    const user = await open();
    await user.goTo(ZEN);
    const left = await begin(user);
    await fillStorage(user);
    const ways = [() => user.click("Quit to home"), () => user.page.goBack(), () => user.goTo("?page=modes")];
    for (const leave of ways) {
      await leave();
      await user.answer("Cancel");
      await eventually(() => user.page.url()).toContain(ZEN);
      expect([await user.screen(), await state(user)]).toEqual(["paused", left]);
    }
    const asked = user.page.waitForEvent("dialog");
    const reloading = user.page.evaluate(() => location.reload());
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();
    await reloading;
    await user.click("Dismiss");
    await user.click("Quit to home");
    await user.answer("Leave");
    await eventually(() => user.screen()).toBe("home");
  });

  it("is asked about in the arena, whose cards say what a death costs and which score counts", async () => {
    const user = await open("?game=arena&mode=feast&seed=1");
    expect(await user.text(".game-rule")).toMatch(/Arena · Feast.*death resets your score/);
    await begin(user);
    await user.click("Settings");
    await user.field("Mode").selectOption("warp");
    await user.answer("Cancel");
    await eventually(() => user.field("Mode").inputValue()).toBe("feast");
    await user.click("Done");
    await eventually(() => user.page.locator("dialog").count()).toBe(0);
    await user.press("p");
    await user.page.evaluate(() => {
      while (ouro.game.msLeft > 2 * ouro.game.tickMs) ouro.game.step();
    });
    await user.pass(1200);
    expect(await user.text(".card")).toMatch(/Your highest score, \d+, is the one that counts/);
  });
});
