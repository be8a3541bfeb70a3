import { withBuffer, words } from "../core.ts";
import { OuroError } from "../error.ts";
import { type Point, unpackPoint } from "../point.ts";
import { LONGEST_LIST } from "./limits.ts";

export function checkListLength(call: string, count: number, advice: string): void {
  if (count > LONGEST_LIST) throw new OuroError(`${call} gives at most ${LONGEST_LIST} cells, not ${count}: ${advice}`);
}

/** An item for each of the `count` points that `write` has the core put at an address. */
export function readPoints<Item>(
  count: number,
  write: (address: number) => void,
  toItem: (point: Point) => Item,
): Item[] {
  return withBuffer(count * 4, (address) => {
    write(address);
    const view = words();
    // Sized at once and filled in one pass, since the longest list comes near the limit of JavaScript's heap.
    const items = new Array<Item>(count);
    for (let i = 0; i < count; i++) items[i] = toItem(unpackPoint(view[(address >>> 2) + i]));
    return items;
  });
}
