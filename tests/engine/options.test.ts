import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createShooter, createSnake, OuroError, parseLevel, playReplay } from "../../web/engine/index.ts";
import { TWISTS } from "../../web/engine/snake/presets.ts";
import { anyShooterOptions, anySnakeOptions } from "../support/arbitraries.ts";

const LEVEL = `ouro level 1
name: Yard
author: Ann
hint: Go round
par: 90 60
goal: 7
tick: 90
switches: peaceful, obstacles
map:
a.....$.
.>..#..*
....#..a
.>......
`;

const onLevel = fc.record(
  {
    level: fc.constant(LEVEL).map(parseLevel),
    seed: fc.nat(),
    preset: fc.constantFrom("neon", "box"),
    mode: fc.constantFrom("blitz", "zen", "feast"),
    peaceful: fc.boolean(),
    food: fc.constantFrom(0, 2, [
      { x: 2, y: 0, kind: "gold" },
      { x: 3, y: 0 },
    ]),
    snakes: fc.constantFrom(2, 3, [
      {
        body: [
          { x: 2, y: 2 },
          { x: 2, y: 2 },
        ],
        direction: "up",
      },
    ]),
  },
  { requiredKeys: ["level"] },
);

const isDeeplyFrozen = (value) =>
  typeof value !== "object" || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

describe.each([
  ["Snake", createSnake, fc.oneof(anySnakeOptions(12), onLevel)],
  ["the shooter", createShooter, anyShooterOptions],
])("the options of %s", (_, create, anyOptions) => {
  function attempt(options) {
    try {
      return create(options);
    } catch (error) {
      fc.pre(!(error instanceof OuroError));
      throw error;
    }
  }

  test("are frozen JSON that makes the same game, for a game, its clone and its replay", () => {
    fc.assert(
      fc.property(anyOptions, (given) => {
        using game = attempt({ ...given, record: true });
        const first = game.hash();
        for (let tick = 0; tick < 5; tick++) game.step();
        using clone = game.clone();
        using replayed = playReplay(game.replay());
        expect(clone.options).toStrictEqual(game.options);
        for (const { options } of [game, replayed]) {
          expect(isDeeplyFrozen(options)).toBe(true);
          expect(JSON.parse(JSON.stringify(options))).toStrictEqual(options);
          using again = create(options);
          expect(again.options).toStrictEqual(options);
          expect(again.hash()).toBe(first);
          again.restore(game.snapshot());
          expect(again).toEqual(game);
        }
      }),
    );
  });

  test("follow the seed through reset and restore, and end with the game", () => {
    const game = create({ seed: 1 });
    const [options, snapshot] = [game.options, game.snapshot()];
    expect(game.options).toBe(options);
    game.reset(2);
    expect([options.seed, game.options]).toEqual([1, { ...options, seed: 2 }]);
    game.restore(snapshot);
    expect(game.options).toEqual(options);
    game.dispose();
    expect(() => game.options).toThrow("used after dispose()");
  });
});

test("every rule has its value, from the preset, the level, the mode or an option", () => {
  const level = parseLevel(LEVEL);
  using game = createSnake({ preset: "neon", level, mode: "blitz", wrap: true, seed: 3 });
  expect(game.options).toStrictEqual({
    ...{ preset: "neon", mode: "blitz", level, seed: 3, snakes: 1, width: 8, height: 4, border: false, wrap: true },
    ...{ tickMs: 90, fastestTickMs: 50, food: 5, specials: ["gold", "fast"], obstacles: 1, walls: false, portals: 0 },
    ...{ sprint: 60, peaceful: true, goal: 7, arena: false },
    ...Object.fromEntries(TWISTS.map((name) => [name, false])),
  });
});

test("the caller's objects are neither kept nor frozen", () => {
  const given = () => ({
    seed: 1,
    level: parseLevel(LEVEL),
    specials: ["gold"],
    food: [{ x: 3, y: 0 }],
    snakes: [{ body: [{ x: 2, y: 2 }], direction: "up" }],
  });
  const options = given();
  using game = createSnake(options);
  using twin = createSnake(given());
  const { level, specials, food, snakes } = options;
  const scribble = () => {
    for (const list of [level.walls, level.starts, level.food, food, snakes[0].body]) list[0].x++;
    level.par[0]++;
    level.rules.goal++;
    specials.push("flip");
  };
  scribble();
  expect(game.options).toStrictEqual(twin.options);
  expect(scribble).not.toThrow();
});

test("options take no part in equality", () => {
  using named = createSnake({ preset: "standard", seed: 1 });
  using plain = createSnake({ seed: 1 });
  expect(named.options).not.toEqual(plain.options);
  expect(named).toStrictEqual(plain);
});
