// Maps as people type them. Each must read as it was meant, or get a message that names the cause.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createSnake, formatLevel, type Level, OuroError, parseLevel } from "../../../web/engine/index.ts";
import { testWithShared } from "../../support/shared.ts";

function read(file): { level?: Level; said: string } {
  try {
    const level = parseLevel(file);
    return { level, said: level.warnings.map(({ message }) => message).join("\n") };
  } catch (error) {
    if (!(error instanceof OuroError)) throw error;
    return { said: error.message };
  }
}

testWithShared("reads each typed map, or names the cause", "maps", (folder) => {
  const files = Object.entries<{ orSays?: string }>(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));
  expect(files.length).toBeGreaterThan(0);
  for (const [file, { orSays, ...expected }] of files) {
    const { level, said } = read(readFileSync(join(folder, file)));
    if (orSays) expect(said, file).toContain(orSays);
    else expect({ ...level, walls: level?.walls.length, said }, file).toMatchObject({ ...expected, said: "" });
  }
});

const ROOMS = [
  ["####", "#..#", "####"],
  ["#######", "#.....#", "#..#..#", "#.....#", "#######"],
  ["##########", "#........#", "#.##..##.#", "#........#", "#........#", "##########"],
  ["###.###", "#.....#", ".......", "#.....#", "###.###"],
];
const FIELDS = [
  [".......", "..#....", "....#..", ".#.....", "......."],
  ["....", "..#.", ".#..", "...."],
  ["#....#", "......", "..##..", "......", "#....#"],
];
const SHAPES = [...ROOMS, ...FIELDS];

const lines = (rows: string[]) => `${rows.join("\n")}\n`;
const cells = (rows: string[], wall = "#", floor = ".") =>
  rows.map((row) => Array.from(row, (cell) => (cell === "#" ? wall : floor)));
const typed = (gap: string, wall?: string, floor?: string) => (rows: string[]) =>
  lines(cells(rows, wall, floor).map((row) => row.join(gap)));
const numbers = (rows: string[]) => cells(rows, "1", "0").map((row) => row.map(Number));
const sized =
  (size: (width: number, height: number) => string, draw = typed("")) =>
  (rows: string[]) =>
    `${size(rows[0].length, rows.length)}\n${draw(rows)}`;

/** The text as it is, with CRLF, indented, and under a title. */
function savings(text: string): [string, string][] {
  return [
    [text, ""],
    [text.replaceAll("\n", "\r\n"), ""],
    [text.trimEnd().replace(/^/gm, "  "), ""],
    [`Old Cave\n${text}`, "Old Cave"],
    [`name: 동굴\n\n${text}\n`, "동굴"],
  ];
}

function expectMap(text: string, rows: string[], name: string, words = "") {
  const { level, said } = read(text);
  const map =
    level &&
    formatLevel(level)
      .split("map:\n")[1]
      .replace(/[\^>v<]/, ".");
  expect({ map, name: level?.name, said }, text).toEqual({
    map: lines(rows),
    name,
    said: words && expect.stringContaining(words),
  });
}

test.for(
  Object.entries({
    spaced: typed(" "),
    "spaced twice": typed("  "),
    "spaced, with = for a wall": typed(" ", "="),
    "spaced digits": typed(" ", "1", "0"),
    "packed digits": typed("", "1", "0"),
    "a sheet with commas": typed(",", "#", ""),
    "a sheet with semicolons": typed(";", "#", ""),
    "a sheet with quoted walls": typed(",", '"#"', ""),
    "a sheet with every cell quoted": typed(";", '"#"', '""'),
    "a sheet with dots and a comma to end each row": (rows) => typed(",")(rows).replaceAll("\n", ",\n"),
    "a sheet of ones": typed(",", "1", ""),
    "digits with tabs": typed("\t", "1", "0"),
    "JSON on one line": (rows) => JSON.stringify(numbers(rows)),
    "JSON in an object": (rows) => JSON.stringify({ grid: numbers(rows) }),
    "JSON of characters": (rows) => JSON.stringify(cells(rows, "#", " ")),
    "JSON of packed digits": (rows) => JSON.stringify(numbers(rows).map((row) => row.join(""))),
    "an array of C on one line": (rows) =>
      `int map[][] = {${numbers(rows)
        .map((row) => `{${row.join(", ")}}`)
        .join(", ")}};`,
    "a list that begins beside its name": (rows) =>
      `grid = [${numbers(rows)
        .map((row) => `[${row.join(", ")}]`)
        .join(",\n        ")}]`,
    "an array of NumPy": (rows) =>
      `[${numbers(rows)
        .map((row) => `[${row.join(" ")}]`)
        .join("\n ")}]`,
    "full-width": typed("", "＃", "．"),
    "full-width digits with commas": typed("，", "１", "０"),
    "under its width and height": sized((width, height) => `${width} ${height}`),
    "under its rows and columns": sized((width, height) => `${height},${width}`),
    "under its size with an x": sized((width, height) => `${width}x${height}`),
    "under its size on two lines": sized((width, height) => `${width}\n${height}`),
    "under its size in words": sized((width, height) => `width ${width}\nheight: ${height}`),
    "spaced digits under their size": sized((width, height) => `${width} ${height}`, typed(" ", "1", "0")),
    "packed digits under their size": sized((width, height) => `${width}\n${height}`, typed("", "1", "0")),
  }),
)("reads a map that is %s", ([, draw]) => {
  for (const rows of SHAPES) for (const [text, name] of savings(draw(rows))) expectMap(text, rows, name);
});

