import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createAutopilot, createSnake, parseLevel } from "../../../web/engine/index.ts";
import { notWon, play, range } from "./play.ts";

const SIZES = range(2, 8).flatMap((width) => range(2, 8).map((height) => ({ width, height })));
const EVEN_SIZES = SIZES.filter(({ width, height }) => (width * height) % 2 === 0);

/** Plays on, and counts the ticks in which the score fell. */
function poisonsEaten(game, ticks) {
  const pilot = createAutopilot(game);
  let poisons = 0;
  while (game.status === "running" && game.tick < ticks) {
    const { score } = game;
    game.step(pilot.next());
    if (game.score < score) poisons++;
  }
  return poisons;
}

describe("on an open board it wins", () => {
  test("10,000 small games, of every shape", () => {
    const games = range(0, 9_999).map((seed) => ({ ...SIZES[seed % SIZES.length], seed }));
    expect(notWon(games)).toEqual([]);
  });

  test.each(["standard", "classic", "wide", "box", "neon"])("%s", (preset) => {
    expect(play({ preset }).status).toBe("won");
  });

  test.each(["standard", "classic", "wide", "box", "neon"])("from %s's start on any even board", (preset) => {
    const ring = preset === "box" || preset === "neon" ? 2 : 0;
    const games = EVEN_SIZES.flatMap(({ width, height }, seed) =>
      [{}, { wrap: true }, { food: 3 }].map((rules) => ({
        preset,
        width: width + ring,
        height: height + ring,
        seed,
        ...rules,
      })),
    );
    expect(notWon(games)).toEqual([]);
  });

  test.each(["standard", "wide", "box", "neon"])("from %s's start on a narrow floor, with much food", (preset) => {
    const ring = preset === "box" || preset === "neon" ? 2 : 0;
    const narrow = EVEN_SIZES.filter(({ width, height }) => Math.min(width, height) <= 4);
    const games = narrow.flatMap(({ width, height }) =>
      range(0, 23).map((seed) => ({
        preset,
        width: width + ring,
        height: height + ring,
        seed,
        food: [3, 6, 64][seed % 3],
      })),
    );
    expect(notWon(games)).toEqual([]);
  });

  test("with food on every cell, and from a coil of any length on any cell", () => {
    const games = EVEN_SIZES.flatMap((size, seed) => {
      const cells = size.width * size.height;
      const body = [{ x: seed % size.width, y: (seed >> 1) % size.height }];
      return [
        { ...size, seed, food: cells },
        ...["up", "right", "down", "left"].flatMap((direction) =>
          [cells >> 1, cells - 1].map((length) => ({ ...size, seed, snakes: [{ body, direction, length }] })),
        ),
      ];
    });
    expect(notWon(games)).toEqual([]);
  });

  test("long corridors two cells wide", () => {
    expect(
      notWon([
        { width: 2, height: 201 },
        { width: 200, height: 2 },
      ]),
    ).toEqual([]);
  });

  test("the standard board, whose sides are both odd", () => {
    expect(notWon(range(1, 20).map((seed) => ({ preset: "standard", seed, food: 1 + (seed % 3) })))).toEqual([]);
  });

  test("30×30 in far fewer than 45,000 steps", () => {
    const games = range(1, 4).map((seed) => play({ width: 30, height: 30, seed }));
    expect(games.map(({ status }) => status)).toEqual(["won", "won", "won", "won"]);
    expect(games.reduce((sum, { tick }) => sum + tick, 0) / games.length).toBeLessThan(40_000);
  });

  test.each([
    { width: 156, height: 156, food: 10 },
    { width: 157, height: 155, food: 40 },
    { width: 158, height: 157, food: 40, preset: "box" },
  ])("%o, too large to search", (options) => {
    expect(play(options, 100_000_000).status).toBe("won");
  });
});

