// Turns checked options into the words from which the core lays out a board.

import { SetupWord, StartWord } from "../../../assembly/layout.ts";
import { checkWhole } from "../checks.ts";
import { mustBe } from "../error.ts";
import { type Point, packPoint } from "../point.ts";
import { Move } from "./names.ts";
import { PRESETS } from "./presets.ts";
import type { SnakeOptions, SnakeStart } from "./types.ts";

const LEAST_SIDE_WITH_BORDER = 3;

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  readonly snakeCount: number;
}

function pushPoints(words: number[], name: string, points: readonly Point[], count: number, board: Board): void {
  for (let i = 0; i < count; i++) {
    checkWhole(`${name}[${i}].x`, points[i].x, 0, board.width - 1);
    checkWhole(`${name}[${i}].y`, points[i].y, 0, board.height - 1);
    words.push(packPoint(points[i]));
  }
}

function pushStart(words: number[], name: string, start: SnakeStart, board: Board): void {
  const { body, direction, length = body.length } = start;
  if (length < body.length) throw mustBe(`${name}.length`, `at least the body's ${body.length}`, length);
  // A body as `body()` lists it repeats its last cell for each coiled segment.
  let cells = body.length;
  while (cells > 1 && body[cells - 1].x === body[cells - 2].x && body[cells - 1].y === body[cells - 2].y) cells--;
  const at = words.length;
  words[at + StartWord.heading] = Move[direction];
  words[at + StartWord.length] = length;
  words[at + StartWord.points] = cells;
  pushPoints(words, `${name}.body`, body, cells, board);
}

export function toSetup(options: SnakeOptions): { board: Board; words: number[] } {
  const preset = PRESETS[options.preset ?? "standard"];
  const { width = preset.width, height = preset.height, border = preset.border, tickMs = preset.tickMs } = options;
  const { wrap = false, food = 1, snakes = 1 } = options;
  if (border && Math.min(width, height) < LEAST_SIDE_WITH_BORDER) {
    const allowed = `at least ${LEAST_SIDE_WITH_BORDER} on a board with a ring of walls`;
    throw mustBe(width <= height ? "width" : "height", allowed, Math.min(width, height));
  }
  const inset = border ? 1 : 0;
  const floor = { left: inset, top: inset, width: width - 2 * inset, height: height - 2 * inset };
  const starts = typeof snakes === "number" ? [preset.start(floor)] : snakes;
  const foodPoints = typeof food === "number" ? [] : food;
  const board = { width, height, wrap, snakeCount: starts.length };

  const words: number[] = [];
  words[SetupWord.width] = width;
  words[SetupWord.height] = height;
  words[SetupWord.wrap] = Number(wrap);
  words[SetupWord.border] = inset;
  words[SetupWord.tickMs] = tickMs;
  words[SetupWord.fastestTickMs] = Math.min(tickMs, preset.fastestTickMs ?? tickMs);
  words[SetupWord.foodCount] = typeof food === "number" ? food : food.length;
  words[SetupWord.foodPoints] = foodPoints.length;
  words[SetupWord.snakeCount] = starts.length;
  for (const [index, start] of starts.entries()) pushStart(words, `snakes[${index}]`, start, board);
  pushPoints(words, "food", foodPoints, foodPoints.length, board);
  return { board, words };
}
