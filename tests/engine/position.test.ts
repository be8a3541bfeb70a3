import fc from "fast-check";
import { expect, test } from "vitest";
import { createBatch, createBots, createSnake, parseLevel, playReplay } from "../../web/engine/index.ts";
import { expectRefusal } from "../support/refusals.ts";

const lines = (rows) => rows.replaceAll(" ", "\n");
const read = (rows, options = {}) => createSnake({ position: lines(rows), seed: 1, ...options });
const bodiesOf = (game) =>
  game.snakes.map((snake) => [...new Set(snake.body().map(({ x, y }) => `${x},${y}`))].join(" "));

test.each([
  ["an indent", "\n    .oo>\n    ...*\n  "],
  ["tabs and CRLF", "\r\n\t\t.oo>\t\r\n\t\t...*\r\n"],
  ["a first line without the indent", ".oo>\n      ...*"],
  ["CR, a byte order mark and no-break spaces", "\ufeff\u00a0.oo>\r\u00a0...*"],
  ["blank lines", ".oo>\n\n...*"],
])("a picture with %s is the game that its coordinates give", (_, position) => {
  const snakes = [{ body: [3, 2, 1].map((x) => ({ x, y: 0 })), direction: "right" }];
  const listed = createSnake({ seed: 1, width: 4, height: 2, food: [{ x: 3, y: 1 }], snakes });
  expect(createSnake({ seed: 1, position })).toEqual(listed);
});

test.each([
  ["o^ oo", {}, ["1,0 1,1 0,1 0,0"]],
  ["r^ oo", {}, ["1,0 0,0 0,1 1,1"]],
  ["o. >.", {}, ["0,1 0,0"]],
  ["do. oo>", {}, ["2,1 1,1 0,1 0,0 1,0"]],
  [">.oo ....", { wrap: true }, ["0,0 3,0 2,0"]],
  [">.oo ....", { mode: "zen" }, ["0,0 3,0 2,0"]],
  ["oo@. .@>.", {}, ["2,1 1,0 0,0"]],
  ["oAB. B.A>", {}, ["3,1 0,0"]],
  ["11> 00>", {}, ["2,1 1,1 0,1", "2,0 1,0 0,0"]],
  ["o>. <o.", {}, ["1,0 0,0", "0,1 1,1"]],
  [">.. <00", {}, ["0,1 1,1 2,1", "0,0"]],
])("the bodies of %s", (rows, options, bodies) => {
  expect(bodiesOf(read(rows, options))).toEqual(bodies);
});

test.each([
  ["oo. oo>", {}, /allows two bodies: write \w or \w in place of the o at \(\d, \d\)/],
  [">.oo ....", {}, "at (2, 0) that is not one line behind a head; if it crosses an edge, add wrap: true"],
  ["<000> .....", {}, "allows two bodies"],
  [">o ..", {}, "not one line"],
  [".o#o>. ......", { wrap: true }, "behind a head; if it jumped as a ghost, erase the part behind the gap"],
  ["rl> ...", {}, "not one line"],
  ["oX ..", {}, "dead snake at (1, 0)"],
  [".. ..", {}, "needs a head"],
  [">. ...", {}, "3 cells in row 1, but 2 in row 0"],
  [">. .🍎", {}, '"🍎" at (1, 1)'],
  [">\t. ...", {}, '"\\t" at (1, 0)'],
  ["", {}, "not 0×0"],
  [">@@ .@@", {}, "draw two A for one pair"],
  ["1> 2>", {}, "from 0 to 1, with no gap for a dead one: write 0 in place of each 2 in the snake at (0, 1)"],
  ["33> 00> 22>", {}, "write 1 in place of each 3 in the snake at (1, 0)"],
  [[..."01234567890"].map((digit) => `${digit}>`).join(" "), {}, "order of the snakes drawn in 0, as at (0, 10)"],
  [">#* .#.", {}, "food at (2, 0) that no snake can reach"],
  [">. ..", { width: 3 }, "width must be the position's 2, or left out, not 3"],
  [">. ..", { snakes: 2 }, "snakes must be the position's 1"],
  [">. ..", { border: true }, "border must be the position's false"],
  [">. ..", { food: [] }, "food must be a count"],
  [">. ..", { position: 5 }, "position must be a picture"],
])("%j with %j is refused", (rows, options, words) => {
  expect(() => read(rows, options)).toThrow(words);
});

