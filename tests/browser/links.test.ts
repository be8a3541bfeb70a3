import { expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { describePage } from "../support/page.ts";
import { eventually } from "../support/player.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

describePage("links", (open) => {
  it("opens the engine's own game, waits for a key, and plays the same again on R", async () => {
    const player = await open();
    for (const options of [
      ...["standard", "classic", "wide", "box", "neon"].map((preset) => ({ preset, seed: 7 })),
      { preset: "classic", seed: 0, width: 30, height: 12 },
    ]) {
      const expected = { tick: 0, hash: createSnake(options).hash() };
      await player.visit(`?${new URLSearchParams({ game: "snake", ...options })}`);
      await player.pass(300);
      expect(await player.screen()).toBe("ready");
      expect(await player.game()).toMatchObject(expected);
      await player.press("Space");
      await player.ticks(1);
      await player.press("r");
      expect(await player.game()).toMatchObject(expected);
    }
  });

  it("names a bad value on the home screen, as text, and still plays", async () => {
    const player = await open();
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
      await player.visit(`?${query}`);
      expect(await player.screen(), query).toBe("home");
      expect(await player.text("[role=alert]")).toMatch(cause);
      expect(await player.page.locator("img").count()).toBe(0);
    }
    await player.press("Space");
    expect(await player.screen()).toBe("ready");
    expect(await player.page.getByRole("alert").count()).toBe(0);
  });

  it("follows Back and Forward", async () => {
    const player = await open("?page=modes");
    await player.page.getByRole("button", { name: "Wide" }).click();
    expect(new URL(player.page.url()).search).toBe("?game=snake&preset=wide");
    await player.press("Space", "r", "Space");
    await player.ticks(2);
    await player.page.goBack();
    await eventually(() => player.screen()).toBe("page");
    await player.page.goForward();
    await eventually(() => player.screen()).toBe("paused");
    expect(await player.game()).toMatchObject({ width: 26, tick: 2 });
  });
});
