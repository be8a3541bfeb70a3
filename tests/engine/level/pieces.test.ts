import { describe, expect, test } from "vitest";
import {
  createSnake,
  formatLevel,
  type ListedPiece,
  parseLevel,
  playReplay,
  type SnakeOptions,
} from "../../../web/engine/index.ts";

const MAP = ["#########", "#>&._..(#", "#.|:.)..#", "#(...*.)#", "#########"].join("\n");
const file = (headers = "", map = MAP) => `ouro level 2\n${headers}\nmap:\n${map}\n`;
const level = parseLevel(file());
const PIECES: ListedPiece[] = [
  { x: 2, y: 1, kind: "crate" },
  { x: 4, y: 1, kind: "mark" },
  { x: 7, y: 1, kind: "key", pair: 1 },
  { x: 2, y: 2, kind: "stone", cracked: false },
  { x: 3, y: 2, kind: "stone", cracked: true },
  { x: 5, y: 2, kind: "chest", pair: 1 },
  { x: 1, y: 3, kind: "key", pair: 2 },
  { x: 7, y: 3, kind: "chest", pair: 2 },
];
const [crate, , key, stone, , chest] = PIECES;

describe("a level with pieces", () => {
  test("is read, and written as it was", () => {
    expect(level.pieces).toEqual(PIECES);
    expect(formatLevel(level)).toBe(file());
  });

  test("keeps pair numbers that are not in reading order", () => {
    const text = file("key-pairs: 7 3\nchest-pairs: 3 7\n");
    const crossed = parseLevel(text);
    expect(crossed.pieces?.flatMap((piece) => ("pair" in piece ? piece.pair : []))).toEqual([7, 3, 3, 7]);
    expect(formatLevel({ ...crossed, pieces: crossed.pieces?.toReversed() })).toBe(text);
  });

  test("turns their rules on, and counts each key and crate as an apple", () => {
    using game = createSnake({ level });
    expect(game.options).toMatchObject({ keys: true, crates: true, statues: true, food: 4, level: { pieces: PIECES } });
    expect(String(game)).toBe(MAP);
    expect(game.state().pieces).toEqual(PIECES.filter(({ kind }) => kind !== "key"));
    game.run("r2");
    expect(game.events().map(({ type }) => type)).toEqual(["pushed", "delivered"]);
  });

  test("keeps a row that is all pieces, through indents, comments and other line ends", () => {
    const read = parseLevel("ouro level 2\r\n Map:\r\n  ____\r\n; the start\r\n  > ..\r\n\r\n  (())\r\n\r\n");
    expect([read.height, read.pieces?.length, read.warnings]).toEqual([3, 8, []]);
  });

  test("gets no start on a piece", () => {
    expect(parseLevel(file("", "____\n__..")).starts).toEqual([{ x: 2, y: 1, direction: "right" }]);
  });

  test.each([
    [file("", ">.(\n..."), "line 4, column 3: the key at (2, 0) has no chest"],
    [file("", ">.)\n..."), "line 4, column 3: the chest at (2, 0) has no key"],
    [file("key-pairs: 1 1\nchest-pairs: 1 1"), "the key at (7, 1) has the pair of another key"],
    [file("key-pairs: 1"), "line 2, column 12: key-pairs must have a number for each key: 2, not 1"],
    [file("switches: crates off"), "line 5, column 3: a crate needs the switch crates, which is off"],
    [file("switches: trail"), "a stone needs the switch statues, and trail cannot go with statues"],
    [file("switches: flying, shields"), "line 2, column 11: shields cannot go with flying"],
    [file("portal: 2,1 6,2"), "this portal needs the cell 2,1"],
    [file("", `>${"_".repeat(500)}\n${`${"_".repeat(501)}\n`.repeat(7)}`), "a level has at most 4000 pieces"],
    [`ouro level 2\n${MAP}`, 'needs the line "map:"'],
    [file().replace("2", "1"), 'begin the file with the line "ouro level 2" if it is a piece'],
  ])("is refused with its cause: %#", (text, cause) => {
    expect(() => parseLevel(text)).toThrow(cause);
  });

  test("is not written if it could not be read", () => {
    expect(() => formatLevel({ ...level, pieces: [key] })).toThrow("has no chest");
    expect(() => formatLevel({ ...level, rules: { keys: false } })).toThrow("needs the switch keys");
    expect(() => formatLevel({ ...level, pieces: [crate, crate] })).toThrow("on a cell that is taken");
    expect(() => formatLevel({ ...level, rules: { flying: true, shields: true } })).toThrow("cannot go with");
  });
});

