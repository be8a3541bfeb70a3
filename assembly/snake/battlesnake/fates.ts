// Who dies of a move under Battlesnake's rules, and of what. Nothing here changes the board, so bots may ask too.

import { kindOf } from "../../core/grid";
import { Cause, Cell, FULL_HEALTH, Move, SetupWord } from "../../layout";
import { listedHazards, word } from "../setup";
import { eats, Snake, SnakeGame } from "../state";

/** How many of the sorted hazards come before a point. */
function hazardsBefore(game: SnakeGame, point: u32): u32 {
  let low: u32 = 0;
  for (let high = game.option(SetupWord.listedHazards); low < high; ) {
    const middle = (low + high) >> 1;
    if (word(listedHazards(game), middle) < point) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A cell may be listed more than once, and each time counts. */
export function hazardsAt(game: SnakeGame, cell: usize): i32 {
  if (!game.has(SetupWord.listedHazards) || kindOf(cell) === Cell.wall) return 0;
  const point = game.grid.pointOf(cell);
  return hazardsBefore(game, point + 1) - hazardsBefore(game, point);
}

/** A snake's health once its head has moved onto a cell. Food makes a hazard harmless. */
export function healthAfter(game: SnakeGame, snake: Snake, cell: usize): i32 {
  if (kindOf(cell) === Cell.food) return FULL_HEALTH;
  if (!game.has(SetupWord.listedHazards)) return max(snake.health - 1, 0);
  const damage = hazardsAt(game, cell) * <i32>game.option(SetupWord.hazardDamage);
  return min(max(snake.health - 1 - damage, 0), FULL_HEALTH);
}

/** The deaths that come before collisions. A snake that dies of one is in nobody's way. */
export function earlyFate(game: SnakeGame, snake: Snake, target: usize): Cause {
  if (inline.always(healthAfter(game, snake, target)) === 0)
    return hazardsAt(game, target) > 0 ? Cause.hazard : Cause.starved;
  return kindOf(target) === Cell.wall ? Cause.wall : Cause.none;
}

function hasDiedEarly(snake: Snake): bool {
  return snake.fate === Cause.wall || snake.fate >= Cause.starved;
}

/** What a head meets of the bodies as they lie after the move. A tail leaves unless it is coiled, meal or no meal. */
function bodyFate(game: SnakeGame, snake: Snake, target: usize): Cause {
  // A meal doubles the tail, which for a lone head is the head.
  if (kindOf(target) === Cell.food) return snake.length === 1 ? Cause.self : Cause.none;
  if (kindOf(target) !== Cell.snake) return Cause.none;
  const owner = game.snake(game.ownerOf(target));
  if (owner.coil === 0 && target === owner.tail) return Cause.none;
  return owner === snake ? Cause.self : Cause.snake;
}

/** For a snake that has not died early, once all are aimed. Heads on one food all grow, so their lengths compare as they are. */
export function collisionFate(game: SnakeGame, snake: Snake): Cause {
  const target = snake.target;
  let fate = inline.always(bodyFate(game, snake, target));
  if (fate === Cause.snake && hasDiedEarly(game.snake(game.ownerOf(target)))) fate = Cause.none;
  if (fate !== Cause.none) return fate;
  for (let i = 0; i < game.snakeCount; i++) {
    const other = game.snake(i);
    if (other.target !== target || other === snake || !other.isAlive || hasDiedEarly(other)) continue;
    if (other.length === 1 && eats(other)) return Cause.snake;
    if (other.length >= snake.length) fate = Cause.headOn;
  }
  return fate;
}

function mustDieEarly(game: SnakeGame, snake: Snake): bool {
  for (let move = Move.up; move < Move.none; move++) {
    if (earlyFate(game, snake, game.grid.neighbour(snake.head, move)) === Cause.none) return false;
  }
  return true;
}

/** What may kill a snake whose head moves onto `target`, other heads aside. */
export function dangerOf(game: SnakeGame, snake: Snake, target: usize): Cause {
  const early = earlyFate(game, snake, target);
  if (early !== Cause.none) return early;
  const fate = bodyFate(game, snake, target);
  return fate === Cause.snake && mustDieEarly(game, game.snake(game.ownerOf(target))) ? Cause.none : fate;
}
