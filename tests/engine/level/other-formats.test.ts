import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLevel, parseLevel } from "../../../web/engine/index.ts";
import { LEVEL_TEXTS } from "../../support/levels.ts";
import { testWithShared } from "../../support/shared.ts";

const mapOf = (text) => formatLevel(parseLevel(text)).split("map:\n")[1].trim().replaceAll("\n", " ");

testWithShared("reads real levels of nSnake and Nibbles as expected", "levels", (folder) => {
  const files = Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));
  expect(files.length).toBeGreaterThan(0);
  for (const [file, expected] of files) {
    const level = parseLevel(readFileSync(join(folder, file)));
    expect({ ...level, walls: level.walls.length }, file).toMatchObject(expected as object);
    expect(parseLevel(formatLevel(level)), file).toEqual({ ...level, warnings: [] });
  }
});

test.for([
  "#####\n#   #\n#   #\n#####",
  "=====\n=...=\n=. .=  \n=====",
  "┌───┐\n│   │\n│   │\n└───┘",
  '"=====",\n"=   = ",\n"=   =",\n"====="',
  'const map = [\n  "===== ",\n  "=   = ",\n  "=   = ", // a room\n  "===== ",\n];',
  "map = ['#####',\n       '#   #',\n       '#   #',\n       '#####']",
  '["#####","#   #","#   #","#####"]',
  '"#####\\n" +\n"#   #\\n" +\n"#   #\\n" +\n"#####"',
  "“#####”\n“#   #”\n“#   #”\n“#####”",
  "[#####],\n[#   #],\n[#   #],\n[#####]",
  "['#','#','#','#','#'],\n['#',' ',' ',' ','#'],\n['#',' ',' ',' ','#'],\n['#','#','#','#','#'],",
  "[\n  [1, 1, 1, 1, 1],\n  [1, 0, 0, 0, 1],\n  [1, 0, 0, 0, 1],\n  [1, 1, 1, 1, 1]\n]",
  "#,#,#,#,#\n#,,,,#\n#,,,,#\n#,#,#,#,#",
  "#\t#\t#\t#\t#\n#\t\t\t\t#\n#\t\t\t\t#\n#\t#\t#\t#\t#",
  "#####\n#\t#\n#\t#\n#####",
])("reads the plain map %j", (text) => {
  expect(mapOf(text)).toBe("##### #...# #>..# #####");
  expect(parseLevel(text)).toMatchObject({ name: "", warnings: [] });
});

test.for([
  ["ragged rows", "####\n#>\n#    #\n##", "####.. #>.... #....# ##...."],
  ["a blank row between open sides", "#  #\n\n >\n#  #", "#..# .... .>.. #..#"],
  ["quoted rows of floor", '"    ",\n" #> ",\n" #  ",\n"    "', ".... .#>. .#.. ...."],
  ["a start without a heading", "#####\n#  @#\n#####", "##### #..<# #####"],
  ["no start, and a sealed room", "#########\n#  #    #\n#########", "######### #..#>...# #########"],
  ["no start, in a shaft", "###\n# #\n# #\n# #\n###", "### #v# #.# #.# ###"],
  ["nSnake", LEVEL_TEXTS.nsnake, "######## #>.....# #......# ########"],
])("reads %s", ([, text, map]) => {
  expect(mapOf(text)).toBe(map);
});

test("reads two-way warps of Nibbles as portals, and warns of the others", () => {
  const level = parseLevel(LEVEL_TEXTS.nibbles);
  expect(level).toMatchObject({ width: 92, height: 66, rules: { wrap: true } });
  expect(level.portals.map(([a, b]) => [a.x, a.y, b.x, b.y].join())).toEqual([
    "19,19,69,39",
    "20,19,70,39",
    "19,20,69,40",
    "20,20,70,40",
  ]);
  expect(level.warnings).toEqual([
    { line: 11, column: 51, message: "the warp Q leads to a random place, so it was read as floor" },
    { line: 31, column: 31, message: "the warp S is one-way, so it was read as floor" },
  ]);
  const letters = { ".": "a", "┃": "b", "━": "c", "▲": "m", "▶": "p" };
  expect(parseLevel(LEVEL_TEXTS.nibbles.replace(/[.┃━▲▶]/g, (symbol) => letters[symbol]))).toEqual(level);
});

const ROOM = "#####\n#>  #\n#####\n";
test.for([
  ["", "line 1, column 1: the file is empty"],
  ["Dear reader,\n\nthis is a letter... not a map.\n", "line 1, column 1: found no map"],
  ["# Notes\n\nSome text.\n\n---\n...\n\nMore text.\nAnd more.\n", "found no map"],
  ["\x89PNG\r\n\x1a\n\0\0", "line 3, column 1: this is binary data"],
  ["#####\n# & #\n#####", 'line 2, column 3: "&" is not a wall'],
  ['  "#####",\n  "# & #",\n  "#####"', 'line 2, column 6: "&" is not a wall'],
  ['"#####",\n"#   #,\n"#####"', "line 2, column 1: this row is not between quotation marks"],
  ["#####\n# S #\n#####", "line 2, column 3: a letter is a portal and must stand twice"],
  ["#######\n#\t#\n#######", "line 2, column 2: it is not clear how many cells this tab stands for"],
  ["###\n###", "line 1, column 1: the map has no start, and no room for one"],
  [`${ROOM}\n${ROOM}`, "line 5, column 1: a second map"],
  [`ouro level 3\nfuture: yes\n${ROOM}`, "line 1, column 12: this level is in format 3 and needs a newer Ouro"],
  [`ouro level 1\ngaol: 3\n${ROOM}`, 'line 2, column 1: a header must be "name"'],
  [`ouro level 1\ngoal: 3\nGoal: 4\n${ROOM}`, "line 3, column 1: goal was already given on line 2"],
  [`ouro level 1\ntick: 1.5\n${ROOM}`, 'line 2, column 7: tick must be a whole number from 1 to 60000, not "1.5"'],
  [`ouro level 1\npar: 10 20\n${ROOM}`, "line 2, column 6: par must be"],
  [`ouro level 1\nswitches: wrap, warp\n${ROOM}`, "line 2, column 17: a switch must be"],
  [`ouro level 1\nportal: 0,0 2,1\n${ROOM}`, "line 2, column 9: this portal needs the cell 0,0"],
  [`name=x\nstart\n${ROOM}`, 'line 2, column 1: the map that begins at "start" has no line "end"'],
  [LEVEL_TEXTS.nibbles.slice(0, 93 * 40), "line 40, column 1: a Nibbles level has 66 rows, and this one has 40"],
  [LEVEL_TEXTS.nibbles.replace("▶", ""), "line 6, column 92: this Nibbles row has 91 cells, not 92"],
  [`${"#".repeat(513)}\n#>`, "line 1, column 513: a map is at most 512 cells a side"],
  ["#>\n".repeat(513), "line 513, column 1: a map is at most 512 cells a side"],
  [`ouro level 1\n${`#${"$".repeat(99)}\n`.repeat(42)}`, "line 43, column 39: a level has at most 4096 special foods"],
  [new Uint8Array(4 * 2 ** 20 + 1), "a level file is at most 4 MiB"],
  [undefined, "a level must be a string or a Uint8Array, not undefined"],
])("refuses %#", ([input, message]) => {
  expect(() => parseLevel(input as string)).toThrow(message as string);
});
