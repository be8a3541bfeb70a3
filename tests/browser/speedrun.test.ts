import { expect, it } from "vitest";
import { splitLead, splitTime } from "../../web/app/language/formats.ts";
import { createAutopilot, playReplay } from "../../web/engine/index.ts";
import { misfits } from "./support/inspection.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const LINK = "?game=snake&width=12&height=10";
const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const FIRST_SPLIT = ".split:first-child";

describePage("the speedrun timer", (open) => {
  const turnOn = (user) => user.inSettings(() => user.page.getByLabel("Speedrun timer").check());
  async function restart(user) {
    await user.press("KeyR");
    await user.answer("Restart");
  }
  /** Steers as the autopilot would, which cannot lose on this board. Gives the game time at the end. */
  async function eatTo(user, score) {
    using game = playReplay(await user.page.evaluate(() => ouro.game.replay()));
    using pilot = createAutopilot(game);
    while (game.score < score) {
      const move = pilot.next();
      if (game.tick === 0 || move !== game.snakes[0].direction) await user.press(ARROWS[move]);
      game.step(move);
      await user.ticks(1);
    }
    expect((await user.game()).hash).toBe(game.hash());
    return 130 * game.tick;
  }

  it("is off at first, outlasts a reload, compares the next run, and keeps a replay of the split", async () => {
    const user = await open(LINK);
    expect(await user.page.locator(".speedrun").count()).toBe(0);
    await turnOn(user);
    await eventually(() => user.text("[role=timer]")).toBe("0:00.00");
    const before = await eatTo(user, 3);
    await user.reload();
    await eventually(() => user.text("[role=timer]")).toBe(splitTime(before));
    await user.press("Space");
    const first = await eatTo(user, 25);
    expect(await user.text(`${FIRST_SPLIT}.reached b`)).toBe(splitTime(first));

    await restart(user);
    await eventually(() => user.text(`${FIRST_SPLIT}:not(.reached) b`)).toBe(splitTime(first));
    const second = await eatTo(user, 25);
    expect(await user.page.locator(`${FIRST_SPLIT} small`).allTextContents()).toEqual(
      second === first ? [] : [splitLead(second - first)],
    );

    await user.goTo("?page=records");
    const row = user.page.locator("li", { hasText: "25 apples" });
    expect(await row.locator("b").textContent()).toBe(splitTime(Math.min(first, second)));
    await row.getByRole("button", { name: "Watch" }).click();
    await eventually(() => user.page.url()).toContain("replay");
  });

  it("keeps the lead of a new best through a reload", async () => {
    const user = await open(`${LINK}&seed=1`);
    await turnOn(user);
    // Laps of a small square waste time, so the second run is sure to be the better.
    for (let lap = 0; lap < 20; lap++) {
      for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
        await user.press(key);
        await user.ticks(1);
      }
    }
    const slow = await eatTo(user, 25);
    await restart(user);
    await eventually(() => user.text(`${FIRST_SPLIT}:not(.reached) b`)).toBe(splitTime(slow));
    const lead = splitLead((await eatTo(user, 25)) - slow);
    expect(await user.text(`${FIRST_SPLIT} .ahead`)).toBe(lead);
    await user.reload();
    await eventually(() => user.page.locator(`${FIRST_SPLIT} .ahead`).allTextContents()).toEqual([lead]);
  });

  it("has room on a phone for the times of a long run", async () => {
    const user = await open(LINK, PHONE);
    await turnOn(user);
    await eventually(() => user.text("[role=timer]")).toBe("0:00.00");
    await user.page.evaluate(
      ([time, lead]) => {
        for (const each of document.querySelectorAll("[role=timer], .split b")) each.textContent = time;
        for (const split of document.querySelectorAll(".split")) {
          split.classList.add("reached");
          split.querySelector("b").before(Object.assign(document.createElement("small"), { textContent: lead }));
        }
      },
      [splitTime(2_888_880), splitLead(8880)],
    );
    expect(await misfits(user)).toEqual([]);
  });
});
