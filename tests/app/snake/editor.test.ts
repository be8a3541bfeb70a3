import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { historyOf, record, redo, undo } from "../../../web/app/snake/editor/document.ts";
import { areAlike, draftOf, levelOf, resized, reviewOf } from "../../../web/app/snake/editor/draft.ts";
import { applyStroke, PIECE_CHOICES } from "../../../web/app/snake/editor/tools.ts";
import { cellUnder, panAndZoom, placementOf, revealCell, WHOLE_BOARD } from "../../../web/app/snake/editor/viewport.ts";
import { formatLevel, parseLevel } from "../../../web/engine/index.ts";
import { LIMITS } from "../../../web/engine/limits.ts";
import { MEAL_KINDS } from "../../../web/engine/snake/foods.ts";

const draft = (picture: string) => draftOf(parseLevel(`ouro level 2\nmap:\n${picture.replaceAll(" ", "\n")}`), "id");
const pictureOf = (shown) => formatLevel(levelOf(shown)).split("map:\n")[1].trim().replaceAll("\n", " ");

/** Each stroke is a tool, its cells as two digits each, and any mirrors. */
function draw(picture: string, ...strokes: string[]) {
  const strokeOf = ([tool, ...words]) => ({
    tool,
    food: "apple",
    piece: PIECE_CHOICES.find((piece) => words.includes(piece)),
    mirrorX: words.includes("X"),
    mirrorY: words.includes("Y"),
    points: words.filter((word) => word.length === 2).map(([x, y]) => ({ x: Number(x), y: Number(y) })),
  });
  return pictureOf(strokes.reduce((now, stroke) => applyStroke(now, strokeOf(stroke.split(" "))), draft(picture)));
}

describe("the tools", () => {
  const LAWN = "..... .>... ..... .....";
  it.each([
    ["joins up a quick stroke", LAWN, ["wall 00 40 42"], "##### .>..# ....# ....."],
    ["draws a line between its ends only", LAWN, ["line 10 03 43"], ".#... .>#.. ...#. ....#"],
    ["draws a box", LAWN, ["box 43 00"], "##### #>..# #...# #####"],
    ["draws round a start, and not off the board", LAWN, ["line 01 91"], "..... #>### ..... ....."],
    ["mirrors left to right", LAWN, ["wall 00 X"], "#...# .>... ..... ....."],
    ["mirrors both ways", LAWN, ["food 00 X Y"], "*...* .>... ..... *...*"],
    ["erases a portal with its partner", "A#*.A .>...", ["erase 00 20"], "..... .>..."],
    ["erases any start but the last", "..<.. .>...", ["erase 20", "erase 11"], "..... .>..."],
    ["moves the start, and aims it", LAWN, ["start 32 30"], "..... ..... ...^. ....."],
    ["turns a start that is pressed", LAWN, ["start 11"], "..... .v... ..... ....."],
    ["mirrors an extra start's heading", LAWN, ["rival 03 13 X"], "..... .>... ..... >...<"],
    [
      "pairs portals by two presses or a drag",
      LAWN,
      ["portal 00", "portal 43", "portal 40 03"],
      "A...B .>... ..... B...A",
    ],
    ["takes back a lone portal", LAWN, ["portal 00", "portal 00", "portal 20", "portal 30"], "..AA. .>... ..... ....."],
    ["mirrors a pair of portals", LAWN, ["portal 00 03 X"], "A...B .>... ..... A...B"],
    [
      "lays crates, marks and stones",
      LAWN,
      ["piece crate 00 10", "piece mark 40", "piece stone 03", "piece cracked 13"],
      "&&.._ .>... ..... |:...",
    ],
    [
      "pairs a key and a chest by two presses or a drag",
      LAWN,
      ["piece key 00", "piece key 40", "piece key 03 43"],
      "(...) .>... ..... (...)",
    ],
    ["mirrors a key with its chest", LAWN, ["piece key 00 03 X"], "(...( .>... ..... )...)"],
    ["puts no chest on a start or a key", "(...) .>...", ["piece key 21 11", "piece key 21 00"], "(...) .>..."],
    ["erases a chest with its key", "()()& .>...", ["erase 10", "wall 40"], "..()# .>..."],
  ])("%s", (_, before, strokes, after) => expect(draw(before, ...strokes)).toBe(after));

  it("turns on the rule of a piece, and says what a key or a crate lacks", () => {
    const press = (before, piece, x: number) =>
      applyStroke(before, { tool: "piece", piece, points: [{ x, y: 3 }] } as never);
    const warningsOf = (shown) => reviewOf(shown).warnings.map(({ message }) => message);
    const half = press(press(draft(LAWN), "crate", 2), "key", 0);
    expect(warningsOf(half)).toEqual(["Key needs a chest: press a cell", "Crate needs a mark"]);
    const whole = press(press(half, "key", 4), "mark", 3);
    expect([warningsOf(whole), whole.rules]).toEqual([[], { crates: true, keys: true }]);
    expect(pictureOf(resized(whole, { width: 4, height: 4 }))).toBe(".... .>.. .... ..&_");
  });

  it("resizes from the top left, and keeps a start", () => {
    expect(pictureOf(resized(draft("#A*. .#.A ...v"), { width: 3, height: 2 }))).toBe("#.* .#v");
    expect(pictureOf(resized(draft("#> *#"), { width: 3, height: 3 }))).toBe("#>. *#. ...");
  });

  it("leaves the draft before it alone, and one that the text format holds", () => {
    const coordinate = fc.integer({ min: -1, max: 6 });
    const stroke = fc.record({
      tool: fc.constantFrom("wall", "line", "box", "erase", "start", "rival", "portal", "food", "piece", "piece"),
      piece: fc.constantFrom(...PIECE_CHOICES),
      food: fc.constantFrom(...MEAL_KINDS),
      mirrorX: fc.boolean(),
      mirrorY: fc.boolean(),
      points: fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1, maxLength: 3 }),
    });
    const size = fc.record({ width: fc.integer({ min: 2, max: 7 }), height: fc.integer({ min: 2, max: 7 }) });
    const steps = fc.array(fc.oneof({ arbitrary: stroke, weight: 6 }, size), { maxLength: 25, size: "max" });
    fc.assert(
      fc.property(steps, (all) => {
        let now = draft("..... .>... ..... .....");
        for (const step of all) {
          const [before, copy] = [now, structuredClone(now)];
          now = "tool" in step ? applyStroke(now, step) : resized(now, step);
          expect(areAlike(before, copy)).toBe(true);
          expect(parseLevel(formatLevel(levelOf(now)))).toEqual(levelOf(now));
        }
      }),
    );
  });
});

