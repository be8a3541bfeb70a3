import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { testWithShared } from "../support/shared.ts";

testWithShared("several snakes fare as in the Battlesnake engine, in either order", "several-snakes.jsonl", (path) => {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  expect(lines.length).toBeGreaterThan(600);
  for (const [index, line] of lines.entries()) {
    const turn = JSON.parse(line);
    for (const order of [(list) => list, (list) => list.toReversed()]) {
      const game = createSnake({ ...turn.options, snakes: order(turn.options.snakes) });
      game.step(order(turn.moves).map((move) => move ?? undefined));
      const outcomes = game.snakes.map(({ cause, head, length }) => (cause ? { cause } : { head, length }));
      expect(outcomes, `line ${index + 1}`).toEqual(order(turn.expect));
      game.dispose();
    }
  }
});
