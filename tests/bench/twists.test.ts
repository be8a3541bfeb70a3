import { describe, expect, it } from "vitest";
import { coreBytesInUse, coreContender } from "../../web/bench/core.ts";
import { runJob } from "../../web/bench/runner.ts";
import { EXTENT, steerForMeals, twistOptions } from "../../web/bench/scenarios/twists.ts";
import { createSnake } from "../../web/engine/index.ts";
import { TWISTS } from "../../web/engine/snake/presets.ts";

function countMeals(twist, side) {
  const game = createSnake(twistOptions(twist, side));
  let meals = 0;
  for (let seed = 1; seed <= 3; seed++) {
    game.reset(seed);
    const bots = steerForMeals(game);
    while (game.status === "running" && game.tick < EXTENT.ticks) {
      game.run(bots.moves());
      meals += game.events().filter(({ type }) => type === "ate").length;
    }
    bots.dispose();
  }
  game.dispose();
  return meals;
}

describe.each(TWISTS)("a tick with %s", (twist) => {
  it("has about as many meals on the large board as on the small one", () => {
    const [large, small] = [countMeals(twist, 4096), countMeals(twist, 64)];
    expect(large).toBeGreaterThanOrEqual(20);
    expect(large / small).toBeGreaterThan(0.6);
    expect(small / large).toBeGreaterThan(0.6);
  });

  it("is played beside the small board, and leaves no game behind", async () => {
    const before = coreBytesInUse();
    const { results } = await runJob({ scenario: `twist-${twist}`, size: 4096 }, 10, [coreContender], 0);
    expect(results.map(({ contender }) => contender)).toEqual(["core", "small"]);
    expect(coreBytesInUse()).toBe(before);
  });
});
