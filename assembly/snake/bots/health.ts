// What Battlesnake's rules add for a bot: health, hazards, and a way back. In other games none of these changes anything.

import { opposite } from "../../core/grid";
import { FULL_HEALTH, Move, SetupWord } from "../../layout";
import { hazardsAt } from "../battlesnake/fates";
import { Snake, SnakeGame } from "../state";

/** With less health than this, only food matters. */
const LOW_HEALTH = 35;
/** With this much, a snake need not enter hazards for food yet. */
const AMPLE_HEALTH = 75;

export function healthOf(game: SnakeGame, snake: Snake): i32 {
  return game.has(SetupWord.battlesnake) ? snake.health : FULL_HEALTH;
}

export function isStarving(game: SnakeGame, snake: Snake): bool {
  return healthOf(game, snake) < LOW_HEALTH;
}

/** The health that a cell takes from a head that finds no food there, besides what any move does. */
export function damageAt(game: SnakeGame, cell: usize): i32 {
  return game.has(SetupWord.listedHazards) ? hazardsAt(game, cell) * <i32>game.option(SetupWord.hazardDamage) : 0;
}

/** Whether food among hazards may be left for now, since more is likely to fall on safe ground. */
export function canWaitForFood(game: SnakeGame, snake: Snake): bool {
  return game.has(SetupWord.foodSpawnChance) && snake.health >= AMPLE_HEALTH && damageAt(game, snake.head) <= 0;
}

/** The health that a move onto a cell without food takes. */
export function tollAt(game: SnakeGame, cell: usize): i32 {
  return i32(game.has(SetupWord.battlesnake)) + damageAt(game, cell);
}

/** The move that a snake cannot make, if any. */
export function wayBack(game: SnakeGame, snake: Snake): Move {
  return game.has(SetupWord.battlesnake) ? Move.none : opposite(snake.heading);
}
