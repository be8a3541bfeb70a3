import { expect, test } from "vitest";
import { Button, createShooter } from "../../../web/engine/index.ts";
import { fly, IDLE, mean, seeds } from "./flights.ts";

const endless = (options) => createShooter({ mode: "endless", seed: 1, practice: true, ...options });

test("each stage of eight waves ends in a boss, and the scenery comes round again", () => {
  const fights = new Set();
  fly(endless(), (game) => game.boss && fights.add(`${game.wave} ${game.stage} ${game.boss.name}`).size === 6);
  expect([...fights].join(", ")).toBe(
    "8 1 albatross, 16 2 scorpion, 24 3 halo, 32 4 leviathan, 40 5 ouroboros, 48 1 albatross",
  );
});

test("later waves bring more enemies, and more and faster bullets", () => {
  const game = endless();
  const thirds = seeds(3).map(() => ({ enemies: [], bullets: [], speeds: [] }));
  while (game.run(new Uint8Array(60)) && game.wave < 72) {
    if (game.act !== "waves") continue;
    const third = thirds[Math.floor(game.wave / 24)];
    third.enemies.push(game.enemies().length);
    third.bullets.push(game.bullets().length);
    third.speeds.push(...game.bullets().map(({ dx, dy }) => Math.hypot(dx, dy)));
  }
  for (const measure of ["enemies", "bullets", "speeds"]) {
    const [early, middle, late] = thirds.map((third) => mean(third[measure]));
    expect(middle, measure).toBeGreaterThan(early * 1.1);
    expect(late, measure).toBeGreaterThan(middle * 1.1);
  }
});

test("two hours in, the waves still come and every number is sound", () => {
  const game = endless({ difficulty: "hard" });
  const minute = new Uint8Array(3600).fill(Button.fire);
  for (let minutes = 0; minutes < 120; minutes++) {
    const { score } = game;
    game.run(minute);
    expect(game.score).toBeGreaterThanOrEqual(score);
    expect(game.enemies().filter(({ health }) => !(health > 0 && health <= 1))).toEqual([]);
    expect(game.bullets().filter(({ dx, dy }) => Math.hypot(dx, dy) > 12)).toEqual([]);
  }
  expect(game.wave).toBeGreaterThan(300);
});

test("the seed decides the waves", () => {
  const wavesOf = (seed) => {
    const game = fly(endless({ seed }), ({ wave }) => wave === 5, IDLE);
    return JSON.stringify(game.enemies().map(({ kind, x }) => [kind, x]));
  };
  expect(new Set(seeds(8).map(wavesOf)).size).toBe(8);
  expect(wavesOf(3)).toBe(wavesOf(3));
});

test("the pilot falls in the end", () => {
  const game = fly(endless({ practice: false }));
  expect(game.status).toBe("over");
  expect(game.wave).toBeGreaterThan(8);
});
