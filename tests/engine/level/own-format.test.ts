import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLevel, type Level, parseLevel } from "../../../web/engine/index.ts";
import { FOOD_KINDS, SPECIAL_KINDS } from "../../../web/engine/snake/foods.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";

// Frozen: people have files like this, and every later release must read it the same.
const SAMPLE = readFileSync(new URL("../../samples/format-1.txt", import.meta.url), "utf8");

test("reads the frozen sample of format 1, and writes it back", () => {
  const level = parseLevel(SAMPLE);
  const cell = ({ x, y }) => `${x},${y}`;
  expect(level).toMatchObject({ name: "뱀의 정원 #1", author: "  Two\nlines ", hint: "Mind the gap: a = b." });
  expect([level.width, level.height, level.walls.length, level.par, level.warnings]).toEqual([
    11,
    6,
    22,
    [200, 150],
    [],
  ]);
  expect(level.rules).toEqual({
    ...{ wrap: true, obstacles: 2, walls: false, portals: 1, sprint: 90, peaceful: true },
    ...{ goal: 12, food: 2, specials: ["gold", "ghost"], tickMs: 140 },
  });
  expect(level.starts.map((start) => cell(start) + start.direction).join(" ")).toBe("1,1right 9,1down 1,4up 9,4left");
  expect(level.portals.map((pair) => pair.map(cell).join(" "))).toEqual(["5,1 5,4", "9,3 1,3"]);
  expect(level.food.map((food) => cell(food) + food.kind).join(" ")).toBe(
    "3,1apple 7,1gold 2,2fast 3,2slow 4,2shrink 6,2flip 7,2ghost 8,2poison",
  );
  expect(formatLevel(level)).toBe(SAMPLE);
});

const awkward = [
  "\n",
  "\r",
  "#",
  "=",
  '"',
  "'",
  " ",
  "\t",
  "뱀",
  "\x1b",
  "\ud800",
  "\ufeff",
  "\u00a0",
  "[",
  "\0",
  "map:",
  ..."\ufffd＃：＝\u3000５🐍",
];
const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...awkward, "start", "é") }));
const flagOrCount = fc.oneof(fc.boolean(), fc.integer({ min: 1, max: 99 }));
const rules = fc.record(
  {
    ...{ wrap: fc.boolean(), walls: fc.boolean(), peaceful: fc.boolean(), food: fc.nat(99) },
    ...{ obstacles: flagOrCount, portals: flagOrCount, sprint: flagOrCount },
    ...{ goal: fc.integer({ min: 1, max: 999 }), tickMs: fc.integer({ min: 1, max: 60_000 }) },
    specials: fc.oneof(fc.boolean(), fc.shuffledSubarray([...SPECIAL_KINDS])),
  },
  { requiredKeys: [] },
);
const about = fc.record(
  { name: text, author: text, hint: text, par: fc.nat(99).map((n) => [2 * n, n]), rules },
  { requiredKeys: ["name", "rules"] },
);
const side = fc.integer({ min: 2, max: 12 });
const board = fc.tuple(side, side).chain(([width, height]) => {
  const cells = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
  const shuffled = fc.shuffledSubarray(cells, { minLength: cells.length });
  return fc.tuple(shuffled, fc.infiniteStream(fc.nat())).map(([left, numbers]) => {
    const below = (count) => numbers.next().value % count;
    const pair = () => left.splice(0, 2);
    const take = (count) => left.splice(0, count).sort((a, b) => a.y - b.y || a.x - b.x);
    const starts = take(1 + below(3)).map((at) => ({ ...at, direction: DIRECTIONS[below(4)] }));
    const portals = Array.from({ length: below((left.length >> 1) + 1) }, pair);
    const food = take(below(left.length + 1)).map((at) => ({ ...at, kind: FOOD_KINDS[below(8)] }));
    return { width, height, starts, portals, food, walls: take(below(left.length + 1)), warnings: [] };
  });
});

test("any level comes back from its text exactly, and the text holds nothing unprintable", () => {
  fc.assert(
    fc.property(about, board, (header, cells) => {
      const level = { ...header, ...cells } as unknown as Level;
      const written = formatLevel(level);
      expect(parseLevel(Buffer.from(written))).toEqual(level);
      expect(parseLevel(written)).toEqual(level);
      expect(written).not.toMatch(/[^\P{Cc}\n]/u);
    }),
    { numRuns: 500 },
  );
});

test.for([
  "**** *>.* ****",
  "#### #->- #---",
  "..... .oo>. .....",
  "AA.. .>.. ....",
  "### #># ### ### #.# ###",
  "#># ### --- ### #.#",
])("the map %j is read as it stands, though a plain one would be doubted", (rows) => {
  const written = `ouro level 1\n\nmap:\n${rows.replaceAll(" ", "\n")}\n`;
  const level = parseLevel(written);
  expect([formatLevel(level), level.warnings]).toEqual([written.replace("oo", "AA"), []]);
});

test("the largest map comes back", () => {
  const level = parseLevel(`>${"#".repeat(511)}\n${`${"#.".repeat(256)}\n`.repeat(511)}`);
  expect([level.width, level.height]).toEqual([512, 512]);
  expect(formatLevel(parseLevel(formatLevel(level)))).toBe(formatLevel(level));
});

test.for([
  [{ walls: [{ x: 11, y: 0 }] }, "the wall at 11,0 is off the 11x6 board"],
  [{ walls: [{ x: 1, y: 1 }] }, "the start at 1,1 is on a cell that is taken"],
  [{ starts: [] }, "level.starts must be a list of 1 to"],
  [{ name: "x".repeat(1001) }, "level.name must be a string of at most 1000 characters"],
  [{ width: 513 }, "level.width must be a whole number from 2 to 512"],
] as const)("formatLevel refuses what would not read back: %#", ([change, message]) => {
  expect(() => formatLevel({ ...parseLevel(SAMPLE), ...change })).toThrow(message);
});
