import { expect, test, vi } from "vitest";
import { formatLevel } from "../../../web/engine/level/format.ts";
import { parseLevel, parseLevelWithin } from "../../../web/engine/level/parse.ts";
import { safeStarts } from "../../../web/engine/level/safe-start.ts";
import { LEVEL_TEXTS } from "../../support/levels.ts";
import { expectRefusal } from "../../support/refusals.ts";

vi.mock("../../../web/engine/level/safe-start.ts", { spy: true });

const field = (width, height) => `${"#".padEnd(width, ".")}\n`.repeat(height);

test.for([
  ["too wide", field(65, 64)],
  ["too high", field(64, 65)],
  ["many rows to a line", `${`k: ${'"#.",'.repeat(60)}\n`.repeat(8)}"${"#".repeat(512)}"`],
  ["high by its blank lines", `#  #\n# >\n${"\n".repeat(400)}#  #`],
  ["a list of lists", JSON.stringify(new Array(200).fill([1, 0]))],
  ["of nSnake", `start\n${field(65, 3)}end`],
  ["of Nibbles", LEVEL_TEXTS.nibbles],
])("a map that is %s is refused before a start is sought", ([, text]) => {
  vi.mocked(safeStarts).mockClear();
  expectRefusal(() => parseLevelWithin(text, 64), "a map is at most 64 cells a side");
  expect(safeStarts).not.toHaveBeenCalled();
  parseLevel(text);
  expect(safeStarts).toHaveBeenCalled();
});

test("a map at the limit reads as it does without one, also through map", () => {
  const texts = [field(64, 64), field(2, 2)];
  expect(texts.map((text) => parseLevelWithin(text, 64))).toEqual(texts.map(parseLevel));
});

test("the lines are limited in proportion, with room for every portal", () => {
  const cells = Array.from({ length: 2049 }, (_, at) => ({ x: at % 64, y: at >> 6 }));
  const portals = Array.from({ length: 1024 }, (_, at) => [cells[2 * at], cells[2 * at + 1]] as const);
  const starts = [{ ...cells[2048], direction: "up" as const }];
  const level = { ...parseLevel(field(64, 64)), walls: [], starts, portals };
  expect(parseLevelWithin(formatLevel(level), 64)).toEqual(level);
  expectRefusal(() => parseLevelWithin(field(2, 2) + "\n".repeat(1249), 64), "at most 1250 lines");
});
