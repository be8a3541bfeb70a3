// What a bot can see. In the dark it takes a rival's cell for floor, unless its own light falls there.

import { kindOf } from "../../core/grid";
import { Cell, SetupWord } from "../../layout";
import { SnakeGame } from "../state";
import { isInLight } from "../twists/dark";

/** The index of the snake whose move is being chosen. */
let viewer = 0;

export function lookFrom(index: i32): void {
  viewer = index;
}

/** The way from one coordinate to another: round the edge, if the board wraps and that is shorter. */
export function gap(from: i32, to: i32, side: i32, wraps: bool): i32 {
  const direct = to - from;
  if (!wraps || abs(direct) * 2 <= side) return direct;
  return direct > 0 ? direct - side : direct + side;
}

function isUnlitRival(game: SnakeGame, cell: usize): bool {
  if (kindOf(cell) !== Cell.snake || game.ownerOf(cell) === viewer) return false;
  const grid = game.grid;
  const head = game.snake(viewer).head;
  return !isInLight(game, viewer, grid.xOf(cell) - grid.xOf(head), grid.yOf(cell) - grid.yOf(head));
}

export function isHidden(game: SnakeGame, cell: usize): bool {
  return game.has(SetupWord.dark) && isUnlitRival(game, cell);
}
