import { Cell, type Direction } from "./names.ts";
import { checkListLength } from "./points.ts";
import type { SnakeGame } from "./types.ts";

/** In the order of `Cell`. */
const CELL_MARKS = ".#o*@";
const HEAD_MARKS: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };

export function picture(game: SnakeGame): string {
  const { width, height, grid, stride } = game;
  checkListLength("toString()", width * height, "read the part you need from grid");
  const rows: string[] = [];
  const marks = new Array<string>(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) marks[x] = CELL_MARKS[grid[y * stride + x] & Cell.mask];
    rows.push(marks.join(""));
  }
  for (const { head, alive, direction } of game.snakes) {
    const row = rows[head.y];
    rows[head.y] = row.slice(0, head.x) + (alive ? HEAD_MARKS[direction] : "X") + row.slice(head.x + 1);
  }
  return rows.join("\n");
}
