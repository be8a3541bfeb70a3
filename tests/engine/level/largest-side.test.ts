import { expect, test, vi } from "vitest";
import { parseLevel, parseLevelWithin } from "../../../engine/level/parse.ts";
import { safeStarts } from "../../../engine/level/safe-start.ts";
import { LEVEL_TEXTS } from "../../support/level-texts.ts";
import { expectRefusal } from "../../support/refusals.ts";

vi.mock("../../../engine/level/safe-start.ts", { spy: true });

const field = (width, height) => `${"#".padEnd(width, ".")}\n`.repeat(height);

test.for([
  ["too wide", field(65, 64)],
  ["too high", field(64, 65)],
  ["many rows to a line", `${`k: ${'"#.",'.repeat(60)}\n`.repeat(8)}"${"#".repeat(512)}"`],
  ["high by its blank lines", `#  #\n# >\n${"\n".repeat(400)}#  #`],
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