test("the marks of pieces mean nothing in older levels", () => {
  const read = parseLevel("ouro level 1\nmap:\nk>.k\n....\n____\n");
  expect([read.height, read.portals.length, "pieces" in read]).toEqual([2, 1, false]);
  expect(formatLevel(read)).toMatch(/^ouro level 1\n/);
});

test.each<[string, SnakeOptions]>([
  ["a level", { level }],
  ["the option", { width: 9, height: 9, pieces: PIECES }],
  ["the option in place of a level's", { level, pieces: [key, chest] }],
  ["a position", { position: MAP }],
])("the pieces of %s come back from game.options and from a replay", (_, options) => {
  using game = createSnake({ ...options, seed: 1, record: true });
  using again = createSnake(game.options);
  expect(again.hash()).toBe(game.hash());
  game.run("r3");
  using played = playReplay(game.replay());
  expect(played.state()).toEqual(game.state());
});

test.each(["keys", "crates", "statues", "tunnels"])("position reads back what a game of %s prints", (twist) => {
  using game = createSnake({ [twist]: true, food: 2, seed: 3, pieces: twist === "statues" ? [stone] : [] });
  using drawn = createSnake({ [twist]: true, position: String(game) });
  expect(String(drawn)).toBe(String(game));
  expect(drawn.options[twist]).toBe(true);
});

const apples = Array.from({ length: 1001 }, (_, i) => ({ x: i % 50, y: Math.floor(i / 50) }));
const large = { width: 99, height: 99 };

test.each<[SnakeOptions, string]>([
  [{ pieces: [key] }, "the key at (7, 1) has no chest"],
  [{ level, crates: false }, "crates must be on for a board with a crate"],
  [{ level, trail: true }, "trail cannot go with statues"],
  [{ level: { ...level, rules: { flying: true } }, shields: true }, "shields cannot go with flying"],
  [{ level, pieces: [{ ...crate, x: 0 }] }, "(0, 1)"],
  [{ pieces: [{ x: 4, y: 7, kind: "stone" }] }, "pieces: the one at (4, 7) lies on a snake"],
  [{ pieces: [{ ...crate, x: 3, y: 7 }] }, "pieces: the one at (3, 7) lies on a snake"],
  [
    { pieces: [{ ...key, x: 4, y: 7 }, { ...key, kind: "chest" } as never] },
    "pieces: the one at (4, 7) lies on a snake",
  ],
  [{ pieces: [crate, crate] }, "(2, 1)"],
  [{ pieces: [{ ...crate, x: 99 }] }, "pieces[0].x must be"],
  [{ pieces: [{ x: 1, y: 1, kind: "key" } as never] }, "pieces[0].pair is missing"],
  [{ pieces: new Array(4001).fill(crate) }, "pieces must be a list of 0 to 4000"],
  [{ food: [{ x: 1, y: 1, kind: "key" }] }, "a key is listed in pieces"],
  [{ specials: ["key" as never] }, "specials[0] must be"],
  [{ position: MAP, pieces: [] }, "pieces must be left out"],
  [{ ...large, trail: true, food: 1001 }, "food must be at most 1000 apples with trail, not 1001"],
  [{ ...large, tunnels: true, food: apples }, "food must be at most 1000 apples with tunnels, not 1001"],
])("createSnake names what is wrong: %#", (options, cause) => {
  expect(() => createSnake(options)).toThrow(cause);
});

test("flipping and dark have no limit of their own on apples", () => {
  using game = createSnake({ ...large, flipping: true, dark: true, food: 1001 });
  expect(game.food()).toHaveLength(1001);
});