test("reads a sheet with tabs, and its empty rows", () => {
  for (const rows of SHAPES) expectMap(typed("\t", "#", "")(rows), rows, "");
});

test("reads full-width spaces as floor, and spaces between cells with a warning if they are floor too", () => {
  for (const rows of ROOMS.slice(0, 3)) {
    for (const [text, name] of savings(typed("", "＃", "\u3000")(rows))) expectMap(text, rows, name);
    for (const [text, name] of savings(typed(" ", "#", " ")(rows))) expectMap(text, rows, name, "spaces between cells");
  }
});

test("leaves out the empty cells round a walled sheet", () => {
  const margin = (rows) => typed(",", "#", "")([rows[0].replaceAll("#", "."), ...rows].map((row) => `.${row}..`));
  expectMap(margin(ROOMS[1]), ROOMS[1], "");
  expectMap(margin(ROOMS[3]), ROOMS[3], "", "empty cells round this map");
});

test("reads the name and size of a JSON object", () => {
  const rows = numbers(ROOMS[1]).map((row) => JSON.stringify(row));
  expectMap(`{\n "name": "Cave",\n "width": 7,\n "map": [\n${rows.join(",\n")}\n ]\n}`, ROOMS[1], "Cave");
});

test.for([
  ["  *\n#   #\n  >\n#   #", "..*.. #...# ..>.. #...#"],
  ["A *\n#####\n A >", "A.*.. ##### .A.>."],
  ["*   *   *\n>       *", "*...*...* >.......*"],
  ["  #\n  #\n>   #\n  #\n  #\n#   #", "..#.. ..#.. >...# ..#.. ..#.. #...#"],
])("every row and space of the open map %j counts", ([text, rows]) => {
  const level = parseLevel(text);
  expect([formatLevel(level), level.warnings]).toEqual([`ouro level 1\n\nmap:\n${lines(rows.split(" "))}`, []]);
});

test("a row of a sheet that begins with a semicolon is no comment", () => {
  expect(parseLevel("; By me\n;*;;\n;>;;\n;A;;A\n")).toMatchObject({
    width: 4,
    height: 3,
    food: [{ x: 1, y: 0 }],
    starts: [{ x: 1, y: 1 }],
  });
});

test("reads full-width headers, and leaves their text as it is", () => {
  const level = parseLevel("ｎａｍｅ：　第１关：Ｓ！\ngoal＝１２\nswitches：wrap，walls\nmap：\n＃＞．＊\n＃．．．\n");
  expect(level).toMatchObject({
    name: "第１关：Ｓ！",
    rules: { goal: 12, wrap: true, walls: true },
    width: 4,
    warnings: [],
  });
});

describe.for(["Go!!", "GO!", "Hi?", "Wow!!", "v1.0", "1-1", "No.1", "好！", "第１关！", "!!!", "$$$", "2048"])(
  "the title %j",
  (title) => {
    test("is the name of any map, and no row", () => {
      for (const rows of SHAPES) {
        if (title === "v1.0" && rows[0].length === title.length && FIELDS.includes(rows)) continue;
        for (const gap of ["\n", "\r\n\r\n"]) expectMap(title + gap + lines(rows), rows, title);
      }
    });

    test("is skipped with a warning below a room", () => {
      expectMap(lines(ROOMS[1]) + title, ROOMS[1], "", "was skipped");
    });
  },
);

