import { expect, it } from "vitest";
import { Button } from "../../web/engine/shooter/names.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const ORIGINAL = "?game=shooter&mode=original&seed=1";
const CAMPAIGN = "?game=shooter&seed=1";

function read({ page }) {
  return page.evaluate(() => {
    const { tick, mode, difficulty, stage, player } = ouro.game;
    return {
      tick,
      mode,
      difficulty,
      stage,
      ...player,
      shots: ouro.game.bullets().filter(({ hostile }) => !hostile).length,
    };
  });
}

describePage("the shooter", (open) => {
  async function fly(query, visit?) {
    const user = await open(query, visit);
    await eventually(() => user.screen()).toBe("ready");
    await user.frames(0);
    return user;
  }

  it("is loaded only when it is chosen", async () => {
    const user = await open();
    const scripts = () =>
      user.page.evaluate(async () => {
        const urls = performance.getEntriesByType("resource").map(({ name }) => name);
        return (
          await Promise.all(urls.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()))
        ).join();
      });
    // Words from its engine, its painter and its controls.
    const found = async () => (await scripts()).match(/in the mode|ticksSinceHit|byTouch/g) ?? [];
    expect(await found()).toEqual([]);
    await user.page.getByRole("button", { name: "Shooter" }).click();
    await eventually(() => user.screen()).toBe("ready");
    expect(new Set(await found()).size).toBe(3);
    expect(await read(user)).toMatchObject({ mode: "campaign", tick: 0 });
  });

  it.each([30, 60, 240])("flies 180 px a second while a key is held, at %i Hz, and stops at once", async (hertz) => {
    const user = await fly(ORIGINAL);
    await user.press("Enter");
    await user.frames(3, 1000 / hertz);
    const start = await read(user);
    await user.page.keyboard.down("KeyA");
    await user.frames(hertz / 2, 1000 / hertz);
    await user.page.keyboard.up("KeyA");
    const { x, tick } = await read(user);
    expect(Math.abs(tick - start.tick - 30)).toBeLessThanOrEqual(1);
    expect(x).toBeCloseTo(320 - 3 * (tick - start.tick));
    await user.frames(10);
    expect((await read(user)).x).toBe(x);
  });

  it("fires for a press shorter than a tick, slows with Shift and bombs with X", async () => {
    const user = await fly(CAMPAIGN);
    const { bombs } = await read(user);
    await user.press("Enter", "KeyZ");
    await user.frames(3);
    expect((await read(user)).shots).toBeGreaterThan(0);
    await user.page.keyboard.down("Shift");
    await user.press("KeyX");
    await user.frames(3);
    expect(await read(user)).toMatchObject({ focused: true, bombs: bombs - 1 });
  });

  it.each([
    ["ArrowLeft", "ArrowRight", "x"],
    ["ArrowUp", "ArrowDown", "y"],
  ])("obeys the later key while %s and %s are both held", async (back, forth, axis) => {
    const user = await fly(ORIGINAL);
    const wayAfter = async (action, key) => {
      const before = await read(user);
      await user.page.keyboard[action](key);
      await user.frames(4);
      return Math.sign((await read(user))[axis] - before[axis]);
    };
    expect(await wayAfter("down", back)).toBe(-1);
    expect(await wayAfter("down", forth)).toBe(1);
    expect(await wayAfter("up", back)).toBe(1);
    expect(await wayAfter("down", back)).toBe(-1);
    expect(await wayAfter("up", back)).toBe(1);
  });

  it("opens the upright field on an upright phone, unless a seed, the mode or a choice says otherwise", async () => {
    const user = await fly("?game=shooter", PHONE);
    const field = () => user.page.evaluate(() => ouro.game?.options.field);
    expect(await field()).toBe("upright");
    for (const [query, expected] of [
      [CAMPAIGN, "wide"],
      [`${CAMPAIGN}&field=upright`, "upright"],
      ["?game=shooter&mode=original", "wide"],
      ["?game=shooter&mode=endless", "upright"],
    ]) {
      await user.visit(query);
      await eventually(field).toBe(expected);
    }
    await user.page.getByRole("radio", { name: "Wide" }).click();
    await eventually(() => user.page.url()).toContain("field=wide");
    await user.visit("?game=shooter");
    await eventually(field).toBe("wide");
  });

  it("keeps the upright field's records apart", async () => {
    const user = await fly("?game=shooter&mode=endless&difficulty=hard&field=upright&seed=1");
    await user.press("Enter");
    await user.frames(2);
    await user.page.evaluate((fire) => {
      while (ouro.game.status === "running") ouro.game.step(fire);
    }, Button.fire);
    await user.frames(2);
    const bests = () => user.page.evaluate(() => JSON.stringify(localStorage).match(/shooter\/[\w/]+/g));
    await eventually(async () => [...new Set(await bests())]).toEqual(["shooter/endless/hard/upright"]);
  });

  it("lets go of a key that was released while the window was away", async () => {
    const user = await fly(ORIGINAL);
    await user.page.keyboard.down("ArrowRight");
    await user.frames(5);
    await user.lookAway();
    expect(await user.screen()).toBe("paused");
    const before = await read(user);
    await user.press("KeyP");
    await user.pass(900);
    const after = await read(user);
    expect(after.tick).toBeGreaterThan(before.tick);
    expect(after.x).toBe(before.x);
  });

  it("follows a drag from wherever the finger is, fires by itself, and bombs by its button", async () => {
    const user = await fly(CAMPAIGN, PHONE);
    await user.touch("touchStart", [250, 560]);
    await user.touch("touchMove", [230, 560]);
    expect(await user.screen()).toBe("playing");
    await user.frames(2);
    const before = await read(user);
    await user.touch("touchMove", [190, 540]);
    await user.pass(800);
    const after = await read(user);
    expect(before.x - after.x).toBeGreaterThan(70);
    expect((before.x - after.x) / (before.y - after.y)).toBeCloseTo(2, 0);
    expect(after.shots).toBeGreaterThan(0);
    await user.pass(200);
    expect(await read(user)).toMatchObject({ x: after.x, y: after.y });
    await user.touch("touchEnd");
    await user.button("Bomb").tap();
    await user.frames(2);
    expect((await read(user)).bombs).toBe(before.bombs - 1);
  });

  it("keeps the mode and difficulty that were chosen, and offers the stages reached", async () => {
    const stored = { "ouro.shooter": '{"version":1,"data":{"mode":"campaign","difficulty":"easy","reached":3}}' };
    const user = await fly("?game=shooter", { stored });
    expect(await user.page.getByRole("radiogroup", { name: "From stage" }).getByRole("radio").count()).toBe(3);
    await user.field("3").click();
    await user.field("Hard").click();
    await user.press("Space");
    await user.frames(2);
    expect(await user.screen()).toBe("playing");
    expect(await read(user)).toMatchObject({ stage: 3, difficulty: "hard" });
    await user.press("r");
    await user.visit("?game=shooter");
    await eventually(() => user.screen()).toBe("ready");
    expect(await read(user)).toMatchObject({ stage: 1, difficulty: "hard" });
  });

  it("resumes from its tile, and shows the rules of that flight whatever has been chosen since", async () => {
    const user = await open();
    const tile = () => user.page.getByRole("button", { name: "Shooter" }).click();
    await tile();
    await user.field("Endless").click();
    await user.field("Hard").click();
    expect(await user.text(".game-rule")).toMatch(/Endless · Hard.*no continues/);
    await user.press("Space");
    await user.frames(5);
    const left = await read(user);
    await user.page.goBack();
    await user.goTo("?game=shooter&mode=campaign");
    await user.field("Easy").click();
    await user.click("Quit to home");
    await tile();
    await eventually(() => user.screen()).toBe("paused");
    expect(await read(user)).toEqual(left);
    expect(await user.text(".game-rule")).toContain("Endless · Hard");
    expect(await user.page.title()).toContain("Shooter · Endless");
    await user.click("Settings");
    expect([await user.field("Endless").isChecked(), await user.field("Hard").isChecked()]).toEqual([true, true]);
  });

  it("says which score counts after a continue", async () => {
    const user = await fly(CAMPAIGN);
    await user.press("Enter");
    const [score, highScore] = await user.page.evaluate(() => {
      const { game } = ouro;
      while (game.act !== "continue") game.step(16);
      while (game.act === "continue") game.step(game.tick % 2 ? 16 : 0);
      while (game.act !== "continue" || game.actTicks < 598) game.step();
      return [game.score, game.highScore].map((each) => each.toLocaleString("en"));
    });
    await user.pass(500);
    expect(await user.text(".card")).toContain(`you ended on ${score}, and your highest, ${highScore}, counts`);
  });

  it("ends on the shared card, keeps its best score, and takes no late shot for a yes", async () => {
    const user = await fly(ORIGINAL);
    await user.page.keyboard.down("KeyZ");
    const score = await user.page.evaluate(async () => {
      // Most of the game is played headless; the page has to notice the end by itself.
      while (ouro.game.player.lives > 1) ouro.game.step(16);
      const ahead = ouro.game.clone();
      while (ahead.status === "running") ahead.step(16);
      while (ouro.game.tick < ahead.tick - 2) ouro.game.step(16);
      return ahead.score;
    });
    await user.frames(5);
    await user.press("Space");
    expect(await user.screen()).toBe("over");
    expect(await user.text(".card")).toContain("You were shot down.");
    expect(score).toBeGreaterThan(0);
    expect(JSON.parse((await user.stored())["ouro.bests"]).data).toEqual({ "shooter/original": score });
    await user.pass(700);
    await user.press("Space");
    expect(await user.screen()).toBe("ready");
  });

  it("takes a tap for a continue, and no touch for giving up", async () => {
    const user = await fly(CAMPAIGN, PHONE);
    const state = () => user.page.evaluate(() => `${ouro.game.status} ${ouro.game.act === "continue"}`);
    const offer = async () => {
      await user.page.evaluate(() => {
        while (ouro.game.act !== "continue" || ouro.game.actTicks < 50) ouro.game.step();
      });
      await user.frames(3);
    };
    await user.touch("touchStart", [250, 560]);
    await user.touch("touchMove", [220, 560]);
    await user.frames(3);
    await offer();
    await user.touch("touchStart", [220, 560], [100, 200]);
    await user.frames(3);
    expect(await state()).toBe("running false");
    await user.touch("touchEnd");
    await offer();
    await user.button("Bomb").tap();
    await user.frames(3);
    expect(await state()).toBe("running true");
    await user.touch("touchStart", [100, 200]);
    await user.frames(3);
    expect(await state()).toBe("running false");
  });

  it("shows the score in practice, and keeps the dawn behind the card of a win", async () => {
    const before = () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (words, ...rest) {
        written.add(words);
        fillText.call(this, words, ...rest);
      };
    };
    const user = await fly(`${CAMPAIGN}&stage=5&practice=true`, { before });
    await user.press("Enter");
    await user.frames(2);
    expect(await user.page.evaluate(() => [...written])).toEqual(expect.arrayContaining(["SCORE 0", "CHAIN"]));
    await user.page.evaluate(() => {
      while (ouro.game.act !== "ending" || ouro.game.actTicks < 570) ouro.game.step(16);
    });
    await user.pass(1500);
    const [status, red, , blue] = await user.page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 5, 1, 1);
      return [ouro.game.status, ...data];
    });
    expect(status).toBe("won");
    expect(red).toBeGreaterThan(blue + 30);
  });

  it("reads practice from a link, and names a value that is neither yes nor no", async () => {
    const user = await open();
    for (const [value, practice] of Object.entries({ 1: true, TRUE: true, 0: false, false: false })) {
      await user.visit(`${CAMPAIGN}&practice=${value}`);
      expect(await user.page.evaluate(() => ouro.game.practice)).toBe(practice);
    }
    await user.visit(`${CAMPAIGN}&practice=yes`);
    expect(await user.text(".notice")).toMatch(/practice.*"yes"/);
  });

  it("names a bad mode on the home screen", async () => {
    const user = await open("?game=shooter&mode=story");
    await eventually(() => user.screen()).toBe("home");
    expect(await user.text(".notice")).toContain('"story"');
  });
});
