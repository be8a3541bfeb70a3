import { describe, expect, it } from "vitest";
import { narrowing, Spine } from "../../web/paint/snake/garden/spine.ts";

const RIGHT = { x: 1, y: 0 };
const cellsOf = (text: string) => text.split(" ").map(([x, y]) => ({ x: Number(x), y: Number(y) }));
const LEFT = { x: -1, y: 0 };
const DOWN = { x: 0, y: 1 };
const overEdge = (heading) => ({ heading, sinks: false, rises: false });
const leaping = (cells, leaps) => cells.map((cell, i) => ({ ...cell, leap: leaps[i] }));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const placesUpTo = (length: number) => Array.from({ length: length * 20 + 1 }, (_, i) => i / 20);

/** Head first, with corners that follow at once on one another. */
const WINDING = cellsOf("52 42 41 31 32 22 12 13 14 24");

describe("Spine", () => {
  it.for([
    ["winds", WINDING],
    ["wraps at both edges", leaping(cellsOf("10 00 90 99 89 88"), { 1: overEdge(RIGHT), 2: overEdge(DOWN) })],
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
    const cells = leaping(cellsOf("13 03 93 83"), { 1: overEdge(RIGHT) });
    const spine = new Spine(cells, RIGHT, 0, 3);
    for (const [place, { x, y }] of cells.entries()) {
      const covering = spine.strands.filter(({ from, to }) => from <= place && place <= to);
      const shown = covering.map(({ shift }) => ({ x: spine.at(place).x + shift.x, y: spine.at(place).y + shift.y }));
      expect(shown).toContainEqual({ x: x + 0.5, y: y + 0.5 });
    }
  });

  it("dwindles into the portal that it entered, and grows out of the other", () => {
    const cells = leaping(cellsOf("68 78 31 41"), { 1: { heading: LEFT, sinks: true, rises: true } });
    const spine = new Spine(cells, LEFT, 0, 3);
    const shown = (strand, place) => [
      spine.at(place).x + strand.shift.x,
      spine.at(place).y + strand.shift.y,
      narrowing(strand, place),
    ];
    expect(spine.strands.map((strand) => [shown(strand, strand.from), shown(strand, strand.to)].flat())).toEqual([
      [6.5, 8.5, 1, 8.5, 8.5, 0],
      [2.5, 1.5, 0, 4.5, 1.5, 1],
    ]);
  });

  it("keeps only what is near an area, however long it is", () => {
    const cells = Array.from({ length: 500 }, (_, i) => ({ x: 499 - i, y: 0 }));
    const spine = new Spine(cells, RIGHT, 0, 499);
    spine.cropTo({ left: 100, top: 0, right: 103, bottom: 1 });
    expect(spine.cells().map(({ x }) => x)).toEqual([104, 103, 102, 101, 100, 99, 98]);
  });

  it("lays a snake of one cell along its heading", () => {
    expect(new Spine(cellsOf("33"), RIGHT, 0, 0.25).at(0.25)).toEqual({ x: 3.25, y: 3.5 });
  });
});
