import { expect, it } from "vitest";
import { cellColours } from "./support/canvas.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

describePage("the autopilot on the page", (open) => {
  async function watch(query: string) {
    const user = await open(`?game=autopilot&seed=1&${query}`);
    await eventually(() => user.screen()).toBe("playing");
    await user.frames(0);
    return user;
  }

  it("fills the board at full speed, and sets no record", async () => {
    const user = await watch("width=10&height=8");
    await user.page.getByRole("slider").fill("12");
    await eventually(async () => {
      await user.frames(3);
      return user.screen();
    }).toBe("over");
    expect(await user.game()).toMatchObject({ status: "won", score: 77 });
    expect(await user.stored()).not.toHaveProperty(["ouro.bests"]);
    await user.pass(700);
    await user.press("Space");
    await user.pass(2000);
    expect(await user.screen(), "played again slowly enough to watch").toBe("playing");
  });

  it("goes on steering through Space, and through arrows on its slider", async () => {
    const user = await watch("width=20&height=20");
    await user.press("Space");
    expect(await user.screen()).toBe("paused");
    await user.press("Space");
    await user.page.getByRole("slider").focus();
    await user.press("ArrowRight");
    await user.frames(1);
    expect(await user.text(".speed-panel")).toMatch(/4×.*Take over/);
  });

  it("dots the way that it then takes", async () => {
    const user = await watch("preset=classic");
    await user.frames(1);
    const colour = await cellColours(user);
    const { head } = await user.game();
    const around = [-1, 1].flatMap((step) => [
      { x: head.x + step, y: head.y },
      { x: head.x, y: head.y + step },
    ]);
    const dotted = [];
    for (const cell of around) if (Math.min(...(await colour(cell))) > 100) dotted.push(cell);
    await user.page.getByRole("slider").fill("2");
    await user.ticks(1);
    expect(dotted).toEqual([(await user.game()).head]);
  });

  it("gives way to a key, after a moment, and takes the game back on Space", async () => {
    const user = await watch("width=20&height=20");
    await user.frames(1);
    const { tick, safeMoves, direction } = await user.game();
    const turn = safeMoves.find((move) => move !== direction);
    await user.press(`Arrow${turn[0].toUpperCase()}${turn.slice(1)}`);
    await user.pass(500);
    expect(await user.tick()).toBe(tick);
    expect(await user.ticks(3)).toEqual([turn, turn, turn]);
    await user.press("Space");
    await user.pass(5000);
    const { status, score } = await user.game();
    expect(status).toBe("running");
    expect(score).toBeGreaterThan(1);
  });
});
