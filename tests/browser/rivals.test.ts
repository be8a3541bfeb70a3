import { expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

/** The person never steers, so Adder wins. */
const DUEL = "?game=rivals&strength=hard&seed=1";
const heads = ({ page }) => page.evaluate(() => ouro.game.snakes.map(({ head }) => head));
const question = (user) => user.text("dialog.question");
const choice = (user, group, value) => user.page.getByRole("radiogroup", { name: group }).getByLabel(value);

async function loseRound(user) {
  await user.press("Space");
  await user.crash();
  await user.pass(1000);
}

describePage("a match of Rivals", (open) => {
  it("keeps a round's win over a reload, once, and swaps the starts", async () => {
    const user = await open(DUEL);
    const first = await heads(user);
    await loseRound(user);
    const prompts = [];
    user.page.on("dialog", (dialog) => {
      prompts.push(dialog.type());
      void dialog.accept();
    });
    await user.reload();
    await user.reload();
    expect(prompts).toEqual([]);
    expect([await user.screen(), await user.text(".wins")]).toEqual(["ready", "You0Adder1"]);
    expect(await heads(user)).toEqual(first.reverse());
  });

  it("keeps the deciding win over a replay and a reload, and offers a rematch", async () => {
    const user = await open(`${DUEL}&wins=1-2`);
    await loseRound(user);
    await user.click("Replay");
    await user.button("Step back").waitFor();
    expect(await user.text()).toMatch(/Player 1.*Adder|Adder.*Player 1/);
    await user.page.goBack();
    await eventually(() => user.text("#card-title")).toBe("Adder wins the match!");
    await user.reload();
    await user.press("ArrowLeft");
    await user.pass(1000);
    expect([await user.text("#card-title"), await user.tick()]).toEqual(["Adder wins the match!", 0]);
    expect(await user.text(".wins")).toBe("You1Adder3");
    await user.press("Space");
    await eventually(() => user.text(".wins")).toBe("You0Adder0");
  });

  it("asks before R voids a round", async () => {
    const user = await open(`${DUEL}&wins=1-0`);
    await user.press("Space");
    await user.ticks(1);
    await user.press("KeyR");
    expect(await question(user)).toContain("Nobody wins this round");
    await user.answer("Cancel");
    expect([await user.screen(), await user.tick()]).toEqual(["paused", 1]);
    await user.press("KeyR");
    await user.answer("Restart");
    await eventually(() => user.screen()).toBe("ready");
    expect(await user.text(".wins")).toBe("You1Adder0");
  });

  it("keeps the wins through a change of rules, or asks", async () => {
    const user = await open(`${DUEL}&wins=1-0`);
    await loseRound(user);
    await user.click("Settings");
    await user.field("Mode").selectOption("warp");
    await choice(user, "Bots", "2").check();
    await eventually(() => user.text(".wins")).toBe("You1Adder1Boa0");
    expect(await user.text(".game-rule")).toContain("Rivals · Warp");
    await choice(user, "First to", "1").click();
    expect(await question(user)).toContain("These wins are lost: You (1) and Adder (1).");
    await user.answer("Cancel");
    await eventually(() => choice(user, "First to", "3").isChecked()).toBe(true);
    await choice(user, "First to", "1").click();
    await user.answer("Change");
    await eventually(() => user.text(".wins")).toBe("You0Adder0Boa0");
  });

  it("asks before any way out between rounds, and finds the set-up as it was", async () => {
    const user = await open("?page=rivals");
    await choice(user, "Strength", "Hard").check();
    await user.field("Mode").selectOption("feast");
    await user.click("Play");
    await eventually(() => user.screen()).toBe("ready");
    await user.goTo(DUEL);
    await eventually(async () => (await user.game()).seed).toBe(1);
    await loseRound(user);
    for (const leave of [() => user.click("Quit to home"), () => user.press("Escape"), () => user.page.goBack()]) {
      await leave();
      expect(await question(user)).toContain("These wins are lost: Adder (1).");
      await user.answer("Cancel");
      await eventually(() => user.page.url()).toContain("wins=0-1");
      expect(await user.text("#card-title")).toBe("Adder wins the round");
    }
    await user.page.goBack();
    await user.answer("Leave");
    await eventually(() => user.screen()).toBe("ready");
    await user.page.goBack();
    await eventually(() => user.screen()).toBe("page");
    await eventually(() => choice(user, "Strength", "Hard").isChecked()).toBe(true);
    expect(await user.field("Mode").inputValue()).toBe("feast");
  });

  it("resumes a round that was stored with the core's own starts", async () => {
    const game = createSnake({ width: 21, height: 17, sprint: 120, snakes: 2, seed: 4, record: true });
    game.step();
    const link = { game: "rivals", wins: "1-0" };
    const data = { link, title: "Rivals", replay: game.replay(), score: 0, bestBefore: 0, ms: 1, at: 1, open: false };
    const user = await open("", { stored: { "ouro.game.a": JSON.stringify({ version: 1, data }) } });
    expect([await user.screen(), (await user.game()).hash]).toEqual(["paused", game.hash()]);
    await loseRound(user);
    expect(await user.text(".wins")).toBe("You1Adder1");
  });

  it("says what is wrong with a set-up's link", async () => {
    const user = await open("?page=rivals&people=9");
    expect(await user.text(".notice")).toContain("people must be");
  });
});
