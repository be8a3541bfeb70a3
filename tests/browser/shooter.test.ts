import { expect, it } from "vitest";
import { describePage, PHONE } from "../support/page.ts";
import { eventually } from "../support/player.ts";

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
    const player = await open(query, visit);
    await eventually(() => player.screen()).toBe("ready");
    await player.frames(0);
    return player;
  }

  it("is loaded only when it is chosen", async () => {
    const player = await open();
    const scripts = () =>
      player.page.evaluate(async () => {
        const urls = performance.getEntriesByType("resource").map(({ name }) => name);
        return (
          await Promise.all(urls.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()))
        ).join();
      });
    // Words from its engine, its painter and its controls.
    const found = async () => (await scripts()).match(/in the mode|ticksSinceHit|byTouch/g) ?? [];
    expect(await found()).toEqual([]);
    await player.page.getByRole("button", { name: "Shooter" }).click();
    await eventually(() => player.screen()).toBe("ready");
    expect(new Set(await found()).size).toBe(3);
    expect(await read(player)).toMatchObject({ mode: "campaign", tick: 0 });
  });

  it.each([30, 60, 240])("flies 180 px a second while a key is held, at %i Hz, and stops at once", async (hertz) => {
    const player = await fly(ORIGINAL);
    await player.press("Enter");
    await player.frames(3, 1000 / hertz);
    const start = await read(player);
    await player.page.keyboard.down("KeyA");
    await player.frames(hertz / 2, 1000 / hertz);
    await player.page.keyboard.up("KeyA");
    const { x, tick } = await read(player);
    expect(Math.abs(tick - start.tick - 30)).toBeLessThanOrEqual(1);
    expect(x).toBeCloseTo(320 - 3 * (tick - start.tick));
    await player.frames(10);
    expect((await read(player)).x).toBe(x);
  });

  it("fires for a press shorter than a tick, slows with Shift and bombs with X", async () => {
    const player = await fly(CAMPAIGN);
    const { bombs } = await read(player);
    await player.press("Enter", "KeyZ");
    await player.frames(3);
    expect((await read(player)).shots).toBeGreaterThan(0);
    await player.page.keyboard.down("Shift");
    await player.press("KeyX");
    await player.frames(3);
    expect(await read(player)).toMatchObject({ focused: true, bombs: bombs - 1 });
  });

  it("lets go of a key that was released while the window was away", async () => {
    const player = await fly(ORIGINAL);
    await player.page.keyboard.down("ArrowRight");
    await player.frames(5);
    await player.lookAway();
    expect(await player.screen()).toBe("paused");
    const before = await read(player);
    await player.press("KeyP");
    await player.pass(900);
    const after = await read(player);
    expect(after.tick).toBeGreaterThan(before.tick);
    expect(after.x).toBe(before.x);
  });

  it("follows a drag from wherever the finger is, fires by itself, and bombs by its button", async () => {
    const player = await fly(CAMPAIGN, PHONE);
    await player.touch("touchStart", [250, 560]);
    await player.touch("touchMove", [230, 560]);
    expect(await player.screen()).toBe("playing");
    await player.frames(2);
    const before = await read(player);
    await player.touch("touchMove", [190, 540]);
    await player.pass(800);
    const after = await read(player);
    expect(before.x - after.x).toBeGreaterThan(70);
    expect((before.x - after.x) / (before.y - after.y)).toBeCloseTo(2, 0);
    expect(after.shots).toBeGreaterThan(0);
    await player.pass(200);
    expect(await read(player)).toMatchObject({ x: after.x, y: after.y });
    await player.touch("touchEnd");
    await player.button("Bomb").tap();
    await player.frames(2);
    expect((await read(player)).bombs).toBe(before.bombs - 1);
  });

  it("keeps the mode and difficulty that were chosen, and offers the stages reached", async () => {
    const stored = { "ouro.shooter": '{"version":1,"data":{"mode":"campaign","difficulty":"easy","reached":3}}' };
    const player = await fly("?game=shooter", { stored });
    expect(await player.page.getByRole("radiogroup", { name: "From stage" }).getByRole("radio").count()).toBe(3);
    await player.field("3").click();
    await player.field("Hard").click();
    await player.press("Space");
    await player.frames(2);
    expect(await player.screen()).toBe("playing");
    expect(await read(player)).toMatchObject({ stage: 3, difficulty: "hard" });
    await player.click("Quit to home");
    await player.visit("?game=shooter");
    await eventually(() => player.screen()).toBe("ready");
    expect(await read(player)).toMatchObject({ stage: 1, difficulty: "hard" });
  });

  it("ends on the shared card, keeps its best score, and takes no late shot for a yes", async () => {
    const player = await fly(ORIGINAL);
    await player.page.keyboard.down("KeyZ");
    const score = await player.page.evaluate(async () => {
      // Most of the game is played headless; the page has to notice the end by itself.
      while (ouro.game.player.lives > 1) ouro.game.step(16);
      const ahead = ouro.game.clone();
      while (ahead.status === "running") ahead.step(16);
      while (ouro.game.tick < ahead.tick - 2) ouro.game.step(16);
      return ahead.score;
    });
    await player.frames(5);
    await player.press("Space");
    expect(await player.screen()).toBe("over");
    expect(await player.text(".card")).toContain("You were shot down.");
    expect(score).toBeGreaterThan(0);
    expect(JSON.parse((await player.stored())["ouro.bests"]).data).toEqual({ "shooter/original": score });
    await player.pass(700);
    await player.press("Space");
    expect(await player.screen()).toBe("ready");
  });

  it("takes a tap for a continue, and no touch for giving up", async () => {
    const player = await fly(CAMPAIGN, PHONE);
    const state = () => player.page.evaluate(() => `${ouro.game.status} ${ouro.game.act === "continue"}`);
    const offer = async () => {
      await player.page.evaluate(() => {
        while (ouro.game.act !== "continue" || ouro.game.actTicks < 50) ouro.game.step();
      });
      await player.frames(3);
    };
    await player.touch("touchStart", [250, 560]);
    await player.touch("touchMove", [220, 560]);
    await player.frames(3);
    await offer();
    await player.touch("touchStart", [220, 560], [100, 200]);
    await player.frames(3);
    expect(await state()).toBe("running false");
    await player.touch("touchEnd");
    await offer();
    await player.button("Bomb").tap();
    await player.frames(3);
    expect(await state()).toBe("running true");
    await player.touch("touchStart", [100, 200]);
    await player.frames(3);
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
    const player = await fly(`${CAMPAIGN}&stage=5&practice=true`, { before });
    await player.press("Enter");
    await player.frames(2);
    expect(await player.page.evaluate(() => [...written])).toEqual(expect.arrayContaining(["SCORE 0", "CHAIN"]));
    await player.page.evaluate(() => {
      while (ouro.game.act !== "ending" || ouro.game.actTicks < 570) ouro.game.step(16);
    });
    await player.pass(1500);
    const [status, red, , blue] = await player.page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 5, 1, 1);
      return [ouro.game.status, ...data];
    });
    expect(status).toBe("won");
    expect(red).toBeGreaterThan(blue + 30);
  });

  it("reads practice from a link, and names a value that is neither yes nor no", async () => {
    const player = await open();
    for (const [value, practice] of Object.entries({ 1: true, TRUE: true, 0: false, false: false })) {
      await player.visit(`${CAMPAIGN}&practice=${value}`);
      expect(await player.page.evaluate(() => ouro.game.practice)).toBe(practice);
    }
    await player.visit(`${CAMPAIGN}&practice=yes`);
    expect(await player.text(".notice")).toMatch(/practice.*"yes"/);
  });

  it("names a bad mode on the home screen", async () => {
    const player = await open("?game=shooter&mode=story");
    await eventually(() => player.screen()).toBe("home");
    expect(await player.text(".notice")).toContain('"story"');
  });
});
