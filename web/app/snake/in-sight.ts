// What the players of Snake must see before their next move.

import type { Point, Snake, SnakeGame } from "../../engine/index.ts";
import { nearestFood } from "../../engine/snake/survey.ts";
import { stepsBetween } from "../../engine/snake/vectors.ts";
import { moved } from "../../paint/snake/directions.ts";
import type { SnakePainter } from "../../paint/snake/painter.ts";
import type { Play } from "../play.ts";
import type { Spot } from "../screens/sight.ts";

/** In cells from the head: the two behind it, and the three ahead. */
const ALONG = [-2, -1, 0, 1, 2, 3];

/** The nearest chest, crate and mark. */
function nearestPieces(game: SnakeGame, head: Point): Point[] {
  const pieces = game.options.keys || game.options.crates ? game.pieces() : [];
  pieces.sort((a, b) => stepsBetween(head, a) - stepsBetween(head, b));
  return ["chest", "crate", "mark"].flatMap((kind) => pieces.find((piece) => piece.kind === kind) ?? []);
}

/** The cells from each snake's neck to a few ahead, and its nearest food and pieces. */
export function spotsInSight({ game, player }: Play<SnakeGame, SnakePainter>, snakes: readonly Snake[]): Spot[] {
  const cells = snakes.flatMap(({ head, direction }) => [
    ...ALONG.map((cells) => moved(head, direction, cells)),
    nearestFood(game, head) ?? head,
    ...nearestPieces(game, head),
  ]);
  return cells.flatMap((cell) => {
    const place = player.painter.placeOf(cell);
    return place ? { x: place.x, y: place.y, radius: place.cell } : [];
  });
}
