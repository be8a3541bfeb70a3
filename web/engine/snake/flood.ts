// `reachable` and `distances`: checks the point, lends the core memory, and copies the answer out.

import { checkWhole } from "../checks.ts";
import { core, withBuffer, words } from "../core.ts";
import { mustBe } from "../error.ts";
import type { Point } from "../point.ts";
import { checkListLength } from "./read.ts";

interface Board {
  readonly handle: number;
  readonly width: number;
  readonly height: number;
}

/** Reading a point may run the caller's code, so the game's handle is read after this. */
function checkPoint({ width, height }: Board, from: Point): Point {
  if (typeof from !== "object" || from === null) throw mustBe("the point", "an object with x and y", from);
  return { x: checkWhole("x", from.x, 0, width - 1), y: checkWhole("y", from.y, 0, height - 1) };
}

export function countReachable(game: Board, from: Point): number {
  const { x, y } = checkPoint(game, from);
  const { handle, width, height } = game;
  return withBuffer(core.snakeReachableBytes(handle), (space) =>
    core.snakeReachable(handle, x, y, space, width * height),
  );
}

export function measureDistances(game: Board, from: Point): Int32Array {
  const { x, y } = checkPoint(game, from);
  const { handle, width, height } = game;
  const cells = width * height;
  checkListLength("distances()", cells, "use reachable(), or a smaller board");
  return withBuffer(core.snakeDistancesBytes(handle), (space) => {
    core.snakeDistances(handle, x, y, space);
    const result = new Int32Array(cells);
    result.set(words().subarray(space >>> 2, (space >>> 2) + cells));
    return result;
  });
}
