import { expect, test } from "vitest";
import { Button, createShooter } from "../../../web/engine/index.ts";
import { fly, IDLE } from "./flights.ts";

const untilOffer = (game) => fly(game, ({ act }) => act === "continue", IDLE);
const offered = (options) => untilOffer(createShooter({ seed: 1, ...options }));

function answer(game, button) {
  game.run(new Uint8Array(60));
  game.step(button);
}

test("a continue goes on in the same place, with new lives and no score", () => {
  const game = offered({ stage: 3 });
  const { continues, score, scroll } = game;
  const enemies = game.enemies();
  expect(score).toBeGreaterThan(0);
  answer(game, Button.fire);
  expect(game).toMatchObject({ act: "waves", stage: 3, scroll, score: 0, highScore: score, continues: continues - 1 });
  expect(game.player).toMatchObject({ lives: 3, weapon: 3 });
  expect(game.enemies()).toEqual(enemies);
});

test("bomb gives up", () => {
  const game = offered();
  answer(game, Button.bomb);
  expect(game.status).toBe("over");
});

test("the offer runs out after ten seconds", () => {
  const game = offered();
  expect(game.run(new Uint8Array(1000))).toBe(600);
  expect(game.status).toBe("over");
});

test.each([
  ["easy", 5],
  ["normal", 3],
  ["hard", 2],
])("%s has %i continues, and then the game is over", (difficulty, continues) => {
  const game = offered({ difficulty });
  let taken = 0;
  for (; game.status === "running"; taken++) {
    answer(game, Button.fire);
    untilOffer(game);
  }
  expect([taken, game.continues, game.status]).toEqual([continues, 0, "over"]);
});

test("endless offers none", () => {
  expect(offered({ mode: "endless" }).status).toBe("over");
});
