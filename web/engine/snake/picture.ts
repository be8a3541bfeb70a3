import { DETAIL_SHIFT } from "../../../assembly/layout.ts";
import { FOOD_MARKS, HEAD_MARKS } from "./marks.ts";
import { Cell, FOOD_KINDS } from "./names.ts";
import { checkListLength } from "./points.ts";
import type { SnakeGame } from "./types.ts";

/** In the order of `Cell`. */
const CELL_MARKS = ".#o*@";

const LARGEST_SHOWN_SIDE = 100;

/** Whether logs, diffs and `state()` show the picture. */
export function hasSmallBoard({ width, height }: SnakeGame): boolean {
  return Math.max(width, height) <= LARGEST_SHOWN_SIDE;
}

export function picture(game: SnakeGame): string {
  const { width, height, grid, stride, snakes } = game;
  checkListLength("toString()", width * height, "read the part you need from grid");
  const markAt = (x: number, y: number): string => {
    const byte = grid[y * stride + x];
    const kind = byte & Cell.mask;
    if (kind === Cell.food) return FOOD_MARKS[FOOD_KINDS[byte >> DETAIL_SHIFT]];
    return kind === Cell.snake && snakes.length > 1 ? String((game.owner(x, y) ?? 0) % 10) : CELL_MARKS[kind];
  };
  const rows: string[] = [];
  const marks = new Array<string>(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) marks[x] = markAt(x, y);
    rows.push(marks.join(""));
  }
  for (const { head, alive, onBoard, direction } of snakes) {
    const row = rows[head.y];
    if (onBoard) rows[head.y] = row.slice(0, head.x) + (alive ? HEAD_MARKS[direction] : "X") + row.slice(head.x + 1);
  }
  return rows.join("\n");
}
