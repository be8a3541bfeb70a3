import * as layout from "../../../assembly/layout.ts";
import type { Direction, FoodKind } from "../snake/names.ts";

type SeenName = "empty" | "wall" | "body" | "portal" | FoodKind | `head${Capitalize<Direction>}`;

function seenBytes(): Readonly<Record<SeenName, number>> {
  const { Cell, FoodKind: Kind, Move } = layout;
  const { head, special } = layout.Seen;
  return Object.freeze({
    empty: Cell.empty,
    wall: Cell.wall,
    body: Cell.snake,
    apple: Cell.food,
    portal: Cell.portal,
    headUp: head + Move.up,
    headRight: head + Move.right,
    headDown: head + Move.down,
    headLeft: head + Move.left,
    gold: special + Kind.gold,
    fast: special + Kind.fast,
    slow: special + Kind.slow,
    shrink: special + Kind.shrink,
    flip: special + Kind.flip,
    ghost: special + Kind.ghost,
    poison: special + Kind.poison,
  });
}

/** The bytes of a batch's observations, 0 to 15. */
export const Seen: Readonly<Record<SeenName, number>> = /* @__PURE__ */ seenBytes();