describe("elsewhere", () => {
  const folder = new URL("../../../web/app/snake/campaign/levels/", import.meta.url);

  test.each(readdirSync(folder))("it reaches the goal of %s", (file) => {
    expect(play({ level: parseLevel(readFileSync(new URL(file, folder), "utf8")) }, 5_000).status).toBe("won");
  });

  test.each([
    ["feast", 250],
    ["rockery", 200],
    ["warp", 200],
    ["mason", 60],
    ["chaos", 60],
  ])("in %s it grows to at least %i", (mode, length) => {
    expect(play({ preset: "standard", mode }, 10_000).length).toBeGreaterThanOrEqual(length);
  });

  test("it leaves a food in a dead end until it starves, and then ends the game", () => {
    const level = parseLevel("#######\n#>....#\n#.....#\n###.###\n###.###\n#######");
    const { status, tick } = play({ level, food: [{ x: 3, y: 4 }] });
    expect(status).toBe("over");
    expect(tick).toBeGreaterThan(300);
  });

  test("with no food it stays alive", () => {
    for (const rules of [{}, { obstacles: true }, { width: 500, height: 500 }]) {
      expect(play({ preset: "standard", food: 0, ...rules }, 3_000)).toMatchObject({ status: "running", tick: 3_000 });
    }
  });

  test.each([
    [{ mode: "mason", seed: 2 }, 6_000, 50],
    [{ obstacles: true, seed: 2 }, 20_000, 150],
    [{ mode: "warp" }, 3_000, 100],
    [{ width: 513, height: 512, obstacles: true }, 4_000, 6],
    [{ width: 513, height: 512, mode: "mason" }, 4_000, 6],
  ])("on a large board with %o it keeps eating for %i ticks", (rules, ticks, least) => {
    const { status, length } = play({ preset: "standard", width: 156, height: 156, ...rules }, ticks);
    expect(status).toBe("running");
    expect(length).toBeGreaterThan(least);
  });

  test.each([154, 512, 513])("it eats no poison in feast on a board %i cells square", (side) => {
    const game = createSnake({ mode: "feast", width: side, height: side, seed: 1 });
    expect(poisonsEaten(game, 1_500)).toBe(0);
    expect(game.status).toBe("running");
    expect(game.snakes[0].length).toBeGreaterThan(30);
  });

  test("among poisons it fills the board, and in most games eats none", () => {
    const games = range(1, 24).map((seed) => createSnake({ specials: ["poison"], seed }));
    expect(games.filter((game) => poisonsEaten(game, 30_000) > 0).length).toBeLessThan(9);
    expect(games.filter(({ status }) => status !== "won")).toHaveLength(0);
  });

  test("it fills the board in spite of foods that shrink it", () => {
    const games = range(1, 4).map((seed) => ({ preset: "standard", specials: ["shrink"], seed }));
    expect(notWon(games, 20_000)).toEqual([]);
  });

  test.each([{}, { wrap: true }])("under Battlesnake's rules it keeps fed: %#", (rules) => {
    for (const seed of range(1, 5)) {
      const { status, length } = play({ preset: "battlesnake", snakes: 1, seed, ...rules }, 150);
      expect(status).toBe("running");
      expect(length).toBeGreaterThan(10);
    }
  });

  test("each of three rivals is steered to food, and most games last", () => {
    const games = range(1, 10).map((seed) => {
      const game = createSnake({ snakes: 3, width: 24, height: 24, food: 3, seed });
      const pilots = range(0, 2).map((snake) => createAutopilot(game, { snake }));
      while (game.status === "running" && game.tick < 150) game.step(pilots.map((pilot) => pilot.next()));
      return game;
    });
    expect(games.filter(({ status }) => status === "running").length).toBeGreaterThanOrEqual(8);
    for (const index of range(0, 2)) {
      expect(games.reduce((sum, { snakes }) => sum + snakes[index].score, 0)).toBeGreaterThan(40);
    }
  });
});
