import { expect, it } from "vitest";
import { cellColours, measureBoard, nameOf, pixelsIn } from "./support/canvas.ts";
import { describePage } from "./support/page.ts";

/** Inside a square that fills the cell, and outside a circle that does. */
const CORNER = 0.1;
const FLOOR = { x: 9, y: 11 };

describePage("the themes", (open) => {
  async function look(preset: string) {
    const user = await open(`?game=snake&preset=${preset}&seed=7`, { viewport: { width: 1000, height: 800 } });
    await user.press("Space");
    await user.ticks(2);
    const [game, colour] = [await user.game(), await cellColours(user)];
    const name = async (cell, within?: number) => nameOf(await colour(cell, within));
    expect(await name(FLOOR)).toBe("black");
    return { user, ...game, food: game.food[0], colour, name };
  }

  it("paints classic with dark grey lines, a green square snake and red square food", async () => {
    const { head, food, name } = await look("classic");
    expect(await name(FLOOR, 0)).toBe("dark grey");
    expect([await name(head), await name(head, CORNER)]).toEqual(["green", "green"]);
    expect([await name(food), await name(food, CORNER)]).toEqual(["red", "red"]);
  });

  it("paints wide with two greens, a round red apple and a red score at top centre", async () => {
    const { user, body, food, colour, name } = await look("wide");
    expect(await colour(body[0])).toEqual([0, 255, 0]);
    expect(await colour(body[1])).toEqual([45, 180, 0]);
    expect([await name(food), await name(food, CORNER)]).toEqual(["red", "black"]);
    const { board } = await measureBoard(user);
    const top = await pixelsIn(user, board.left + board.width / 2 - 60, board.top, 120, 40);
    expect(top.filter((pixel) => nameOf(pixel) === "red").length).toBeGreaterThan(100);
  });

  it("paints box with red walls, a blue snake and green square food", async () => {
    const { body, food, name } = await look("box");
    expect([await name({ x: 0, y: 0 }), await name({ x: 13, y: 13 })]).toEqual(["red", "red"]);
    expect([await name(body[0]), await name(body[2])]).toEqual(["blue", "blue"]);
    expect([await name(food), await name(food, CORNER)]).toEqual(["green", "green"]);
  });

  it.for(["classic", "box"])("gives the head in %s eyes, which the body has not", async (preset) => {
    const { user, head } = await look(preset);
    const [{ board }, { width }] = [await measureBoard(user), await user.game()];
    const cell = board.width / width;
    const pixels = await pixelsIn(
      user,
      board.left + head.x * cell + 2,
      board.top + head.y * cell + 2,
      cell - 3,
      cell - 3,
    );
    const eyes = pixels.filter((pixel) => pixel.join() === (preset === "box" ? "255,255,255" : "0,0,0"));
    expect(eyes.length / pixels.length).toBeGreaterThan(0.05);
  });

  it("shows one solid snake while the autopilot is too fast to follow", async () => {
    const user = await open("?game=autopilot&preset=classic&seed=7");
    await user.page.locator(".speed-panel input").fill("6");
    await user.frames(20);
    const { board } = await measureBoard(user);
    const greens = await user.page.evaluate(({ left, top, width, height }) => {
      const { data } = document.querySelector("canvas").getContext("2d").getImageData(left, top, width, height);
      const isGreen = (i) => i % 4 === 1 && data[i] > 0 && data[i - 1] === 0;
      return Array.from(data).filter((_, i) => isGreen(i));
    }, board);
    expect(greens.filter((green) => green === 0xd0).length / greens.length).toBeGreaterThan(0.9);
  });

  it("paints neon with its gradient, round food, and a blue head that turns red at death", async () => {
    const { user, body, food, colour, name } = await look("neon");
    expect(await name(FLOOR, 0)).not.toBe("black");
    expect(await colour({ x: 0, y: 0 })).toEqual([212, 242, 231]);
    expect(await colour(food)).toEqual([0, 255, 127]);
    expect(await name(food, CORNER)).toBe("black");
    expect(await name(body[0])).toBe("blue");
    expect(await colour(body[1])).toEqual([102, 204, 255]);
    expect(await colour(body[3])).toEqual([96, 196, 245]);
    await user.crash();
    expect(await name((await user.game()).head)).toBe("red");
  });
});
