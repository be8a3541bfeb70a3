import { expect, it } from "vitest";
import { FALLBACK, LANGUAGES } from "../../web/app/language/languages.ts";
import { misfits, setInsets, violations } from "./support/inspection.ts";
import { describePage } from "./support/page.ts";
import { openScreen, prefer, SCREENS, SIZES } from "./support/screens.ts";
import { eventually } from "./support/user.ts";

/** A phone with a notch and a home bar, upright and sideways. */
const NOTCHED = [
  { viewport: { width: 375, height: 812 }, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { viewport: { width: 812, height: 375 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
];

const TRANSLATIONS = Object.keys(LANGUAGES).filter((tag) => tag !== FALLBACK);

describePage("every screen", (open) => {
  it.for(SCREENS)("$name fits tablets, and phones in each language, and axe finds nothing", async (screen) => {
    const user = await openScreen(open, screen, SIZES.phone);
    expect.soft(await violations(user)).toEqual([]);
    for (const { viewport, insets = {} } of [SIZES.phone, SIZES.sideways, SIZES.tablet, ...NOTCHED]) {
      await user.page.setViewportSize(viewport);
      await setInsets(user, insets);
      // A card over the board finds its place in the next frame.
      await user.frames(1, 0);
      expect.soft(await misfits(user), `${viewport.width}×${viewport.height}`).toEqual([]);
    }
    await setInsets(user, { top: 0, right: 0, bottom: 0, left: 0 });
    await user.page.setViewportSize(SIZES.phone.viewport);
    for (const tag of TRANSLATIONS) {
      await prefer(user, tag);
      expect.soft(await misfits(user), tag).toEqual([]);
    }
  });

  it.for(SCREENS)("$name fits a desktop, and axe finds nothing, in high contrast too", async (screen) => {
    const user = await openScreen(open, screen, SIZES.desktop);
    expect.soft([...(await misfits(user)), ...(await violations(user))]).toEqual([]);
    await user.page.emulateMedia({ contrast: "more" });
    await eventually(() => user.page.locator("[data-contrast=high]").count()).toBe(1);
    expect.soft(await violations(user), "in high contrast").toEqual([]);
  });

  it("is judged by checks that can fail", async () => {
    const user = await open("", SIZES.phone);
    await user.page.evaluate(() => {
      const [play, rivals] = document.querySelectorAll(".home-play .button, .ways .button");
      Object.assign(play.style, { minHeight: "30px", fontSize: "12px", color: "#d9b040" });
      rivals.style.translate = "-60px";
    });
    expect((await misfits(user)).join()).toMatch(/×30: button.*outside: button/);
    expect((await violations(user)).join()).toContain("color-contrast");
  });
});
