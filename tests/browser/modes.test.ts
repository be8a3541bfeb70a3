import { expect, it } from "vitest";
import { text } from "../../web/app/language/index.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const words = text.snakeModes;
const mixIn = ({ page }) => new URL(page.url()).searchParams.get("with").split(",");
const picture = ({ page }, title) =>
  page
    .locator(".tile", { hasText: title })
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

describePage("Modes", (open) => {
  it("moves the tiles in view, and none under reduced motion", async () => {
    const user = await open("?page=modes", { reducedMotion: "no-preference" });
    async function moves(title) {
      const before = await picture(user, title);
      await user.pass(400);
      return before !== (await picture(user, title));
    }
    await eventually(() => moves("Flipping")).toBe(true);
    expect(await moves("Showpiece")).toBe(false);
    await user.page.emulateMedia({ reducedMotion: "reduce" });
    await eventually(() => moves("Flipping")).toBe(false);
  });

  it("says what a surprise is, also after a reload", async () => {
    const user = await open("?page=modes");
    await user.click("Surprise me");
    await eventually(() => user.screen()).toBe("ready");
    const card = await user.text(".prompt");
    for (const name of mixIn(user)) expect(card).toContain(words.twists[name] ?? words.switches[name]);
    await user.reload();
    expect(await user.text(".prompt")).toBe(card);
  });

  it("greys out a switch that another excludes, and says why", async () => {
    const user = await open("?page=modes");
    await user.field("Trail").check();
    const statues = user.page.getByRole("checkbox", { name: "Statues", description: "Not with Trail", disabled: true });
    await statues.press("Space");
    expect(await statues.isChecked()).toBe(false);
    await user.field("Trail").uncheck();
    await user.field("Statues").check();
  });

  it("names both switches of a link that cannot be played", async () => {
    const user = await open("?game=snake&with=shields,flying");
    await eventually(() => user.text()).toContain("“Flying apples” cannot go with “Shields”");
  });

  it("shows the ground that a trail has covered", async () => {
    const user = await open("?game=snake&with=trail&seed=1");
    await user.press("Space");
    await user.ticks(10);
    expect(await user.text(".strip")).toBe("Covered5%");
  });

  it("explains the twists of a match and the arena", async () => {
    const user = await open("?game=rivals&with=keys,dark");
    expect(await user.text(".prompt")).toContain(`Keys ${words.twists.keys}Dark ${words.twists.dark}`);
    await user.visit("?game=arena&with=crates");
    expect(await user.text(".prompt")).toContain(words.twists.crates);
  });
});
