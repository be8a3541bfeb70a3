import { expect, it } from "vitest";
import { DemoDriver } from "../../web/player/snake/demo.ts";

const watcher = { beforeTick() {}, afterTick() {}, jump() {} };

it.for([1, 2, 3, 4, 5])("the home screen's snake fills its board from seed %i", (seed) => {
  const driver = new DemoDriver(() => false);
  const { game } = driver;
  game.reset(seed);
  while (game.status === "running" && game.tick < 10_000) driver.advance(100, watcher);
  expect(game.status).toBe("won");
  driver.dispose();
});
