import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fromBattlesnake, toBattlesnake } from "../../../web/engine/battlesnake/index.ts";
import { testWithShared } from "../../support/shared.ts";

const CAUSES = {
  wall: "wall-collision",
  self: "snake-self-collision",
  snake: "snake-collision",
  "head-on": "head-collision",
  starved: "out-of-health",
};
const sorted = (points) => points.toSorted((a, b) => a.x - b.x || a.y - b.y);

testWithShared("each turn ends as in the official engine", "battlesnake-turns.jsonl", (path) => {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  expect(lines).toHaveLength(483);
  for (const [index, line] of lines.entries()) {
    const { state, moves, expect: outcome } = JSON.parse(line);
    const game = fromBattlesnake(state);
    game.step(moves);
    const { board } = toBattlesnake(game, 0);
    const dead = game.snakes.flatMap(({ cause }, i) => (cause ? [[state.board.snakes[i].id, CAUSES[cause]]] : []));
    expect(
      {
        eliminated: Object.fromEntries(dead),
        food: sorted(board.food),
        snakes: board.snakes.map(({ id, health, body }) => ({ id, health, body })),
      },
      `line ${index + 1}`,
    ).toEqual({ ...outcome, food: sorted(outcome.food) });
    game.dispose();
  }
});
