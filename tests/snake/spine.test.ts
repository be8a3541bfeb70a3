import { describe, expect, it } from "vitest";
import { Spine } from "../../web/snake/paint/garden/spine.ts";

const RIGHT = { x: 1, y: 0 };
const cellsOf = (text: string) => text.split(" ").map(([x, y]) => ({ x: Number(x), y: Number(y) }));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const placesUpTo = (length: number) => Array.from({ length: length * 20 + 1 }, (_, i) => i / 20);

/** Head first, with corners that follow at once on one another. */
const WINDING = cellsOf("52 42 41 31 32 22 12 13 14 24");

describe("Spine", () => {
  it.for([
    ["winds", WINDING],
    ["wraps at both edges", cellsOf("10 00 90 99 89 88")],
  ])("is unbroken where it %s", ([, cells]) => {
    const spine = new Spine(cells, RIGHT, 0, cells.length - 1);
    for (const place of placesUpTo(cells.length - 2)) {
      const step = apart(spine.at(place), spine.at(place + 0.05));
      expect(step).toBeGreaterThan(0.02);
      expect(step).toBeLessThan(0.07);
    }
  });

  it("does not jump at a tick", () => {
    for (let head = 1; head + 4 < WINDING.length; head++) {
      const ending = new Spine(WINDING.slice(head, head + 5), RIGHT, 0, 3);
      const beginning = new Spine(WINDING.slice(head - 1, head + 4), RIGHT, 1, 4);
      for (const place of placesUpTo(3)) expect(apart(ending.at(place), beginning.at(place + 1))).toBeLessThan(1e-9);
    }
  });

  it("brings each cell of a wrapped snake back to its own place", () => {
    const cells = cellsOf("13 03 93 83");
    const spine = new Spine(cells, RIGHT, 0, 3);
    for (const [place, { x, y }] of cells.entries()) {
      const covering = spine.strands.filter(({ from, to }) => from <= place && place <= to);
      const shown = covering.map(({ shift }) => ({ x: spine.at(place).x + shift.x, y: spine.at(place).y + shift.y }));
      expect(shown).toContainEqual({ x: x + 0.5, y: y + 0.5 });
    }
  });

  it("lays a snake of one cell along its heading", () => {
    expect(new Spine(cellsOf("33"), RIGHT, 0, 0.25).at(0.25)).toEqual({ x: 3.25, y: 3.5 });
  });
});
