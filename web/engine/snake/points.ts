import { withBuffer, words } from "../core.ts";
import { OuroError } from "../error.ts";
import { type Point, unpackPoint } from "../point.ts";
import { LONGEST_LIST } from "./limits.ts";

export function checkListLength(call: string, count: number, advice: string): void {
  if (count > LONGEST_LIST) throw new OuroError(`${call} gives at most ${LONGEST_LIST} cells, not ${count}: ${advice}`);
}

/** The `count` points that `write` has the core put at an address. */
export function readPoints(count: number, write: (address: number) => void): Point[] {
  return withBuffer(count * 4, (address) => {
    write(address);
    const view = words();
    const points: Point[] = [];
    for (let i = 0; i < count; i++) points.push(unpackPoint(view[(address >>> 2) + i]));
    return points;
  });
}