describe("the history", () => {
  it("goes back and forth, and drops the future at a new step", () => {
    const three = record(record(historyOf(1), 2), 3);
    expect(undo(undo(undo(three))).present).toBe(1);
    expect(redo(redo(redo(undo(undo(three)))))).toEqual(three);
    expect(record(undo(three), 4)).toEqual({ past: [1, 2], present: 4, future: [] });
  });

  it("forgets the oldest steps", () => {
    let history = historyOf(0);
    for (let step = 1; step <= LIMITS.storage.undoSteps + 5; step++) history = record(history, step);
    expect([history.past.length, history.past[0]]).toEqual([LIMITS.storage.undoSteps, 5]);
  });
});

describe("the viewport", () => {
  const frame = { board: { width: 92, height: 66 }, window: { width: 344, height: 400 } };
  const finger = { x: 100, y: 210 };
  const near = panAndZoom(WHOLE_BOARD, frame, finger, finger, 8);

  it("zooms round the finger, and no further out than the whole board", () => {
    expect(placementOf(near, frame).cell).toBeCloseTo(8 * placementOf(WHOLE_BOARD, frame).cell);
    expect(cellUnder(near, frame, finger)).toEqual(cellUnder(WHOLE_BOARD, frame, finger));
    expect(placementOf(panAndZoom(near, frame, finger, finger, 0), frame)).toEqual(placementOf(WHOLE_BOARD, frame));
  });

  it("pans as far as the edge, and follows the cursor", () => {
    expect(cellUnder(panAndZoom(near, frame, finger, { x: 9999, y: 9999 }, 1), frame, { x: 30, y: 30 })).toEqual({
      x: 0,
      y: 0,
    });
    expect(cellUnder(revealCell(near, frame, { x: 91, y: 65 }), frame, { x: 310, y: 366 })).toEqual({ x: 91, y: 65 });
  });
});