test.for([
  ["#1", "1"],
  ["# Go!", "Go!"],
  ["== A+ ==", "A+"],
  ["Go...", "Go..."],
])("the title %j above a room names it %j", ([title, name]) => {
  expectMap(`${title}\n${lines(ROOMS[1])}`, ROOMS[1], name);
});

test("a size that is not the map's gets a warning", () => {
  expectMap(`9 9\n${lines(ROOMS[1])}`, ROOMS[1], "", "the map is drawn 7x5");
});

function expectSaid(text: string, ...words: string[]) {
  for (const [saved] of savings(text)) for (const word of words) expect(read(saved).said, saved).toContain(word);
}

test.for([..."XxWO*+%@$~|", "🧱", "口"])("walls of %j are named, with what to type", (wall) => {
  for (const rows of ROOMS) {
    for (const draw of [typed("", wall, " "), typed("", wall), typed(" ", wall), typed(",", wall, "")]) {
      expectSaid(draw(rows), `"${wall}"`, "type # for a wall");
    }
  }
});

test.for([..."-_~+"])("floor of %j is named, with what to type", (floor) => {
  for (const rows of SHAPES) {
    for (const draw of [typed("", "#", floor), typed(" ", "#", floor)])
      expectSaid(draw(rows), `"${floor}"`, ". for floor");
  }
});

test.for([
  ["+---+\n|   |\n+---+", '"|"'],
  ["+------+\n| >  * |\n|  ##  |\n+------+", '"|"'],
  ["-------\n|.....|\n|.....|\n-------", '"|"'],
  ["+--+--+\n|     |\n+  +--+\n|     |\n+--+--+", '"|"'],
  ["=======\n|     |\n|     |\n=======", '"|"'],
  ["*******\n.......\n...>...\n.......\n.......\n*******", '"*"'],
  ["#####\n*   *\n*   *\n#####", '"*"'],
  ["XXXXX\n.....\n..>..\n.....", '"X"'],
  ["......\n..XX..\n>.....", '"X"'],
  ["########\n# ---- #\n#      #\n########", '"-"'],
  ["#######\n#-->-*#\n#-----#\n#######", '"-"'],
  ["00000\n00#00\n00000", '"0"'],
  [JSON.stringify(numbers(ROOMS[0]), null, 2), "put each row on one line"],
  ["......\n.oO..*\n......", "position"],
  ["#####\n#ooo#\n#####", '"o"'],
  ["[[null,1,1],[1,0,1],[1,0,1],[1,1,1]]", '"null" is not a cell'],
  ["1.0,1.0,1.0\n1.0,0.0,1.0\n1.0,1.0,1.0", "have decimals"],
  ["1.00e+00 1.00e+00 1.00e+00\n1.00e+00 0.00e+00 1.00e+00", "have decimals"],
  ["1E+00,1,1\n1E+00,0,1\n1E+00,1,1", "have decimals"],
  ["BBBBB\nBH.AB\nB...B\nBBBBB", '"B"'],
  ['"WWWWW",\n"W...W",\n"WWWWW"', '"W"'],
  ["Halt..\n......\n......", "a letter is a portal"],
  ["1 1 1 1\n1 0 2 1\n1 0 0 1\n1 1 1 1", '"2" is neither'],
  ["[[1,1,1],[1,3,1],[1,1,1]]", '"3" is neither'],
  ["＃＃＃＃\n＃    ＃\n＃＃＃＃", "full-width and ordinary"],
  ["# # # #\n# . . #\n# ..  #\n# # # #", "one space between"],
  ["ooo>..\n......\n....*.", "position"],
  ["#####\n#.o.#\n#.o.#\n#.v.#\n#####", "position"],
  [">...oo\n......", "position"],
  ["......\n.ss@..\n......", "position"],
  ["......\n.-->.*\n......", "position"],
])("the message for %j has %j", ([text, words]) => expectSaid(text, words));

test.for([{}, { snakes: 2 }, { wrap: true }, { portals: 2 }, { preset: "box" }] as const)(
  "a printed game of %j is called a position",
  (options) => {
    const game = createSnake({ ...options, seed: 3 });
    for (let tick = 0; tick < 30; tick++) {
      game.step();
      expect(read(game.toString()).said, game.toString()).toContain("position");
    }
    game.dispose();
  },
);

