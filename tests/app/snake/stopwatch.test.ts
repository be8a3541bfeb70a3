import { expect, it } from "vitest";
import { inSlices } from "../../../web/app/slices.ts";
import { Stopwatch, timeReplay } from "../../../web/app/snake/speedrun/stopwatch.ts";
import { createAutopilot, createSnake } from "../../../web/engine/index.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";

it.for([
  ["a steady game", { width: 12, height: 10 }],
  ["one that speeds up", { preset: "neon", width: 14, height: 12 }],
])("takes every split of %s in game time, live and from its replay alike", async ([, options]) => {
  const game = createSnake({ ...options, seed: 1, record: true });
  const [pilot, stopwatch, expected] = [createAutopilot(game), new Stopwatch(game), new Map()];
  for (let ms = 0; game.status === "running"; stopwatch.afterTick(game)) {
    ms += game.tickMs;
    game.step(pilot.next());
    if ([25, 50, 100].includes(game.score) && !expected.has(game.score)) expected.set(game.score, ms);
    if (game.status === "won") expected.set("all", ms);
  }
  expect([...expected.keys()]).toEqual([25, 50, 100, "all"]);
  expect(stopwatch.splits).toEqual(expected);
  expect((await inSlices(timeReplay(readReplay(game.replay())))).splits).toEqual(expected);
});

it("counts apples, and not points or other foods", () => {
  const food = Array.from({ length: 30 }, (_, i) => ({ x: 3 + i, y: 1, kind: i < 5 ? "gold" : "apple" }));
  const snakes = [{ body: [{ x: 2, y: 1 }], direction: "right" }];
  const game = createSnake({ width: 40, height: 3, tickMs: 100, food, snakes });
  const stopwatch = new Stopwatch(game);
  while (game.tick < 30) {
    game.step();
    stopwatch.afterTick(game);
  }
  expect([...stopwatch.splits]).toEqual([[25, 3000]]);
});
