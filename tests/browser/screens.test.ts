import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

describePage("the screens", (open) => {
  it("plays in real time, from home to game over", async () => {
    const user = await open("", { realTime: true });
    await user.press("Space", "ArrowUp");
    await eventually(() => user.screen()).toBe("over");
    expect(await user.game()).toMatchObject({ tick: 8, head: { x: 4, y: 0 } });
    // Only here is the card animated, and so hidden at first.
    await user.page.locator(".card:focus").waitFor();
    await user.click("No");
    expect(await user.screen()).toBe("home");
  });

  it("leads from home through ready, playing, paused and over, by keys alone", async () => {
    const user = await open();
    expect(await user.screen()).toBe("home");
    await user.press("Space");
    await user.pass(500);
    expect(await user.screen()).toBe("ready");
    expect(await user.game()).toMatchObject({ width: 17, height: 15, tickMs: 130, tick: 0 });
    expect(await user.page.getByText("Press Space to start").isVisible()).toBe(true);

    await user.press("Space");
    await user.eat();
    expect(await user.screen()).toBe("playing");
    expect(await user.text(".scores")).toBe("Score1Best1");

    await user.press("p");
    expect(await user.screen()).toBe("paused");
    expect(await user.text(".card")).toMatch(/Paused.*Score 1/);

    await user.press("p");
    await user.crash();
    expect(await user.screen()).toBe("over");
    const { score } = await user.game();
    expect(await user.text(".card")).toMatch(new RegExp(`Game over.*hit the wall.*Score ${score}.*Play again\\?`));

    await user.press("Space");
    expect(await user.screen()).toBe("ready");
    expect(await user.text(".scores")).toBe(`Score0Best${score}`);
  });

  it("starts in the very next frame, on Space or any direction", async () => {
    const user = await open(STANDARD);
    const heads = { Space: [5, 7], ArrowUp: [4, 6], s: [4, 8], ArrowRight: [5, 7], ArrowLeft: [5, 7] };
    for (const [key, [x, y]] of Object.entries(heads)) {
      await user.press("r", key);
      await user.frames(1, 4);
      expect(await user.game(), key).toMatchObject({ status: "running", tick: 1, head: { x, y } });
    }
  });

  it("is not ended by the key that starts it", async () => {
    const user = await open("?game=snake&preset=wide");
    await user.press("ArrowUp");
    expect(await user.ticks(2)).toEqual(["right", "right"]);
  });

  it("takes yes and no for an answer, by key or button", async () => {
    const user = await open("?game=snake&preset=wide");
    const answers = { y: "ready", Enter: "ready", r: "ready", Yes: "ready", n: "home", Escape: "home", No: "home" };
    for (const [answer, screen] of Object.entries(answers)) {
      if ((await user.screen()) === "home") await user.press("Space");
      await user.press("ArrowUp");
      await user.crash();
      await user.press("ArrowDown", "Escape");
      expect(await user.screen(), "keys that were meant for the game").toBe("over");
      await user.pass(700);
      await (answer === "Yes" || answer === "No" ? user.click(answer) : user.press(answer));
      expect(await user.screen(), answer).toBe(screen);
    }
  });

  it("names a bite as the cause, and a full board as a win", async () => {
    const user = await open("?game=snake&preset=wide&seed=1");
    await user.press("ArrowDown", "ArrowRight", "ArrowUp");
    await user.ticks(1);
    await user.press("ArrowLeft");
    await user.crash();
    expect(await user.text(".card")).toContain("You bit yourself.");

    await user.visit(`${STANDARD}&width=2&height=2`);
    for (const key of "dwasdwas") {
      await user.press(key);
      await user.ticks(1);
    }
    expect(await user.text(".card")).toMatch(/You won!.*filled the whole board/);
  });

  it("has Start, Pause, Resume and Quit to home in its menu", async () => {
    const user = await open(STANDARD);
    const steps = { Start: "playing", Pause: "paused", Resume: "playing", "Quit to home": "home" };
    for (const [button, screen] of Object.entries(steps)) {
      await user.click(button);
      expect(await user.screen()).toBe(screen);
    }
    expect(await user.page.evaluate(() => ouro.game)).toBeUndefined();
  });

  it("shows the other presets as pictures that open them", async () => {
    const user = await open();
    for (const [name, width] of Object.entries({ Classic: 20, Wide: 26, Box: 14, Neon: 40 })) {
      await user.page.getByRole("button", { name: "Modes" }).click();
      const tile = user.page.locator(".tile").and(user.page.getByRole("button", { name }));
      const colours = () =>
        tile.locator("canvas").evaluate((canvas) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return new Set(new Uint32Array(data.buffer)).size;
        });
      await eventually(colours).toBeGreaterThan(3);
      await tile.click();
      expect(await user.game()).toMatchObject({ width, tick: 0 });
      await user.press("Escape");
    }
  });

  it("starts box again half a second after a death, without asking", async () => {
    const user = await open("?game=snake&preset=box");
    await user.press("ArrowLeft");
    await user.crash();
    await user.pass(450);
    expect(await user.screen()).toBe("over");
    expect(await user.text()).not.toContain("Play again?");
    await user.pass(50);
    expect(await user.screen()).toBe("playing");
    await user.ticks(1);
    expect(await user.game()).toMatchObject({ tick: 1, head: { x: 2, y: 3 } });
  });

  it("holds box's next game back if the player pauses or leaves between two", async () => {
    const user = await open("?game=snake&preset=box");
    for (const stop of [() => user.lookAway(), () => user.press("p"), () => user.press("Escape")]) {
      await user.press("ArrowLeft");
      await user.crash();
      await stop();
      await user.pass(1000);
      expect(await user.screen()).toBe("ready");
    }
  });
});
