import { describe, expect, it } from "vitest";
import { createBots, createSnake } from "../../web/engine/index.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";

const preset = "battlesnake";
const column = (x, rows) => Array.from({ length: rows }, (_, y) => ({ x, y }));
const row = (...xs) => xs.map((x) => ({ x, y: 5 }));

/** Plays alone until the first meal, and returns the least health on the way. */
function feed(strength, { health, food, ...options }) {
  const snakes = [{ body: row(2, 1, 0), direction: "right", health }];
  using game = createSnake({ preset, snakes, food: [food], foodSpawnChance: 0, seed: 1, ...options });
  using bots = createBots(game, strength, { seed: 1 });
  let least = health;
  while (game.status === "running" && game.score === 0 && game.tick < 100) {
    least = game.snakes[0].health;
    game.run(bots.moves());
  }
  expect(game.score).toBe(1);
  return least;
}

describe.each(STRENGTHS)("%s under Battlesnake's rules", (strength) => {
  it("makes its first move in any direction", () => {
    for (const [move, food] of Object.entries({ up: [5, 3], right: [7, 5], down: [5, 7], left: [3, 5] })) {
      const snakes = [{ body: row(5), direction: "up", length: 3 }];
      const game = createSnake({ preset, snakes, food: [{ x: food[0], y: food[1] }] });
      expect(createBots(game, strength, { seed: 1 }).move()).toBe(move);
    }
  });

  it("goes round hazards", () => {
    const hazards = [4, 5].flatMap((x) => column(x, 9));
    expect(feed(strength, { health: 100, food: { x: 8, y: 5 }, hazards })).toBeGreaterThan(80);
  });

  it("crosses hazards when its health would not last the way round", () => {
    expect(feed(strength, { health: 12, food: { x: 6, y: 5 }, hazards: column(4, 10), hazardDamage: 5 })).toBe(4);
  });

  it("fetches food from deep among hazards", () => {
    const hazards = [6, 7, 8, 9, 10].flatMap((x) => column(x, 11));
    expect(feed(strength, { health: 100, food: { x: 8, y: 5 }, hazards })).toBe(67);
  });

  it("stays out of hazards while it is healthy and more food may fall", () => {
    const snakes = [{ body: row(2, 1, 0), direction: "right" }];
    const hazards = [6, 7, 8, 9, 10].flatMap((x) => column(x, 11));
    using game = createSnake({ preset, snakes, hazards, food: [{ x: 8, y: 5 }], foodSpawnChance: 1, seed: 1 });
    using bots = createBots(game, strength, { seed: 1 });
    while (game.status === "running" && game.tick < 20) game.run(bots.moves());
    expect(game.snakes[0].health).toBe(80);
  });

  it("leaves hazards when there is no food", () => {
    const snakes = [{ body: row(2, 3, 4), direction: "left" }];
    const hazards = [0, 1, 2, 3, 4].flatMap((x) => column(x, 11));
    const game = createSnake({ preset, snakes, hazards, hazardDamage: 10, food: 0, foodSpawnChance: 0 });
    const bots = createBots(game, strength, { seed: 1 });
    while (game.status === "running" && game.tick < 40) game.run(bots.moves());
    expect(game.snakes[0].health).toBe(30);
  });

  it("takes a safe move whenever there is one, and seldom starves", () => {
    let starved = 0;
    for (let seed = 1; seed <= 6; seed++) {
      using game = createSnake({ preset, snakes: 4, wrap: seed % 2 === 0, hazards: column(0, 11), seed });
      using bots = createBots(game, strength, { seed });
      while (game.status === "running" && game.tick < 150) {
        const moves = game.snakes.map((_, i) => bots.move(i));
        for (const [i, move] of moves.entries()) {
          const safe = game.safeMoves(i);
          if (safe.length > 0) expect(safe).toContain(move);
        }
        game.step(moves);
      }
      starved += game.snakes.filter(({ cause }) => cause === "starved").length;
    }
    expect(starved).toBeLessThan(2);
  });
});
