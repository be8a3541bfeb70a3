// What the players of Snake must see before their next move.

import type { Snake, SnakeGame } from "../../engine/index.ts";
import { nearestFood } from "../../engine/snake/survey.ts";
import { moved } from "../../paint/snake/directions.ts";
import type { SnakePainter } from "../../paint/snake/painter.ts";
import type { Play } from "../play.ts";
import type { Spot } from "../screens/sight.ts";

/** In cells from the head: the two behind it, and the three ahead. */
const ALONG = [-2, -1, 0, 1, 2, 3];

/** The cells from each snake's neck to a few ahead, and its nearest food. */
export function spotsInSight({ game, player }: Play<SnakeGame, SnakePainter>, snakes: readonly Snake[]): Spot[] {
  const cells = snakes.flatMap(({ head, direction }) => [
    ...ALONG.map((cells) => moved(head, direction, cells)),
    nearestFood(game, head) ?? head,
  ]);
  return cells.flatMap((cell) => {
    const place = player.painter.placeOf(cell);
    return place ? { x: place.x, y: place.y, radius: place.cell } : [];
  });
}
