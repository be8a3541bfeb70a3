import { expect, it } from "vitest";
import { describePage } from "../support/page.ts";
import { cellColours } from "../support/pixels.ts";
import { eventually } from "../support/player.ts";

describePage("the autopilot on the page", (open) => {
  async function watch(query: string) {
    const player = await open(`?game=autopilot&seed=1&${query}`);
    await eventually(() => player.screen()).toBe("playing");
    await player.frames(0);
    return player;
  }

  it("fills the board at full speed, and sets no record", async () => {
    const player = await watch("width=10&height=8");
    await player.page.getByRole("slider").fill("12");
    await eventually(async () => {
      await player.frames(3);
      return player.screen();
    }).toBe("over");
    expect(await player.game()).toMatchObject({ status: "won", score: 77 });
    expect(await player.stored()).not.toHaveProperty(["ouro.bests"]);
  });

  it("dots the way that it then takes", async () => {
    const player = await watch("preset=classic");
    await player.frames(1);
    const colour = await cellColours(player);
    const { head } = await player.game();
    const around = [-1, 1].flatMap((step) => [
      { x: head.x + step, y: head.y },
      { x: head.x, y: head.y + step },
    ]);
    const dotted = [];
    for (const cell of around) if (Math.min(...(await colour(cell))) > 100) dotted.push(cell);
    await player.page.getByRole("slider").fill("2");
    await player.ticks(1);
    expect(dotted).toEqual([(await player.game()).head]);
  });

  it("gives way to a key, after a moment, and takes the game back on Space", async () => {
    const player = await watch("width=20&height=20");
    await player.frames(1);
    const { tick, safeMoves, direction } = await player.game();
    const turn = safeMoves.find((move) => move !== direction);
    await player.press(`Arrow${turn[0].toUpperCase()}${turn.slice(1)}`);
    await player.pass(500);
    expect(await player.tick()).toBe(tick);
    expect(await player.ticks(3)).toEqual([turn, turn, turn]);
    await player.press("Space");
    await player.pass(5000);
    const { status, score } = await player.game();
    expect(status).toBe("running");
    expect(score).toBeGreaterThan(1);
  });
});
