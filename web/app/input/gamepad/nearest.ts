import type { Heading } from "../../cabinet.ts";

type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** Neighbours may overlap by this many pixels, and still count as one beyond the other. */
const OVERLAP = 8;
/** Sideways, the focus keeps to its row while there is one. Up and down it takes the next row, to skip none. */
const ASIDE_COST = { sideways: 30, upright: 0.08 };
const OFF_CENTRE_COST = 0.01;

/** The box as seen when facing that way: where it begins and ends ahead, and where across. */
function facing({ left, top, right, bottom }: Box, heading: Heading): readonly number[] {
  return {
    right: [left, right, top, bottom],
    left: [-right, -left, top, bottom],
    down: [top, bottom, left, right],
    up: [-bottom, -top, left, right],
  }[heading];
}

/** The index of the box that comes next in that direction, or -1. */
export function nearest(from: Box, boxes: readonly Box[], heading: Heading): number {
  const [, front, low, high] = facing(from, heading);
  const sideways = heading === "left" || heading === "right";
  const costs = boxes.map((box) => {
    const [near, , start, end] = facing(box, heading);
    const ahead = near - front;
    const aside = Math.max(0, start - high + OVERLAP, low - end + OVERLAP);
    if (ahead < -OVERLAP) return Infinity;
    const offCentre = Math.abs(start + end - low - high) / 2;
    return Math.max(0, ahead) + aside * ASIDE_COST[sideways ? "sideways" : "upright"] + offCentre * OFF_CENTRE_COST;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}
