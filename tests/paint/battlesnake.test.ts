import { beforeAll, expect, it, vi } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { loadArt, SnakePainter } from "../../web/paint/snake/painter.ts";

beforeAll(loadArt);

/** The colour of each whole cell that a frame tints, by its place on the screen. */
function tintsOn(width: number, height: number) {
  const hazards = [1, 2, 2, 3, 3, 3].map((x) => ({ x, y: 1 }));
  using game = createSnake({ preset: "battlesnake", width: 19, height: 7, hazards, seed: 1 });
  const tints = {};
  const fillRect = (x, y, ...size) =>
    String(size) === "1,1" && Object.assign(tints, { [`${x},${y}`]: context.fillStyle });
  const context = new Proxy({ fillRect, fillStyle: "" }, { get: (own, name) => own[name] ?? vi.fn() });
  const painter = new SnakePainter(game, { words: {}, preferences: { reducedMotion: true, highContrast: true } });
  painter.render({ context, width, height, density: 1 }, 1, 0);
  painter.dispose();
  return tints;
}

it("tints stacked hazards more strongly, and turns them with the board", () => {
  const [straight, turned] = [tintsOn(800, 400), tintsOn(400, 800)];
  expect(Object.keys(straight)).toEqual(["1,1", "2,1", "3,1"]);
  expect(Object.keys(turned)).toEqual(["5,1", "5,2", "5,3"]);
  const [one, two, three] = Object.values(straight).map((tint) => Number.parseInt(tint.slice(-2), 16));
  expect(one).toBeLessThan(two);
  expect(two).toBeLessThan(three);
});
