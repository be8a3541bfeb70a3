import { expect, it } from "vitest";
import { Race } from "../../../web/app/snake/showpiece/race.ts";

it.each([2, 4, 10, 64])("laps every cell of a board of side %i, so the snake lives to fill it", async (side) => {
  const race = await Race.prepare(side, 3, 4);
  expect(race.game.tick).toBeLessThanOrEqual(3);
  while (race.game.status === "running") race.run(1000);
  expect(race.game.status).toBe("won");
  expect(race.game.snakes[0].length).toBeGreaterThanOrEqual(side * side);
});

it("laps every cell once on a board whose maze is made in many slices", async () => {
  const cells = 600 * 600;
  const { game } = await Race.prepare(600, cells, 0);
  expect([game.status, game.snakes[0].length]).toEqual(["won", cells]);
  game.dispose();
});
