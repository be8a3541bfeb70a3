import { describe, expect, test } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { inspectLevel } from "../../web/engine/level/inspect.ts";
import { MODE_NAMES, MODES } from "../../web/engine/snake/presets.ts";
import { cellsOf } from "../support/model/rules.ts";
import { expectPicture, gameOf, play } from "../support/pictures.ts";

const countWalls = (game) => `${game}`.replaceAll(/[^#]/g, "").length;
const types = (game) => game.events().map(({ type }) => type);

describe("portals", () => {
  test("a head comes out beyond the partner, with its heading", () => {
    const game = play(gameOf("o>@.. ..... .@..."), "R");
    expectPicture(game, ".o@.. ..... .@>..");
    expect(game.events()).toEqual([{ type: "warped", snake: 0, x: 2, y: 2 }]);
  });

  test("and beyond any portals that follow it", () => {
    expectPicture(play(gameOf(">A.AB. ....B."), "R"), ".@.@@> ....@.");
  });

  test.each([
    ["wall", ">@.@# ....."],
    ["wall", ">@..@ ....."],
    ["self", "@oo>@ ....."],
  ])("a blocked exit kills by %s", (cause, board) => {
    expect(play(gameOf(board, { lengths: [4] }), "R").snakes[0].cause).toBe(cause);
  });

  test("each of many pairs leads to its own partner", () => {
    const portals = cellsOf(1, 40).map(({ y }) => [
      { x: 1, y },
      { x: 3, y: 39 - y },
    ]);
    const starts = cellsOf(1, 40).map((at) => ({ ...at, direction: "right" }));
    const game = createSnake({ level: { width: 5, height: 40, walls: [], starts, portals }, snakes: 40, food: 0 });
    game.step();
    expect([game.portals(), game.snakes.map(({ head }) => head)]).toEqual([
      portals,
      starts.map(({ y }) => ({ x: 4, y: 39 - y })),
    ]);
  });

  test("a body may be given through one", () => {
    const level = {
      width: 5,
      height: 2,
      walls: [],
      starts: [{ x: 0, y: 0, direction: "up" }],
      portals: [
        [
          { x: 1, y: 0 },
          { x: 3, y: 0 },
        ],
      ],
    };
    const snakes = [
      {
        body: [
          { x: 4, y: 0 },
          { x: 0, y: 0 },
        ],
        direction: "down",
      },
    ];
    expectPicture(createSnake({ level, snakes, food: 0 }), "o@.@v .....");
  });

  test.each([
    [true, 2],
    [5, 5],
    [0, 0],
  ])("the option %s scatters %i pairs", (portals, count) => {
    expect(createSnake({ seed: 1, portals }).portals()).toHaveLength(count);
  });
});

describe("walls", () => {
  test.each([
    [true, 10],
    [30, 30],
    [false, 0],
  ])("obstacles: %s scatters %i", (obstacles, count) => {
    expect(countWalls(createSnake({ seed: 1, obstacles }))).toBe(count);
  });

  test("one rises for each food, more than three cells from the head", () => {
    const game = play(gameOf(">$.... #..... #..... #..... ######", { walls: true }), "R");
    expect([types(game), game.events()[1].x]).toEqual([["ate", "built"], 5]);
  });

  test("none rises in a corridor", () => {
    expect(types(play(gameOf(">$.......... ############", { walls: true }), "R"))).toEqual(["ate"]);
  });
});

describe("a sprint", () => {
  test("ends when the ticks add up to its time, with a lone snake alive", () => {
    const game = createSnake({ sprint: 1, wrap: true, food: 0 });
    expect([game.msLeft, play(game, "-".repeat(7)).msLeft, game.status]).toEqual([1000, 90, "running"]);
    expect(play(game, "-")).toMatchObject({ status: "over", msLeft: 0, winner: undefined });
    expect([types(game), game.snakes[0].alive, createSnake({ sprint: true }).msLeft]).toEqual([
      ["time-up"],
      true,
      60_000,
    ]);
  });

  test("counts a slow tick at its length", () => {
    expect(play(gameOf(">-.. ....", { sprint: 1 }), "RR").msLeft).toBe(1000 - 130 - 195);
  });

  test.each([
    [">. >$", 1],
    [">$ >$", undefined],
  ])("of %s is won by %s", (board, winner) => {
    expect(play(gameOf(board, { sprint: 1, tickMs: 1000 }), "RR")).toMatchObject({ status: "over", winner });
  });
});

test.each([
  [">$. ...", "R", "won", 0],
  [">+. ...", "R", "running", undefined],
  [">+. >$.", "RR", "over", 1],
  [">$. >$.", "RR", "over", undefined],
])("with a goal of 2, %s after %s is %s", (board, moves, status, winner) => {
  expect(play(gameOf(board, { goal: 2 }), moves)).toMatchObject({ status, winner, goal: 2 });
});

describe("peaceful play", () => {
  const peaceful = (board) => gameOf(board, { peaceful: true });

  test("a snake waits, keeping its heading", () => {
    const game = play(peaceful("o>. ..."), "U");
    expect([`${game}`, game.events()]).toEqual(["o>.\n...", [{ type: "waited", snake: 0, x: 1, y: -1 }]]);
    expectPicture(play(game, "D"), ".o. .v.");
  });

  test.each([
    ["0>1>2> ......", "RRR"],
    ["<0<1<2 ......", "LLL"],
  ])("one that waits holds up the queue %s", (board, moves) => {
    expectPicture(play(peaceful(board), moves), board);
  });

  test("head-on the longer moves, and equals both wait", () => {
    expectPicture(play(peaceful("0>.< ...."), "RL"), ".0>< ....");
    expectPicture(play(peaceful(">.< ..."), "RL"), ">.< ...");
  });

  test.each([
    [".o> ###", "R", "over"],
    ["0>1> ####", "RR", "over"],
    ["0>1> ###.", "RR", "running"],
    ["0> <1", "RL", "running"],
  ])("%s after %s is %s: it ends only if nobody can ever move", (board, moves, status) => {
    const game = play(peaceful(board), moves);
    expect([game.status, game.snakes.every(({ alive }) => alive)]).toEqual([status, true]);
  });
});

test.each(MODE_NAMES)("the mode %s is its rules, which other options override", (mode) => {
  const hashOf = (options) => createSnake({ seed: 1, ...options }).hash();
  expect(hashOf({ mode })).toBe(hashOf(MODES[mode]));
  expect(hashOf({ mode })).not.toBe(hashOf({}));
  const off = {
    food: 1,
    specials: false,
    wrap: false,
    obstacles: 0,
    walls: false,
    portals: false,
    sprint: false,
    peaceful: false,
  };
  expect(hashOf({ mode, ...off })).toBe(hashOf({}));
});

describe("a level", () => {
  const starts = [
    { x: 0, y: 0, direction: "down" },
    { x: 4, y: 0, direction: "right" },
  ];
  const walls = cellsOf(1, 3).map(({ y }) => ({ x: 2, y }));
  const level = {
    name: "Two rooms",
    width: 5,
    height: 3,
    walls,
    starts,
    portals: [],
    food: [],
    rules: {},
    warnings: [],
  };

  test.each([
    ["a sealed room gets no food", {}, "v*#.. **#.. **#.."],
    ["the field is joined to each start in use", { snakes: 2 }, "v*#*> **#** **#**"],
    ["and round wrapping edges", { wrap: true }, "v*#** **#** **#**"],
    [
      "and through portals",
      {
        level: {
          ...level,
          portals: [
            [
              { x: 1, y: 1 },
              { x: 3, y: 1 },
            ],
          ],
        },
      },
      "v*#** *@#@* **#**",
    ],
  ])("%s", (_, options, picture) => {
    expectPicture(createSnake({ level, food: 99, ...options }), picture);
  });

  test("is won without its sealed rooms", () => {
    expect(play(createSnake({ level, food: 99 }), "DDRUU").status).toBe("won");
  });

  test("starts its snakes coiled, and finds places in the field for more", () => {
    const game = createSnake({ level: { ...level, starts: starts.slice(0, 1) }, snakes: 6, food: 0 });
    expect(game.snakes.map(({ head, length }) => [head.x < 2, length])).toEqual(Array(6).fill([true, 3]));
  });

  test("has as many apples as are drawn, and one in a sealed room falls elsewhere", () => {
    const food = [
      { x: 1, y: 1, kind: "apple" },
      { x: 4, y: 2, kind: "apple" },
      { x: 1, y: 2, kind: "flip" },
    ];
    const foods = createSnake({ level: { ...level, food } }).food();
    expect(foods.map(({ x, kind }) => `${kind} ${x < 2}`).sort()).toEqual(["apple true", "apple true", "flip true"]);
  });

  test("has rules that a mode and the options override", () => {
    const ruled = { ...level, rules: { tickMs: 99, goal: 7, food: 2, wrap: false } };
    const game = createSnake({ level: ruled, preset: "box", mode: "zen", goal: 8 });
    expect([game.tickMs, game.goal, game.wrap, game.food().length, countWalls(game)]).toEqual([99, 8, true, 2, 3]);
  });

  test("can be inspected for sealed floor and deadly starts", () => {
    const rightRoom = cellsOf(2, 3).map(({ x, y }) => ({ x: x + 3, y }));
    const facing = [starts[0], { x: 0, y: 2, direction: "up" }];
    expect(inspectLevel({ ...level, rules: { peaceful: true, obstacles: 9 } })).toEqual({
      sealed: [],
      deadlyStarts: [1],
    });
    expect(inspectLevel({ ...level, starts: facing })).toEqual({ sealed: rightRoom, deadlyStarts: [0, 1] });
    expect(inspectLevel({ ...level, starts: [starts[0]], rules: { wrap: true } })).toEqual({
      sealed: [],
      deadlyStarts: [],
    });
    expect(inspectLevel({ ...level, starts: [starts[0]], walls: cellsOf(2, 2).slice(1) }).deadlyStarts).toEqual([0]);
  });
});
