// tests/engine/replay/limits.test.ts has both sides of each limit of a replay.

import { expect, test } from "vitest";
import { createSnake, formatLevel, OuroError, parseLevel, playReplay } from "../../web/engine/index.ts";
import { readReplay } from "../../web/engine/replay/read.ts";
import { LEVEL_TEXTS } from "../support/levels.ts";
import { expectRefusal } from "../support/refusals.ts";
import { endless, forge } from "../support/replays.ts";
import { testLimit } from "./sides.ts";

const MAP = "map:\n>...\n....\n";
const withHeader = (header: string, map = MAP) => parseLevel(`ouro level 1\n${header}\n${map}`);
const rows = (cells: string, width = 512) => `map:\n${cells.replace(new RegExp(`.{${width}}`, "g"), "$&\n")}`;

function plays(level, options = {}) {
  const game = createSnake({ level: parseLevel(formatLevel(level)), seed: 1, ...options });
  game.step();
  expect(game.tick).toBe(1);
  game.dispose();
}

testLimit("a level's bytes", 4 * 2 ** 20, "at most 4 MiB", (size) =>
  plays(parseLevel(Buffer.from(MAP.padEnd(size, `${" ".repeat(999)}\n`)))),
);
for (const end of ["", "\n", "\r\n"]) {
  testLimit(`a level's lines, the last ending in ${JSON.stringify(end)}`, 10_000, "at most 10000 lines", (lines) =>
    plays(parseLevel(`${MAP}${"\n".repeat(lines - 4)};${end}`)),
  );
}
for (const symbol of ["x", "🐍"]) {
  testLimit(`a level's line of ${symbol}`, 16_384, "at most 16384 characters", (length) =>
    plays(withHeader(`; ${symbol.repeat(length - 2)}`)),
  );
  testLimit(`a map's title of ${symbol}`, 1000, "more than 1000 characters", (length) =>
    plays(parseLevel(`Den ${symbol.repeat(length - 4)}\n${MAP}`)),
  );
}
testLimit("a map's width", 512, "at most 512 cells a side", (width) =>
  plays(withHeader("", rows(">".padEnd(2 * width, "."), width))),
);
testLimit("a map's height", 512, "at most 512 cells a side", (height) =>
  plays(withHeader("", rows(">".padEnd(4 * height, "."), 4))),
);
for (const name of ["name", "author", "hint"]) {
  testLimit(`a level's ${name}`, 1000, "more than 1000 characters", (length) => {
    const text = `é${"🐍".repeat(length - 1)}`;
    expect(parseLevel(formatLevel(withHeader(`${name}: ${text}`)))[name]).toBe(text);
  });
}
testLimit("par", 1e9, "from 0 to 1000000000", (ticks) => plays(withHeader(`par: ${ticks} ${ticks}`)));
testLimit("a level's special foods", 4096, "at most 4096 special foods", (count) =>
  plays(withHeader("", rows(`>.${"$".repeat(count)}`.padEnd(512 * 512, ".")))),
);
testLimit("a level's starts", 50_000, "at most 50000 starts", (count) =>
  plays(withHeader("", rows(">".repeat(Math.min(count, 512 * 512)).padEnd(512 * 512, "."))), { snakes: 50_000 }),
);
testLimit("a level's listed portals", 999, "at most 999 pairs", (pairs) => {
  const lines = Array.from(
    { length: Math.min(pairs, 9000) },
    (_, i) => `portal: ${i % 500},${9 + (i >> 8)} ${i % 500},${99 + (i >> 8)}`,
  );
  plays(withHeader(lines.join("\n"), rows(">".padEnd(512 * 200, "."))));
});
for (const [rule, most] of Object.entries({
  "goal:": 1e9,
  "foods:": 2 ** 30,
  "tick:": 60_000,
  "switches: obstacles": 1e6,
  "switches: portals": 1024,
  "switches: sprint": 86_400,
})) {
  testLimit(`a level's "${rule}"`, most, `to ${most}, not`, (size) => plays(withHeader(`${rule} ${size}`)));
}

test("a map of ten times the usual sides is read as nSnake's too, and Nibbles at ten times its size is refused", () => {
  const map = `${"#".repeat(400)}\n${`#${" ".repeat(398)}#\n`.repeat(248)}${"#".repeat(400)}\n`;
  for (const text of [map, `start\n${map}end\n`]) expect(parseLevel(text)).toMatchObject({ width: 400, height: 250 });
  expectRefusal(() => parseLevel(LEVEL_TEXTS.nibbles.repeat(10)), "line ");
});

test.for(["#", " x", "\t", "0,", '"#",', "“", "[", "a=", "\x1b[", "portal: "])("4 MiB of %j is no level", (unit) => {
  const line = `${"".padEnd(16_383, unit)}\n`;
  expect(() => parseLevel(line.repeat(256))).toThrow(OuroError);
});

const blank = endless().replay();

test.for([
  ["JSON's line breaks", "", "\\n"],
  ["spaced letters", "", "a "],
  ["a colour code that never ends", "뱀\x1b[", "1"],
  ["links", "", "?game=replay"],
])("32 MiB of %s is no replay", ([, start, unit]) => {
  expectRefusal(() => playReplay(start.padEnd(32 * 2 ** 20, unit)), "this is not a replay");
});

test("a replay at ten times each limit is refused", () => {
  const past = [
    new Uint8Array(320 * 2 ** 20),
    forge(blank, "commands=", `foods=${"1".repeat(2e7)};commands=`),
    forge(blank, /ticks=\d+/, "ticks=200000000"),
    forge(blank, /starts=\w+/, "snakes=50000"),
    forge(blank, "starts=", "food=10000000;starts="),
  ];
  for (const replay of past) expectRefusal(() => playReplay(replay), "the replay is too large");
});

test("a level's name is cut to 1,000 characters in a replay", () => {
  for (const length of [1000, 1001, 10_000]) {
    const game = createSnake({ level: { ...parseLevel(MAP), name: "x".repeat(length) }, record: true });
    expect(readReplay(game.replay()).options).toMatchObject({ level: { name: "x".repeat(1000) } });
  }
});