test.for(["\n", "\n\n\n", "Level 2\n", "\n# Level 2\n\n", "2\n", "; the next\n", "name: Two\n", "-----\n"])(
  "a second map after %j is named",
  (between) => {
    for (const first of SHAPES) {
      for (const second of SHAPES) {
        if (between === "-----\n" && [first, second].some((rows) => !ROOMS.slice(0, 3).includes(rows))) continue;
        expectSaid(lines(first) + between + lines(second), "second map");
      }
    }
  },
);

test.for([
  lines(ROOMS[1]) + lines(ROOMS[1]),
  `${typed("", "#", " ")(ROOMS[3])}\n${typed("", "#", " ")(ROOMS[3])}`,
  `${typed(",", "#", "")(ROOMS[1])},,,,,,\n${typed(",", "#", "")(ROOMS[1])}`,
  JSON.stringify([numbers(ROOMS[1]), numbers(ROOMS[0])]),
  JSON.stringify([ROOMS[1], ROOMS[0]], null, 2),
  `one = ${JSON.stringify(ROOMS[1], null, 2)}\ntwo = ${JSON.stringify(ROOMS[1], null, 2)}`,
  formatLevel(parseLevel(lines(FIELDS[0]))).repeat(2),
])("a second map is named in %j", (text) => {
  expect(read(text).said).toContain("second map");
});

test.for([
  ["#####", "#>**#", "#####"],
  ["#######", "#>-.+.#", "#A.$.A#", "#######"],
  ["A...A", "..>..", "....."],
  ["*...*", ".....", "..>..", "*...*"],
  [">...", ">...", ">...", ">..."],
  ["!!...", "..>..", "....."],
  [".###.", "#.>.#", "#...#", ".###."],
  ["#######", "#>..A.#", "#######", "#.A...#", "#######"],
])("the map %j is not doubted", (rows) => {
  const level = parseLevel(lines(rows));
  expect([formatLevel(level).split("map:\n")[1], level.warnings]).toEqual([lines(rows), []]);
});

const ROOM = "#######\n#.....#\n#.....#\n#.....#\n#######";

test.for([
  ["***...***\n*.......*\n.........\n*.......*\n***...***", '"*"'],
  [".........\n.*******.\n.*.....*.\n.*.....*.\n.***.***.\n.........", '"*"'],
  [".......\n.@@@@@.\n.......", '"@"'],
  [".......\n.%%%%%.\n.......", '"%"'],
  ["..$..\n..$..\n..$..\n.....", '"$"'],
  [`${ROOM}\n==========`, "a rule or comment"],
  [`${ROOM}\n=======`, "a rule or comment"],
  [`${lines(FIELDS[0])}==========`, "a rule or comment"],
  [`# my first maze\n#\n${ROOM}`, "a rule or comment"],
  [`Maze\n####\n${ROOM}`, "a rule or comment"],
  [ROOM.replace(/.+/g, "$&   $&"), "second map"],
  [ROOM.replaceAll(".", " ").replace(/.+/g, "$& $&"), "second map"],
  [`=====\nMaze\n=====\n${ROOM}`, "a title"],
  [`###########\n# Level 1 #\n###########\n\n${ROOM}`, "a title"],
  [`7 5\n${ROOM}\n7 5\n${ROOM}`, "second map"],
  [`7x5\n${ROOM}\n\n7x5\n${ROOM}`, "second map"],
  [sized(() => "7 5", typed(" ", "1", "0"))(ROOMS[1]).repeat(2), "second map"],
])("what is drawn in or beside %j gets a message with %j", ([text, words]) => expectSaid(text, words));

test("a row of apples still opens, with a warning", () => {
  expectMap("#######\n#>.***#\n#######", ["#######", "#..***#", "#######"], "", '"*"');
});

test("reads a sheet whose ones are all in one row", () => {
  expectMap(",,,,\n,1,1,1,\n,,,,", [".....", ".###.", "....."], "");
});

test("reads the name of a one-line object, and names the keys that it skips", () => {
  for (const grid of [numbers(ROOMS[1]), ROOMS[1]]) {
    expectMap(JSON.stringify({ name: "Cave", width: 7, grid }), ROOMS[1], "Cave");
    for (const start of [[1, 1], { x: 2, y: 3 }]) {
      expectMap(JSON.stringify({ start, grid, name: "Cave" }), ROOMS[1], "Cave", '"start"');
    }
  }
});
