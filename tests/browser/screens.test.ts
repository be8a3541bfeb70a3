import { expect, it } from "vitest";
import { describePage, STANDARD } from "../support/page.ts";
import { eventually } from "../support/player.ts";

describePage("the screens", (open) => {
  it("plays in real time, from home to game over", async () => {
    const player = await open("", { realTime: true });
    await player.press("Space", "ArrowUp");
    await eventually(() => player.screen()).toBe("over");
    expect(await player.game()).toMatchObject({ tick: 8, head: { x: 4, y: 0 } });
    await player.click("No");
    expect(await player.screen()).toBe("home");
  });

  it("leads from home through ready, playing, paused and over, by keys alone", async () => {
    const player = await open();
    expect(await player.screen()).toBe("home");
    await player.press("Space");
    await player.pass(500);
    expect(await player.screen()).toBe("ready");
    expect(await player.game()).toMatchObject({ width: 17, height: 15, tickMs: 130, tick: 0 });
    expect(await player.page.getByText("Press Space to start").isVisible()).toBe(true);

    await player.press("Space");
    await player.eat();
    expect(await player.screen()).toBe("playing");
    expect(await player.text(".scores")).toBe("Score1Best1");

    await player.press("p");
    expect(await player.screen()).toBe("paused");
    expect(await player.text(".card")).toMatch(/Paused.*Score 1/);

    await player.press("p");
    await player.crash();
    expect(await player.screen()).toBe("over");
    const { score } = await player.game();
    expect(await player.text(".card")).toMatch(new RegExp(`Game over.*hit the wall.*Score ${score}.*Play again\\?`));

    await player.press("Space");
    expect(await player.screen()).toBe("ready");
    expect(await player.text(".scores")).toBe(`Score0Best${score}`);
  });

  it("starts in the very next frame, on Space or any direction", async () => {
    const player = await open(STANDARD);
    const heads = { Space: [5, 7], ArrowUp: [4, 6], s: [4, 8], ArrowRight: [5, 7], ArrowLeft: [5, 7] };
    for (const [key, [x, y]] of Object.entries(heads)) {
      await player.press("r", key);
      await player.frames(1, 4);
      expect(await player.game(), key).toMatchObject({ status: "running", tick: 1, head: { x, y } });
    }
  });

  it("is not ended by the key that starts it", async () => {
    const player = await open("?game=snake&preset=wide");
    await player.press("ArrowUp");
    expect(await player.ticks(2)).toEqual(["right", "right"]);
  });

  it("takes yes and no for an answer, by key or button", async () => {
    const player = await open("?game=snake&preset=wide");
    const answers = { y: "ready", Enter: "ready", r: "ready", Yes: "ready", n: "home", Escape: "home", No: "home" };
    for (const [answer, screen] of Object.entries(answers)) {
      if ((await player.screen()) === "home") await player.press("Space");
      await player.press("ArrowUp");
      await player.crash();
      await player.press("ArrowDown", "Escape");
      expect(await player.screen(), "keys that were meant for the game").toBe("over");
      await player.pass(700);
      await (answer === "Yes" || answer === "No" ? player.click(answer) : player.press(answer));
      expect(await player.screen(), answer).toBe(screen);
    }
  });

  it("names a bite as the cause, and a full board as a win", async () => {
    const player = await open("?game=snake&preset=wide&seed=1");
    await player.press("ArrowDown", "ArrowRight", "ArrowUp");
    await player.ticks(1);
    await player.press("ArrowLeft");
    await player.crash();
    expect(await player.text(".card")).toContain("You bit yourself.");

    await player.visit(`${STANDARD}&width=2&height=2`);
    for (const key of "dwasdwas") {
      await player.press(key);
      await player.ticks(1);
    }
    expect(await player.text(".card")).toMatch(/You won!.*filled the whole board/);
  });

  it("has Start, Pause, Resume and Quit to home in its menu", async () => {
    const player = await open(STANDARD);
    const steps = { Start: "playing", Pause: "paused", Resume: "playing", "Quit to home": "home" };
    for (const [button, screen] of Object.entries(steps)) {
      await player.click(button);
      expect(await player.screen()).toBe(screen);
    }
    expect(await player.page.evaluate(() => ouro.game)).toBeUndefined();
  });

  it("shows the other presets as pictures that open them", async () => {
    const player = await open();
    for (const [name, width] of Object.entries({ Classic: 20, Wide: 26, Box: 14, Neon: 40 })) {
      await player.page.getByRole("button", { name: "Modes" }).click();
      const tile = player.page.getByRole("button", { name });
      const colours = () =>
        tile.locator("canvas").evaluate((canvas) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return new Set(new Uint32Array(data.buffer)).size;
        });
      await eventually(colours).toBeGreaterThan(3);
      await tile.click();
      expect(await player.game()).toMatchObject({ width, tick: 0 });
      await player.press("Escape");
    }
  });

  it("starts box again half a second after a death, without asking", async () => {
    const player = await open("?game=snake&preset=box");
    await player.press("ArrowLeft");
    await player.crash();
    await player.pass(450);
    expect(await player.screen()).toBe("over");
    expect(await player.text()).not.toContain("Play again?");
    await player.pass(50);
    expect(await player.screen()).toBe("playing");
    await player.ticks(1);
    expect(await player.game()).toMatchObject({ tick: 1, head: { x: 2, y: 3 } });
  });

  it("holds box's next game back if the player pauses or leaves between two", async () => {
    const player = await open("?game=snake&preset=box");
    for (const stop of [() => player.lookAway(), () => player.press("p"), () => player.press("Escape")]) {
      await player.press("ArrowLeft");
      await player.crash();
      await stop();
      await player.pass(1000);
      expect(await player.screen()).toBe("ready");
    }
  });
});
