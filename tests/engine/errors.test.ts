import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createSnake, OuroError } from "../../web/engine/index.ts";
import { cellsOf } from "../support/model/rules.ts";
import { expectRefusal } from "../support/refusals.ts";
import { inCorner } from "../support/routes.ts";

const points = (text: string) => text.split(" ").map((pair) => ({ x: +pair.split(",")[0], y: +pair.split(",")[1] }));
const start = (body: string, more = {}) => ({ snakes: [{ body: points(body), direction: "right", ...more }] });
const level = (more) => ({
  level: { width: 4, height: 3, walls: points("3,0"), starts: [{ x: 0, y: 0, direction: "down" }], ...more },
});
const SIDE = "must be a whole number from 2 to 32768, not";

const BAD_OPTIONS = [
  [null, "the options must be an object with preset, seed"],
  ["classic", 'not "classic"'],
  [[], "the options must be an object"],
  [new Map([["width", 5]]), "not a Map"],
  [{ widht: 5 }, 'unknown option "widht"; there are preset, seed, width'],
  [{ toString: 5 }, 'unknown option "toString"'],
  [{ constructor: 5 }, 'unknown option "constructor"'],
  [JSON.parse('{"__proto__": 5}'), 'unknown option "__proto__"'],
  [{ ["x\n".repeat(999)]: 5 }, "unknown option"],
  [{ preset: "clasic" }, 'preset must be "standard", "classic", "wide", "box", "neon" or "battlesnake", not "clasic"'],
  [{ preset: "constructor" }, "preset must be"],
  ...[0, 1, -5, 32_769, 1e9, 2.5, NaN, Infinity, null].map((width) => [{ width }, `width ${SIDE} ${width}`]),
  [{ height: "10" }, `height ${SIDE} "10"`],
  [{ height: 10n }, `height ${SIDE} 10n`],
  [{ height: 10n ** 999n }, `height ${SIDE} 1000`],
  [{ height: Symbol("a\nb") }, `height ${SIDE} a symbol`],
  [{ preset: "box", height: 2 }, "height must be at least 3 on a board with a ring of walls, not 2"],
  ...[-1, 2 ** 32, 0.5].map((seed) => [{ seed }, `seed must be a whole number from 0 to 4294967295, not ${seed}`]),
  ...[0, 60_001, 1.5].map((tickMs) => [{ tickMs }, "tickMs must be a whole number from 1 to 60000"]),
  [{ wrap: 1 }, "wrap must be true or false, not 1"],
  [{ border: "yes" }, "border must be true or false"],
  ...[-1, 1.5, 2 ** 30 + 1, {}].map((food) => [{ food }, "food must be a whole number from 0 to 1073741824 or a list"]),
  [{ food: new Array(2 ** 30) }, "food must be a list of 0 to 16777216"],
  [{ food: new Array(1) }, "food[0] must be an object with x, y, kind, ticksLeft, not undefined"],
  [{ food: [{ x: 1, y: 1, type: "gold" }] }, 'unknown option "food[0].type"; there are x, y, kind'],
  [level({ food: [{ x: 1, y: 1, type: "gold" }] }), 'unknown option "level.food[0].type"'],
  [
    level({ wrap: true }),
    'unknown option "level.wrap"; there are width, height, walls, starts, portals, food, pieces, rules',
  ],
  [level({ starts: [{ x: 0, y: 0, direction: "down", length: 5 }] }), 'unknown option "level.starts[0].length"'],
  [{ tickMs: 100, fastestTickMs: 500 }, "fastestTickMs must be at most tickMs, which is 100, not 500"],
  [{ fastestTickMs: 131 }, "fastestTickMs must be at most tickMs, which is 130, not 131"],
  [{ food: [{ x: 1 }] }, "food[0].y is missing"],
  [{ food: points("0,0 17,0") }, "food[1].x must be a whole number from 0 to 16, not 17"],
  [{ food: points("0,-1") }, "food[0].y must be a whole number from 0 to 14, not -1"],
  [{ food: points("0.5,1") }, "food[0].x must be a whole number"],
  [{ food: points("1,2 1,2") }, "food lists (1, 2) twice"],
  [{ food: points("3,7") }, "food at (3, 7) lies on a snake"],
  [{ preset: "box", food: points("0,5") }, "food at (0, 5) lies on a wall"],
  [{ preset: "classic", width: 2, height: 2, food: cellsOf(2, 2) }, "leaves the snake no cell"],
  ...[0, 50_001].map((snakes) => [{ snakes }, `snakes must be a whole number from 1 to 50000 or a list of starts`]),
  [{ snakes: [] }, "snakes must be a list of 1 to 50000, not a list of 0"],
  [{ snakes: [{ body: points("1,1") }] }, "snakes[0].direction is missing"],
  [start("1,1", { body: "r" }), "snakes[0].body must be a list of 0 to"],
  [start("1,1", { direction: "north" }), 'snakes[0].direction must be "up", "right", "down" or "left"'],
  [start("1,1", { lenght: 3 }), 'unknown option "snakes[0].lenght"; there are body, direction, length'],
  [start("1,1", { length: 0 }), "snakes[0].length must be a whole number from 1"],
  [start("1,1", { length: 256 }), "at most the 255 cells"],
  [{ preset: "box", ...start("1,1", { length: 145 }) }, "at most the 144 cells"],
  [start("2,1 1,1", { length: 1 }), "snakes[0].length must be at least the body's 2, not 1"],
  [start("1,1 1,15"), "snakes[0].body[1].y must be a whole number from 0 to 14"],
  [start("3,1 1,1"), "not connected: (3, 1)"],
  [start("2,2 1,1"), "not connected: (2, 2)"],
  [start("0,1 16,1"), "not connected: (0, 1)"],
  [{ wrap: true, ...start("0,2 16,1") }, "not connected: (0, 2)"],
  [start("1,1 1,1 0,1"), "covers (1, 1) twice"],
  [start("1,1 1,2 0,2 0,1 1,1"), "covers (1, 1) twice"],
  [start("1,1 2,1"), "points back into the body at (2, 1)"],
  [{ preset: "box", ...start("1,1 0,1") }, "lies on a wall at (0, 1)"],
  [{ snakes: [...start("1,1").snakes, ...start("2,1 1,1").snakes] }, "two snakes cover (1, 1)"],
  [{ snakes: 256 }, "snakes must be at most 255"],
  [{ ...level(), snakes: 12 }, "snakes must be at most 11"],
  [{ mode: "Zen" }, 'mode must be "feast", "rockery"'],
  [{ specials: "gold" }, 'specials must be true, false or a list of kinds, not "gold"'],
  [{ specials: ["apple"] }, 'specials[0] must be "gold", "fast"'],
  [{ food: [{ x: 0, y: 0, kind: "pear" }] }, 'food[0].kind must be "apple", "gold"'],
  [{ width: 99, height: 99, food: cellsOf(99, 42).map((at) => ({ ...at, kind: "gold" })) }, "at most 4096, not 4158"],
  [{ obstacles: -1 }, "obstacles must be a whole number from 0 to 1000000, true or false, not -1"],
  [{ portals: 1025 }, "portals must be a whole number from 0 to 1024"],
  [{ sprint: 0 }, "sprint must be a whole number from 1 to 86400"],
  [{ goal: 0 }, "goal must be a whole number from 1"],
  ...["walls", "peaceful", "arena"].map((name) => [{ [name]: 1 }, `${name} must be true or false`]),
  [{ level: "###" }, 'level must be what parseLevel returns, not "###"'],
  [{ level: {} }, "level.width is missing"],
  [{ ...level(), height: 4 }, "height must be the level's 3, or left out, not 4"],
  [level({ width: 513 }), "level.width must be a whole number from 2 to 512"],
  [level({ starts: [] }), "level.starts must be a list of 1 to"],
  [level({ walls: points("4,0") }), "level.walls[0].x must be a whole number from 0 to 3, not 4"],
  [level({ walls: points("0,0") }), "lies on a wall at (0, 0)"],
  [level({ portals: [points("1,1")] }), "level.portals[0] must be a list of 2"],
  [level({ portals: [points("1,1 1,3")] }), "level.portals[0][1].y must be"],
  [level({ portals: [points("1,1 3,0")] }), "the portal at (3, 0) lies on a wall"],
  [level({ portals: [points("1,1 1,1")] }), "two portals lie on (1, 1)"],
  [level({ portals: [points("1,1 0,0")] }), "lies on a portal at (0, 0)"],
  [level({ portals: [points("1,1 2,2")], food: points("2,2") }), "food at (2, 2) lies on a portal"],
  [level({ rules: { warp: true } }), 'unknown option "level.rules.warp"'],
];

