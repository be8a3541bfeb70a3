// A game as text: the picture of its board, and its summary for `console.log`.

import { DETAIL_SHIFT } from "../../../assembly/layout.ts";
import { OuroError } from "../error.ts";
import { FOOD_KINDS, FOODS } from "./foods.ts";
import { markOf } from "./listed-pieces.ts";
import { Cell, HEAD_MARKS } from "./names.ts";
import { checkListLength } from "./read.ts";
import type { SnakeGame } from "./types.ts";

/** In the order of `Cell`. */
const CELL_MARKS = ".#o*@";

export const LARGEST_SHOWN_SIDE = 100;

/** Whether logs, diffs and `state()` show the picture. */
export function hasSmallBoard({ width, height }: SnakeGame): boolean {
  return Math.max(width, height) <= LARGEST_SHOWN_SIDE;
}

export function picture(game: SnakeGame): string {
  const { width, height, grid, stride, snakes } = game;
  checkListLength("toString()", width * height, "read the part you need from grid");
  const pieces = new Map(game.pieces().map((piece) => [piece.y * stride + piece.x, piece]));
  const markAt = (x: number, y: number): string => {
    const byte = grid[y * stride + x];
    const kind = byte & Cell.mask;
    // A mark is floor, so whatever lies on it hides it.
    const piece = pieces.size > 0 && pieces.get(y * stride + x);
    if (piece && (piece.kind !== "mark" || kind === Cell.empty)) return markOf(piece);
    if (kind === Cell.food) return FOODS[FOOD_KINDS[byte >> DETAIL_SHIFT]].mark;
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

const MOST_LOGGED_SNAKES = 10;

function linesOf(game: SnakeGame): string[] {
  const { width, height, seed, tick, status, winner, snakes } = game;
  const lines = [`SnakeGame ${width}×${height}, seed ${seed}, tick ${tick}: ${status}`];
  for (const [index, { length, score, head, direction, cause }] of snakes.slice(0, MOST_LOGGED_SNAKES).entries()) {
    const state = `${cause ? `dead (${cause})` : `heading ${direction}`}${index === winner ? ", the winner" : ""}`;
    lines.push(`snake ${index}: length ${length}, score ${score}, at (${head.x}, ${head.y}), ${state}`);
  }
  if (snakes.length > MOST_LOGGED_SNAKES) lines.push(`and ${snakes.length - MOST_LOGGED_SNAKES} more`);
  if (hasSmallBoard(game)) lines.push(game.toString());
  return lines;
}

/** Logging must not throw, even for a game that was disposed of. */
export function describeGame(game: SnakeGame): string {
  try {
    return linesOf(game).join("\n");
  } catch (error) {
    if (error instanceof OuroError) return `SnakeGame (${error.message})`;
    throw error;
  }
}
