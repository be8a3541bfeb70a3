import { expect, it } from "vitest";
import { mockGamepads, plugIn } from "./support/gamepads.ts";
import { describePage, PHONE, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

/** Runs in the page: a motor, a wake lock and a share sheet that keep count. */
function mockDevice() {
  Object.assign(window, { buzzes: [], locks: 0, sent: [], refusal: undefined });
  navigator.vibrate = (ms) => buzzes.push(ms);
  const request = async () => {
    locks++;
    return { release: async () => locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  navigator.share = async (data) => {
    sent.push(data);
    if (refusal) throw new DOMException("", refusal);
  };
}

const DEVICE = { ...PHONE, before: mockDevice };
const locksOf = ({ page }) => eventually(() => page.evaluate(() => locks));
const buzzesOf = ({ page }) => page.evaluate(() => buzzes.splice(0));

describePage("the device", (open) => {
  it("pauses when a phone is turned, and not when a window changes shape", async () => {
    const [desktop, phone] = [await open(STANDARD), await open(STANDARD, PHONE)];
    for (const user of [desktop, phone]) {
      await user.press("Space");
      const { width, height } = user.page.viewportSize();
      await user.page.setViewportSize({ width: height, height: width });
    }
    await eventually(() => phone.screen()).toBe("paused");
    expect(await desktop.screen()).toBe("playing");
  });

  it("stays awake for a gamepad, and not for keys or a pause", async () => {
    const user = await open(STANDARD, { before: `(${mockDevice})(); (${mockGamepads})()` });
    await user.press("Space");
    await locksOf(user).toBe(0);
    const pad = await plugIn(user);
    await locksOf(user).toBe(1);
    await pad.press("start");
    await locksOf(user).toBe(0);
  });

  it("stays awake and still for the autopilot and a moving replay", async () => {
    const user = await open("?game=autopilot&seed=1", DEVICE);
    await user.ticks(60);
    expect((await user.game()).score).toBeGreaterThan(0);
    await locksOf(user).toBe(1);
    expect(await buzzesOf(user)).toEqual([]);

    await user.visit(STANDARD);
    await user.press("Space");
    await user.crash();
    await user.pass(1000);
    await buzzesOf(user);
    await user.press("v");
    await locksOf(user).toBe(1);
    await user.pass(6000);
    await locksOf(user).toBe(0);
    expect(await buzzesOf(user)).toEqual([]);
  });

  it("vibrates for a meal and a crash, until that is turned off", async () => {
    const square = `${STANDARD}&width=15&height=15`;
    const user = await open(square, DEVICE);
    await user.eat();
    expect(await buzzesOf(user)).toEqual([15]);
    await user.crash();
    expect((await buzzesOf(user)).at(-1)).toBe(70);
    await user.inSettings(() => user.field("Vibration").uncheck(), "Controls");
    await user.visit(square);
    await user.eat();
    expect(await buzzesOf(user)).toEqual([]);
  });

  it("sends a replay by the share sheet, minds no cancelling, and copies if it is refused", async () => {
    const user = await open(STANDARD, DEVICE);
    await user.press("Space");
    await user.crash();
    await user.pass(1000);
    await user.click("Share");
    const panel = user.page.locator(".share-panel");
    const send = async (name?: string) => {
      await user.page.evaluate((name) => (window.refusal = name), name);
      await panel.getByRole("button", { name: "Share" }).click();
    };
    await send();
    expect(await user.page.evaluate(() => sent)).toEqual([{ url: await panel.locator("textarea").inputValue() }]);
    await send("AbortError");
    expect(await panel.locator(".copy-result").count()).toBe(0);
    await send("NotAllowedError");
    await eventually(() => panel.locator(".copy-result").count()).toBe(1);
    expect(await panel.getByRole("button").first().textContent()).toBe("Copy link");
  });
});
