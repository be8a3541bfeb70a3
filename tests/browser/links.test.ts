import { expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

describePage("links", (open) => {
  it("opens the engine's own game, waits for a key, and plays the same again on R", async () => {
    const user = await open();
    for (const options of [
      ...["standard", "classic", "wide", "box", "neon"].map((preset) => ({ preset, seed: 7 })),
      { preset: "classic", seed: 0, width: 30, height: 12 },
    ]) {
      const expected = { tick: 0, hash: createSnake(options).hash() };
      await user.visit(`?${new URLSearchParams({ game: "snake", ...options })}`);
      await user.pass(300);
      expect(await user.screen()).toBe("ready");
      expect(await user.game()).toMatchObject(expected);
      await user.press("Space");
      await user.ticks(1);
      await user.press("r");
      expect(await user.game()).toMatchObject(expected);
    }
  });

  it("names a bad value on the home screen, as text, and still plays", async () => {
    const user = await open();
    const causes = {
      "game=chess": /chess/,
      "game=snake&preset=constructor": /preset.*constructor/,
      "game=snake&seed=-1": /seed/,
      "game=snake&seed=": /seed/,
      "game=snake&width=1000000000": /width/,
      "game=snake&height=7.5": /height/,
      "game=snake&preset=box&width=2": /width|wall|border/,
      [`game=${MARKUP}`]: /“<img src=x onerror=alert\(1\)>”/,
      [`game=snake&width=${MARKUP}`]: /width.*<img src=x/,
      [`game=snake&preset=${"long".repeat(1000)}`]: /^.{20,300}$/,
    };
    for (const [query, cause] of Object.entries(causes)) {
      await user.visit(`?${query}`);
      expect(await user.screen(), query).toBe("home");
      expect(await user.text("[role=alert]")).toMatch(cause);
      expect(await user.page.locator("img").count()).toBe(0);
    }
    await user.press("Space");
    expect(await user.screen()).toBe("ready");
    expect(await user.page.getByRole("alert").count()).toBe(0);
  });

  it("follows Back and Forward", async () => {
    const user = await open("?page=modes");
    await user.page.getByRole("button", { name: "Wide" }).click();
    expect(new URL(user.page.url()).search).toBe("?game=snake&preset=wide");
    await user.press("Space", "r", "Space");
    await user.ticks(2);
    await user.page.goBack();
    await eventually(() => user.screen()).toBe("page");
    await user.page.goForward();
    await eventually(() => user.screen()).toBe("paused");
    expect(await user.game()).toMatchObject({ width: 26, tick: 2 });
  });
});