test("the other options apply", () => {
  expect(read(">. ..", { preset: "box", goal: 3 }).options).toMatchObject({
    tickMs: 200,
    goal: 3,
    border: false,
    food: [],
  });
  expect(read("### #># ###").options).toMatchObject({ border: true });
  expect(read(">*. ...", { food: 3 }).food()).toHaveLength(3);
  const level = parseLevel(">.AB\n..BA");
  expect(read(".>@@ ..@@", { level }).portals()).toEqual(level.portals);
});

test.each(["00>.* .$... <11..", "o>@.# *.... #.@.!"])(
  "%s is recorded, reset and made again from its options",
  (rows) => {
    const game = read(rows, { record: true });
    const start = game.clone();
    expect(`${game}`).toBe(lines(rows));
    expect(createSnake(JSON.parse(JSON.stringify(game.options)))).toEqual(start);
    game.run("rr");
    expect(playReplay(game.replay()).hash()).toBe(game.hash());
    game.reset();
    expect(game).toEqual(start);
  },
);

test("each episode of a batch starts from the picture", () => {
  const batch = createBatch({ count: 2, position: "o>*\n.#." });
  const start = batch.results.observations.slice();
  expect([...batch.step("r d").rewards]).toEqual([1, -1]);
  expect(batch.results.observations.slice(6)).toEqual(start.slice(6));
  expect(createBatch({ count: 1, position: ">.\n>." }).agents).toBe(2);
});

test("a long hairpin has one body, and a large board is read", () => {
  expect(read(`<${"o".repeat(500)} ..${"o".repeat(499)} ..o${".".repeat(498)}`).snakes[0].length).toBe(1001);
  const game = createSnake({ width: 2000, height: 2000, border: true, seed: 1 });
  expect(createSnake({ position: `${game}` }).snakes).toEqual(game.snakes);
});

test("the search and the picture's size are bounded", () => {
  const block = (side) => `${"o".repeat(side)}\n`.repeat(side);
  // An odd square has no path from a cell beside its corner, which a search finds out only by trying them all.
  expectRefusal(() => createSnake({ position: `.^${".".repeat(39)}\n${block(41)}` }), "too tangled");
  expectRefusal(() => createSnake({ position: block(513) }), "at most 262144 cells that are not floor");
  expectRefusal(() => createSnake({ position: "..\n".repeat(1e6) }), "2 to 32768 columns and lines");
  expectRefusal(() => read(`>#${".".repeat(511)} ${".".repeat(513)}`), "at most 512 cells a side");
});

test("a printed game reads back as it was, once the letters that the errors ask for are written", () => {
  const games = fc.record({
    seed: fc.nat(),
    snakes: fc.integer({ min: 1, max: 4 }),
    wrap: fc.boolean(),
    portals: fc.nat(1),
    obstacles: fc.nat(4),
    border: fc.boolean(),
  });
  let asked = 0;
  const property = fc.property(games, fc.integer({ min: 3, max: 90 }), (options, ticks) => {
    const game = createSnake({ ...options, width: 12, height: 10, food: 8 });
    const bots = createBots(game, "hard", { seed: 1 });
    while (game.status === "running" && game.tick < ticks) game.step(bots.moves());
    fc.pre(game.snakes.every(({ alive }) => alive));
    const rows = `${game}`.split("\n").map((row) => [...row]);
    const readBack = (cells) =>
      createSnake({ position: cells.map((row) => row.join("")).join("\n"), wrap: options.wrap });
    for (;;) {
      try {
        const again = readBack(rows);
        expect([`${again}`, bodiesOf(again)]).toEqual([`${game}`, bodiesOf(game)]);
        return;
      } catch (error) {
        const [, x, y] = error.message.match(/two bodies.* [o\d] at \((\d+), (\d+)\)/)?.map(Number) ?? [];
        if (x === undefined) throw error;
        // The grid holds the heading with which each cell was entered.
        const body = game.snakes[game.owner(x, y)].body();
        const leader = body[body.findIndex((cell) => cell.x === x && cell.y === y) - 1];
        rows[y][x] = "urdl"[(game.grid[leader.y * game.stride + leader.x] >> 3) & 3];
        asked++;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(asked).toBeGreaterThan(20);
});