describe("options", () => {
  test.each(BAD_OPTIONS.map(([options, words]) => [words, options]))("%# is refused: %s", (words, options) => {
    const before = core.bytesInUse();
    expectRefusal(() => createSnake(options), words);
    expect(core.bytesInUse()).toBe(before);
  });

  test("the limits themselves are allowed, and undefined is left out", () => {
    const options = { width: 32_768, height: 2, seed: 2 ** 32 - 1, tickMs: 60_000 };
    expect(createSnake({ ...options, food: undefined })).toMatchObject(options);
    const tall = createSnake({ width: 2, height: 32_768, food: points("1,32767"), seed: 0, tickMs: 1 });
    expect(tall.food()).toEqual([{ x: 1, y: 32_767, kind: "apple" }]);
  });

  test("any value gives a game or an OuroError", () => {
    const value = fc.oneof(fc.integer({ min: -1, max: 5 }), fc.anything({ withBigInt: true, withTypedArray: true }));
    const near = fc.record({ x: fc.nat(3), y: fc.nat(3) });
    const snake = fc.record({ body: fc.array(near, { maxLength: 4 }), direction: fc.constantFrom("up", "left") });
    const food = fc.oneof(value, fc.array(near));
    const fields = { preset: value, seed: value, width: value, wrap: value, food, snakes: fc.tuple(snake) };
    const property = fc.property(fc.record(fields, { requiredKeys: [] }), (options) => {
      try {
        createSnake(options).dispose();
      } catch (error) {
        expect(error).toBeInstanceOf(OuroError);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

describe("arguments", () => {
  const withBadByte = (length, at) => new Uint8Array(length).fill(4).fill(5, at, at + 1);

  test.each([
    ["moves[1] must be a Move from 0 to 4, not 255", (game) => game.run(Uint8Array.of(0, 255))],
    ...[0, 63, 64, 32_767, 32_768, 69_999].map((at) => [`moves[${at}]`, (game) => game.run(withBadByte(70_000, at))]),
    ["x must be a whole number from 0 to 16, not 17", (game) => game.cell(17, 0)],
    ["y must be a whole number from 0 to 14, not -1", (game) => game.cell(0, -1)],
    ["x must be", (game) => game.cell(0.5, 0)],
    ["x must be a whole number from 0 to 16, not 17", (game) => game.owner(17, 0)],
    ["snake must be 0, not 1", (game) => game.safeMoves(1)],
    ["seed must be", (game) => game.reset(-1)],
    ["seed must be", (game) => game.reset(null)],
    ["start must be", (game) => game.snakes[0].body(-1)],
    ["end must be", (game) => game.snakes[0].body(0, 1.5)],
    ["snapshot must be the Uint8Array that snapshot() returned", (game) => game.restore([...game.snapshot()])],
    ["not an ArrayBuffer", (game) => game.restore(game.snapshot().buffer)],
  ])("%# is refused and changes nothing: %s", (words, call) => {
    const game = createSnake();
    game.step("up");
    const before = game.snapshot();
    expectRefusal(() => call(game), words);
    expect(game.snapshot()).toEqual(before);
  });

  test.each([
    ["the number of moves must be 2, one for each snake, not 1", (game) => game.step("up")],
    ["the number of moves must be 2, one for each snake, not 3", (game) => game.step(["up", "up", "up"])],
    [
      'moves[1] must be "up", "right", "down", "left" or "none", or a Move from 0 to 4, not 5',
      (game) => game.step(["up", 5]),
    ],
    ["a multiple of the 2 snakes, not 3", (game) => game.run(new Uint8Array(3))],
    ["moves[3] must be a Move", (game) => game.run(withBadByte(4, 3))],
  ])("with several snakes, %# is refused and changes nothing: %s", (words, call) => {
    const game = createSnake({ snakes: 2 });
    const before = game.hash();
    expectRefusal(() => call(game), words);
    expect(game.hash()).toBe(before);
  });

  test("a list too long for JavaScript is refused, with another way to read it", () => {
    const game = createSnake({ width: 4097, height: 4097, food: 2 ** 28, snakes: inCorner(4097 ** 2) });
    expectRefusal(() => game.toString(), "toString() gives at most 16777216 cells");
    expectRefusal(() => game.food(), "read the part you need from grid");
    expectRefusal(() => game.snakes[0].body(), "body(start, end)");
    expect(game.snakes[0].body(4097 ** 2 - 1)).toEqual([{ x: 0, y: 0 }]);
    game.dispose();
  });
});

describe("after dispose", () => {
  const disposed = () => {
    const game = createSnake();
    const kept = { game, snake: game.snakes[0] };
    game[Symbol.dispose]();
    return kept;
  };

  test.each("status tick tickMs score seed width height wrap grid stride snakes winner goal msLeft".split(" "))(
    "%s",
    (name) => {
      expectRefusal(() => disposed().game[name], "after dispose()");
    },
  );

  test.each(
    "events reset clone snapshot restore hash step run safeMoves cell owner food portals effects toString".split(" "),
  )("%s()", (name) => expectRefusal(() => disposed().game[name](), "after dispose()"));

  test.each("alive length score direction head cause".split(" "))("a kept snake's %s", (name) => {
    expectRefusal(() => disposed().snake[name], "after dispose()");
  });

  test("a kept snake's body()", () => expectRefusal(() => disposed().snake.body(0, 0), "after dispose()"));

  test("a second dispose leaves alone the game that took its memory", () => {
    const { game } = disposed();
    const heir = createSnake();
    const before = [core.bytesInUse(), heir.hash()];
    game.dispose();
    expect([core.bytesInUse(), heir.hash()]).toEqual(before);
  });
});
