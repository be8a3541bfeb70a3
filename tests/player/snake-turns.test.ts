import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { SnakeDriver, TurnQueue } from "../../web/player/snake/local.ts";

const CLOCKWISE = ["up", "right", "down", "left"];

function taken(presses: string) {
  const queue = new TurnQueue();
  for (const direction of presses.split(" ")) queue.add(direction, "right");
  return Array.from({ length: 5 }, () => queue.take() ?? "-").join(" ");
}

describe("TurnQueue", () => {
  it("gives up to three turns back in order", () => {
    expect(taken("up left down right up")).toBe("up left down - -");
  });

  it("drops what goes along or against the heading that the snake will have", () => {
    expect(taken("right left up up down left")).toBe("up left - - -");
  });

  it("gives only quarter turns, however presses and ticks are mixed", () => {
    const property = fc.property(fc.array(fc.constantFrom(...CLOCKWISE, "tick"), { minLength: 30 }), (events) => {
      const queue = new TurnQueue();
      let heading = "right";
      for (const event of events) {
        if (event !== "tick") queue.add(event, heading);
        else if (queue.next) {
          expect(Math.abs(CLOCKWISE.indexOf(queue.next) - CLOCKWISE.indexOf(heading)) % 2).toBe(1);
          heading = queue.take();
        }
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

it("a person may steer a snake other than the first", () => {
  const snakes = [2, 6].map((y) => ({ body: [3, 2, 1].map((x) => ({ x, y })), direction: "right" }));
  const driver = new SnakeDriver(createSnake({ snakes, seed: 1 }), { first: 1 });
  expect(driver.command(0, { type: "turn", direction: "down" })).toBe(true);
  expect([0, 1].map((snake) => driver.queuedTurn(snake))).toEqual([undefined, "down"]);
  while (driver.game.tick === 0) driver.advance(16, { beforeTick() {}, afterTick() {} });
  expect(driver.game.snakes.map(({ direction }) => direction)).toEqual(["right", "down"]);
  driver.dispose();
});
