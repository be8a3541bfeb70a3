import { expect, test } from "vitest";
import { parseLevel } from "../../../web/engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";

const SHEET = "1,1,1,1,1\n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1\n";

test.for([
  ["sep=,\n", ""],
  ["My cave,,,,\n", "My cave"],
  ["sep=,\nRoom 1, part 1,,,\n", "Room 1, part 1"],
])("a sheet under %j has the name %j", ([above, name]) => {
  expect(parseLevel(above + SHEET)).toEqual({ ...parseLevel(SHEET), name });
});

test.for([
  [SHEET.replace("1", "#DIV/0!"), 'line 1, column 1: "#DIV/0!" is neither 1 for a wall nor 0 for floor'],
  [SHEET.replace(",1", ",n/a"), 'line 1, column 3: "n/a" is neither'],
  [SHEET.replace(/1\n$/, "NaN\n"), 'line 4, column 9: "NaN" is neither'],
])("a bad cell in an outer row is refused, and the row is not dropped: %#", ([text, words]) => {
  expectRefusal(() => parseLevel(text), words);
});
