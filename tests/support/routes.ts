import type { Direction, Point } from "../../web/engine/index.ts";

/** The way on along a loop through every cell of a board of even height: along the rows, and back up column 0. */
export function alongLoop({ x, y }: Point, width: number, height: number): Direction {
  if (x === 0) return y === 0 ? "right" : "up";
  if (y % 2 === 0) return x === width - 1 ? "down" : "right";
  return x === 1 && y < height - 1 ? "down" : "left";
}

/** One lap of that loop from (0, 0), as `Move` bytes. It ends on (0, 0) again, after (0, 2) and (0, 1). */
export function lap(width: number, height: number): Uint8Array {
  const [up, right, down, left] = [0, 1, 2, 3];
  const moves = new Uint8Array(width * height).fill(up);
  moves[0] = right;
  for (let y = 0; y < height; y++) {
    const start = 1 + y * (width - 1);
    moves.fill(y % 2 === 0 ? right : left, start, start + width - 1);
    if (y < height - 1) moves[start + width - 2] = down;
  }
  return moves;
}

/** A start on (0, 0) for either. */
export function inCorner(length = 1): { body: Point[]; direction: Direction; length: number }[] {
  return [{ body: [{ x: 0, y: 0 }], direction: "right", length }];
}
