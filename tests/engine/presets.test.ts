import { describe, expect, test } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { cellsOf, ringOfWalls } from "../support/model/rules.ts";
import { expectPicture, movesOf } from "../support/pictures.ts";
import { chiSquareScore } from "../support/statistics.ts";

const PRESETS = ["standard", "classic", "wide", "box", "neon"] as const;
const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const BOX_MAP = `
  ==============
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  =            =
  ==============`;

const wallsOf = (game) => cellsOf(game.width, game.height).filter(({ x, y }) => game.cell(x, y) === "wall");
const bodyOf = (game) =>
  game.snakes[0]
    .body()
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");

function roomAhead(game) {
  const { head, direction } = game.snakes[0];
  const [dx, dy] = OFFSETS[direction];
  return dx ? (dx > 0 ? game.width - 1 - head.x : head.x) : dy > 0 ? game.height - 1 - head.y : head.y;
}

test.each([
  ["standard", 17, 15, 130, false, "4,7 3,7 2,7"],
  ["wide", 26, 15, 175, false, "0,0 0,0 0,0 0,0 0,0 0,0"],
  ["box", 14, 14, 200, true, "1,3 1,2 1,1"],
  ["neon", 40, 30, 200, true, "4,15 3,15 2,15 1,15"],
] as const)("%s starts as its row says", (preset, width, height, tickMs, walled, body) => {
  const game = createSnake({ preset });
  expect(game).toMatchObject({ width, height, tickMs, wrap: false, status: "running", tick: 0, score: 0 });
  expect([bodyOf(game), game.snakes[0].direction, game.food().length]).toEqual([body, "right", 1]);
  expect(wallsOf(game)).toEqual(walled ? ringOfWalls(width, height) : []);
});

test("standard is the default, with a random seed that can be read and used again", () => {
  const game = createSnake();
  expect(createSnake({ preset: "standard", seed: game.seed }).hash()).toBe(game.hash());
  expect(new Set([game.seed, createSnake().seed, createSnake().seed]).size).toBeGreaterThan(1);
});

test("box has the walls of its text map", () => {
  const rows = BOX_MAP.trim().split(/\n */);
  expect(wallsOf(createSnake({ preset: "box" }))).toEqual(cellsOf(14, 14).filter(({ x, y }) => rows[y][x] === "="));
});

test("the other options override the preset", () => {
  const game = createSnake({ preset: "box", width: 4, height: 3, border: false, wrap: true, tickMs: 9, food: 0 });
  expectPicture(game, "o... o... >...");
  expect(game).toMatchObject({ wrap: true, tickMs: 9 });
});

describe("classic", () => {
  test("starts at length 1 on 20×20", () => {
    const game = createSnake({ preset: "classic" });
    expect(game).toMatchObject({ width: 20, height: 20, tickMs: 100, wrap: false });
    expect([game.snakes[0].length, game.food().length, wallsOf(game)]).toEqual([1, 1, []]);
  });

  test("draws evenly from all the starts that have 3 cells ahead", () => {
    const game = createSnake({ preset: "classic" });
    const starts: string[] = [];
    let leastRoom = Infinity;
    for (let seed = 0; seed < 30_000; seed++) {
      game.reset(seed);
      leastRoom = Math.min(leastRoom, roomAhead(game));
      starts.push(`${bodyOf(game)} ${game.snakes[0].direction}`);
    }
    expect([leastRoom, new Set(starts).size]).toEqual([3, 4 * 17 * 20]);
    expect(Math.abs(chiSquareScore(starts, 4 * 17 * 20))).toBeLessThan(4);
  });

  test.each([
    [2, 2, 1],
    [3, 2, 2],
    [2, 4, 3],
  ])("on %i×%i takes the most room there is", (width, height, room) => {
    for (let seed = 0; seed < 100; seed++) {
      expect(roomAhead(createSnake({ preset: "classic", width, height, seed }))).toBe(room);
    }
  });
});

describe("neon", () => {
  test("loses 1 ms for each 5 ticks, down to 50", () => {
    const game = createSnake({ preset: "neon", food: 0 });
    for (let tick = 0; tick < 800; tick++) {
      expect(game.tickMs).toBe(Math.max(50, 200 - Math.floor(tick / 5)));
      game.run(movesOf("RDLU"[tick % 4]));
    }
    expect([game.tick, game.tickMs]).toEqual([800, 50]);
    game.reset();
    expect(game.tickMs).toBe(200);
  });

  test("loses 1 ms for each food", () => {
    const game = createSnake({ preset: "neon", food: 2000 });
    game.run(movesOf("-------"));
    expect([game.score, game.tickMs]).toEqual([7, 200 - 7 - 1]);
  });

  test("never slows a game that starts below 50 ms", () => {
    const game = createSnake({ preset: "neon", tickMs: 20 });
    game.run(movesOf("----------"));
    expect(game.tickMs).toBe(20);
  });

  test.each([
    [40, 27, 13],
    [51, 35, 17],
    [68, 35, 17],
    [70, 49, 24],
    [80, 42, 21],
    [96, 51, 25],
    [128, 69, 34],
    [192, 105, 52],
  ])("at %i×%i starts on the middle row", (width, height, y) => {
    expect(bodyOf(createSnake({ preset: "neon", width, height }))).toBe(`4,${y} 3,${y} 2,${y} 1,${y}`);
  });
});

describe("a fitted start", () => {
  test.each([
    ["standard", 8, 3, 3, "........ oo>..... ........"],
    ["standard", 3, 2, 3, "... .>."],
    ["standard", 2, 2, 3, ".. >."],
    ["wide", 2, 2, 3, ">. .."],
    ["box", 4, 4, 3, "#### #..# #>.# ####"],
    ["box", 3, 5, 2, "### #v# #.# #.# ###"],
    ["neon", 6, 3, 3, "###### #oo>.# ######"],
  ] as const)("of %s on %i×%i", (preset, width, height, length, picture) => {
    const game = createSnake({ preset, width, height, food: 0 });
    expectPicture(game, picture);
    expect(game.snakes[0].length).toBe(length);
  });

  test.each(PRESETS)("of %s has food and a way to go on every small board", (preset) => {
    const fullLength = createSnake({ preset }).snakes[0].length;
    for (const border of [false, true]) {
      const inset = border ? 2 : 0;
      for (const { x, y } of cellsOf(9, 9)) {
        const [width, height] = [x + (border ? 3 : 2), y + (border ? 3 : 2)];
        const field = (width - inset) * (height - inset);
        const game = createSnake({ preset, width, height, border, seed: x + y });
        const board = `${width}×${height}\n${game}`;
        if (field === 1) {
          expect(game.status, board).toBe("won");
          continue;
        }
        expect([game.snakes[0].length, game.food().length], board).toEqual([Math.min(fullLength, field - 1), 1]);
        game.step();
        expect(game.snakes[0].alive, board).toBe(true);
      }
    }
  });
});
