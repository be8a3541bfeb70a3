// What the players of Snake must see before their next move.

import type { Point, SnakeGame } from "../../engine/index.ts";
import { nearestFood } from "../../engine/snake/survey.ts";
import { moved } from "../../paint/snake/directions.ts";
import type { SnakePainter } from "../../paint/snake/painter.ts";
import type { Play } from "../play.ts";
import type { Spot } from "../screens/sight.ts";

/** In cells from the head: the two behind it, and the three ahead. */
const ALONG = [-2, -1, 0, 1, 2, 3];

function cellsInSight(game: SnakeGame, people: number): Point[] {
  return game.snakes.slice(0, people).flatMap(({ head, direction }) => {
    return [...ALONG.map((cells) => moved(head, direction, cells)), nearestFood(game, head) ?? head];
  });
}

/** The cells from each person's neck to a few ahead, and their nearest food. */
export function spotsInSight({ game, player }: Play<SnakeGame, SnakePainter>, people: number): Spot[] {
  return cellsInSight(game, people).flatMap((cell) => {
    const place = player.painter.placeOf(cell);
    return place ? { x: place.x, y: place.y, radius: place.cell } : [];
  });
}
