import { expect, it } from "vitest";
import { mockGamepads, plugIn } from "./support/gamepads.ts";
import { describePage, PHONE, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const WITH_PADS = { before: mockGamepads };
const ship = ({ page }) => page.evaluate(() => ouro.game.player);
const headings = ({ page }) => page.evaluate(() => ouro.game.snakes.map(({ direction }) => direction));
const dialogs = ({ page }) => eventually(() => page.locator("dialog").count());

describePage("gamepads", (open) => {
  it("counts the press that wakes one, and polls only while it is there", async () => {
    const user = await open("", WITH_PADS);
    const pollsIn = ({ page }) =>
      page.evaluate(async () => {
        await stepFrames(0, 0);
        const before = polls;
        await stepFrames(5, 16);
        return polls - before;
      });
    expect(await pollsIn(user)).toBe(0);
    const pad = await plugIn(user, 0, "a");
    expect(await user.screen()).toBe("ready");
    expect(await user.text(".start-button")).toContain("Press A to start");
    expect(await pollsIn(user)).toBe(5);
    await pad.unplug();
    expect(await pollsIn(user)).toBe(0);
    expect(await user.text(".start-button")).toContain("Press Space to start");
  });

  it("pauses with the focus in the card, and keeps its legend clear of the controls", async () => {
    const user = await open(STANDARD, { ...WITH_PADS, viewport: { width: 640, height: 360 } });
    const pad = await plugIn(user);
    await pad.press("a", "start");
    expect(await user.page.locator(".card .primary:focus").count()).toBe(1);
    const [legend, bar] = await Promise.all([".pad-legend", ".bar"].map((it) => user.page.locator(it).boundingBox()));
    expect(legend.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  });

  it("closes a picker when the browser leaves its screen", async () => {
    const user = await open("", WITH_PADS);
    const pad = await plugIn(user, 0, "a");
    await pad.press("select");
    await user.field("Mode").focus();
    await pad.press("a");
    await dialogs(user).toBe(2);
    await user.page.evaluate(() => history.go(-2));
    await dialogs(user).toBe(0);
    expect(await user.screen()).toBe("home");
  });

  it("plays Snake from start to end, and again", async () => {
    const user = await open(STANDARD, WITH_PADS);
    const pad = await plugIn(user);
    await pad.tilt(0.1, -0.3);
    expect(await user.screen(), "within the dead zone").toBe("ready");
    await pad.tilt(0.1, -0.9);
    expect(await user.ticks(1)).toEqual(["up"]);
    await pad.tilt(0.7, -0.65);
    expect(await user.ticks(1), "just past the diagonal").toEqual(["up"]);
    await pad.tilt(0, 0);
    await pad.press("right", "down");
    expect(await user.ticks(2)).toEqual(["right", "down"]);
    await pad.press("start");
    expect([await user.screen(), await pad.focus()]).toEqual(["paused", "Resume"]);
    await pad.press("a");
    await user.crash();
    await pad.press("a", "b");
    expect(await user.screen(), "presses that were meant for the game").toBe("over");
    await user.pass(700);
    await eventually(() => pad.focus()).toBe("Yes");
    await pad.press("a");
    expect(await user.screen()).toBe("ready");
    await pad.press("b");
    expect(await user.screen()).toBe("home");
  });

  it("pauses when the one in use is unplugged, and not for another", async () => {
    const user = await open(STANDARD, WITH_PADS);
    const spare = await plugIn(user, 1);
    const pad = await plugIn(user, 0, "a");
    await spare.unplug();
    expect(await user.screen()).toBe("playing");
    await pad.unplug();
    expect(await user.screen()).toBe("paused");
    expect(await user.text(".notice")).toContain("Gamepad 1 was unplugged, so the game is paused.");
  });

  it("says so when it does not know the buttons", async () => {
    const user = await open("", WITH_PADS);
    await user.page.evaluate(() => plug(0, "", 0));
    expect(await user.text(".notice")).toContain("does not know that gamepad’s buttons");
  });

  it("flies, fires, slows and bombs", async () => {
    const user = await open("?game=shooter&seed=1", WITH_PADS);
    const pad = await plugIn(user);
    await pad.press("a");
    const flown = async () => {
      const { x } = await ship(user);
      await user.frames(10, 17);
      return (await ship(user)).x - x;
    };
    await pad.tilt(1, 0);
    const full = await flown();
    await pad.tilt(-0.55, 0);
    expect((await flown()) / full).toBeCloseTo(-0.5, 0.7);
    await pad.tilt(0, 0);
    await pad.hold("left");
    await pad.hold("rb");
    const slow = -(await flown());
    expect(slow > 0 && slow < full * 0.7).toBe(true);
    const { bombs } = await ship(user);
    await pad.press("start");
    await pad.hold("b");
    await user.pass(900);
    expect([await user.screen(), (await ship(user)).bombs], "the B that resumes").toEqual(["playing", bombs]);
    await pad.release("b");
    await pad.press("b");
    await user.frames(2, 17);
    expect((await ship(user)).bombs).toBe(bombs - 1);
  });

  it("gives each rival a gamepad, on a phone too, and keeps the seats through an unplugging", async () => {
    const user = await open("?page=rivals", { ...PHONE, ...WITH_PADS, viewport: { width: 640, height: 360 } });
    const people = user.page.getByRole("radiogroup", { name: "People" });
    expect(await people.isVisible()).toBe(false);
    const [first, second] = [await plugIn(user, 0), await plugIn(user, 1)];
    await people.getByLabel("3").check();
    await second.hold("y");
    expect(await user.page.locator(".seating li").allTextContents()).toEqual([
      "Player 1Swipes",
      "Player 2Gamepad 1",
      "Player 3Gamepad 2",
    ]);
    expect(await user.text(".seating .active")).toBe("Player 3Gamepad 2");
    await user.click("Play");
    await eventually(() => user.screen()).toBe("ready");
    await first.press("a");
    await user.pass(600);
    await user.ticks(1);
    const turnThird = async () => {
      const before = await headings(user);
      const turn = /up|down/.test(before[2]) ? "left" : "up";
      await second.press(turn);
      await user.ticks(1);
      expect((await headings(user)).slice(0, 3)).toEqual([before[0], before[1], turn]);
    };
    await turnThird();
    await first.unplug();
    expect(await user.screen()).toBe("paused");
    await second.press("start");
    await turnThird();
  });

  it("works the settings: tabs, selects, radios, switches and sliders", async () => {
    const user = await open("?game=snake", WITH_PADS);
    const pad = await plugIn(user, 0, "select");
    await dialogs(user).toBe(1);
    await pad.seek("down", "Board size");
    await pad.press("a", "down", "a");
    await dialogs(user).toBe(1);
    await pad.press("down");
    await pad.seek("right", "Frantic");
    await pad.press("a");
    await pad.seek("down", "Wrap round the edges");
    await pad.press("a");
    expect(await user.game()).toMatchObject({ width: 10, tickMs: 65, wrap: true });
    await pad.press("rb");
    await pad.seek("down", "Music volume");
    await pad.press("left", "left");
    expect(await user.field("Music volume").inputValue()).toBe("90");
    await pad.press("b");
    await dialogs(user).toBe(0);
    expect(await user.screen()).toBe("ready");
  });

  it("draws in the editor, and names the level", async () => {
    const user = await open("?page=editor", WITH_PADS);
    const pad = await plugIn(user);
    const draft = async () => (await user.stored())["ouro.draft"];
    const blank = await draft();
    await user.page.locator(".editor-board").focus();
    await pad.press("a", "up", "up", "a", "b");
    await eventually(draft).not.toBe(blank);
    await user.page.locator(".editor-name").focus();
    await pad.press("a");
    const name = user.page.locator("dialog [type=text]").first();
    await name.fill("");
    await pad.press("a", "down", "a", "right", "a", "b");
    await dialogs(user).toBe(1);
    expect(await name.inputValue()).toBe("AB");
  });

  const PAGES = ["campaign", "modes", "rivals", "records", "daily", "bench", "editor"];
  it("reaches every control of every page, and goes back", async () => {
    const user = await open("", WITH_PADS);
    for (const query of ["", "?game=shooter", ...PAGES.map((page) => `?page=${page}`)]) {
      await user.visit(query);
      const pad = await plugIn(user);
      const missed = await user.page.evaluate(async () => {
        const reached = new Set([document.activeElement]);
        for (const from of reached) {
          for (const direction of [12, 13, 14, 15]) {
            from.focus();
            for (const pressed of [true, false]) {
              pads[0].buttons[direction].pressed = pressed;
              await stepFrames(1, 0);
            }
            reached.add(document.activeElement);
          }
        }
        return [...document.querySelectorAll("button, a, input, select, summary")]
          .filter((each) => each.checkVisibility() && !each.matches(":disabled, [aria-hidden]") && !reached.has(each))
          .map((each) => each.outerHTML.slice(0, 120));
      });
      expect(missed, query).toEqual([]);
      await pad.press("b");
      expect(await user.screen()).toBe("home");
    }
  });

  it("asks again for its menus at a press, after their download has failed", async () => {
    let asked = 0;
    const intercept = ({ url }, response) => /menus-.*js$/.test(url) && asked++ === 0 && response.writeHead(503).end();
    const user = await open("", { ...WITH_PADS, site: { intercept }, logs: /503|Failed to/ });
    const pad = await plugIn(user);
    await pad.press("ls");
    await eventually(() => user.page.locator(".pad-legend").count()).toBe(1);
    await pad.press("select");
    await dialogs(user).toBe(1);
    expect(asked).toBe(2);
  });
});
