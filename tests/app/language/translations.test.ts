import { describe, expect, it } from "vitest";
import { FALLBACK, LANGUAGES } from "../../../web/app/language/languages.ts";

/** These may be as in English, besides what has no words. */
const SAME =
  /^(name|title|keys\.\w+|controls\.(keyNames\.\w+|numpad)|online\.ping|snake\.battlesnake\.name|bench\.contenders\.core|.*\.milliseconds)$/;
const NOT_IN_LATIN = ["ko", "ja", "zh-Hans"];
/** What may stand in Latin letters: names, the legends of keys and buttons, units, and what is typed as it is. */
const LATIN = new Set(
  `Ouro WebAssembly WebSocket JavaScript nSnake Nibbles Battlesnake JSON CSV UTC BGM OK Ping
   Esc Space Num Shift Backspace Delete Insert Home End Page Up Down Start Select A B LB RB P
   ms px GB MiB AM PM host snake shooter`.split(/\s+/),
);
/** Far enough apart to differ as times and dates too. */
const NUMBERS = [7, 123_456_789];
const WORDS = [["①", "②"], ["③"]];
/** Two values of each argument, for the functions that `NUMBERS` will not do for. */
const SAMPLES = {
  decimal: [
    [7, 8],
    [1, 2],
  ],
  "records.date": [NUMBERS],
  list: [WORDS],
  sentences: [WORDS],
  "rivals.keysHint": [WORDS],
  "rivals.losesWins": [WORDS],
  "bench.date": [NUMBERS],
  "bench.size": [
    ["batch", "arena"],
    [7, 8],
  ],
  "bench.status.outOfMemory": [[[7], [8]]],
  "bench.frames.verdict": [
    [7, 8],
    [true, false],
  ],
  "daily.day": [["2026-01-02", "2026-03-04"]],
  "online.rulesChanged": [WORDS],
  "records.leftOut.part": [["keys", "draft"]],
};

function leavesOf(table, path = []) {
  return Object.entries(table).flatMap(([key, value]) =>
    typeof value === "object" ? leavesOf(value, [...path, key]) : [[[...path, key].join("."), value]],
  );
}

async function catalogueOf(tag) {
  return new Map(leavesOf((await LANGUAGES[tag].load()).catalogue));
}

const english = await catalogueOf(FALLBACK);

/** A string, or what a function says: at first, and then with each argument that English takes changed in turn. */
function sayings(path, value) {
  if (typeof value === "string") return [value];
  const pairs = SAMPLES[path] ?? Array(english.get(path).length).fill(NUMBERS);
  return [-1, ...pairs.keys()].map((changed) => value(...pairs.map((pair, index) => pair[index === changed ? 1 : 0])));
}

const pathsWhere = (catalogue, isFaulty) =>
  [...catalogue].filter(([path, value]) => isFaulty(sayings(path, value), path)).map(([path]) => path);
const ignoresArgument = ([first, ...others]) => others.includes(first);
const isCopied = ([said], path) => /[a-z]/i.test(said) && said === sayings(path, english.get(path))[0];
const hasEnglish = (all) => all.some((said) => said.match(/[a-z]+/gi)?.some((word) => !LATIN.has(word)));

describe.for(Object.keys(LANGUAGES))("the catalogue of %s", async (tag) => {
  const catalogue = await catalogueOf(tag);

  it("has the strings that English has, and none is empty", () => {
    expect([...catalogue.keys()].sort()).toEqual([...english.keys()].sort());
    expect(pathsWhere(catalogue, (all) => all.some((said) => !said.trim()))).toEqual([]);
  });

  it("uses every argument", () => {
    expect(pathsWhere(catalogue, ignoresArgument)).toEqual([]);
  });

  it.runIf(NOT_IN_LATIN.includes(tag))("has no English word but names, keys and units", () => {
    expect(pathsWhere(catalogue, hasEnglish)).toEqual([]);
  });

  it.skipIf(tag === FALLBACK)("repeats no English string but the few that are the same", () => {
    expect(pathsWhere(catalogue, isCopied).filter((path) => !SAME.test(path))).toEqual([]);
  });
});

it("is judged by checks that can fail", () => {
  const faulty = new Map([
    ["menu.quit", "홈으로 quit"],
    ["menu.home", "Home"],
    ["rivals.place", (place) => `${place}위`],
  ]);
  expect(pathsWhere(faulty, hasEnglish)).toEqual(["menu.quit"]);
  expect(pathsWhere(faulty, isCopied)).toEqual(["menu.home"]);
  expect(pathsWhere(faulty, ignoresArgument)).toEqual(["rivals.place"]);
});
