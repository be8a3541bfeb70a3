// Stored games hold this hash, so it covers what the rules can see and nothing of how memory is laid out. A rule that
// is off adds nothing, so a new one never changes the hashes of older games.

import { Grid } from "../core/grid";
import { HASH_START, mix, mixWords } from "../core/hash";
import { findMasked } from "../core/scan";
import { Cell, POINT_SHIFT, SEALED, SetupWord } from "../layout";
import { usualTickMs } from "./clock";
import { mixPortals } from "./portals";
import { listedHazards } from "./setup";
import { foldFood } from "./sparse";
import { mixSpecials } from "./specials";
import { headingAt, Snake, SnakeGame } from "./state";
import { mixTwists } from "./twists/memory";
import { TWISTS } from "./twists/phases";
import { isBare } from "./walls";

/** Tells the parts that may be absent from each other. The numbers never change. */
enum Tag {
  specialKinds = 1,
  buildsWalls = 2,
  sprint = 3,
  peaceful = 4,
  goal = 5,
  arena = 6,
  pace = 7,
  portals = 8,
  specials = 9,
  winner = 10,
  ghost = 11,
  returnsIn = 12,
  diedAt = 13,
  twists = 14,
  battlesnake = 15,
}

function mixUnlessZero(hash: u64, tag: Tag, value: u32): u64 {
  return value ? mix(hash, ((<u64>tag) << 32) | value) : hash;
}

function mixCells(start: u64, grid: Grid, mask: u8, value: u8): u64 {
  let hash = start;
  for (let y = 0; y < grid.height; y++) {
    const end = grid.at(grid.width, y);
    let cell = findMasked(grid.at(0, y), end, mask, value);
    while (cell < end) {
      hash = mix(hash, grid.pointOf(cell));
      cell = findMasked(cell + 1, end, mask, value);
    }
  }
  return hash;
}

function mixBorder(start: u64, grid: Grid): u64 {
  let hash = start;
  for (let y = 0; y < grid.height; y++) {
    const step = y === 0 || y === grid.height - 1 ? 1 : grid.width - 1;
    for (let x = 0; x < grid.width; x += step) hash = mix(hash, <u32>(x | (y << POINT_SHIFT)));
  }
  return hash;
}

/** In reading order. Those of a bare board are known without reading it. */
function mixWalls(start: u64, game: SnakeGame): u64 {
  if (!isBare(game)) return mixCells(start, game.grid, <u8>Cell.mask, <u8>Cell.wall);
  return game.has(SetupWord.border) ? mixBorder(start, game.grid) : start;
}

function mixPoint(hash: u64, game: SnakeGame, cell: usize): u64 {
  return mix(hash, game.grid.pointOf(cell));
}

function mixSnake(start: u64, game: SnakeGame, snake: Snake): u64 {
  let hash = mix(mix(mix(mix(mix(start, snake.heading), snake.coil), snake.score), snake.cause), snake.count);
  for (let i: u32 = 0; i < snake.count; i++) hash = mix(hash, game.grid.pointOf(snake.at(i)));
  // Only a flip reads the headings along a body.
  const mayFlip = game.hasSpecials || game.has(SetupWord.flipping);
  if (mayFlip) for (let i: u32 = 1; i < snake.count; i++) hash = mix(hash, headingAt(snake.at(i)));
  hash = mixUnlessZero(hash, Tag.ghost, snake.ghostLeft);
  return mixUnlessZero(mixUnlessZero(hash, Tag.returnsIn, snake.returnsIn), Tag.diedAt, snake.diedAt);
}

function mixBattlesnake(start: u64, game: SnakeGame): u64 {
  let hash = mix(mixUnlessZero(start, Tag.battlesnake, 1), game.option(SetupWord.solo));
  hash = mix(mix(hash, game.option(SetupWord.foodSpawnChance)), game.option(SetupWord.hazardDamage));
  for (let i = 0; i < game.snakeCount; i++) hash = mix(hash, game.snake(i).health);
  return mixWords(hash, listedHazards(game), game.option(SetupWord.listedHazards));
}

/** The order never changes. A new rule goes at the end. */
function mixRules(start: u64, game: SnakeGame): u64 {
  let hash = mixUnlessZero(start, Tag.specialKinds, game.option(SetupWord.specialKinds));
  hash = mixUnlessZero(hash, Tag.buildsWalls, game.option(SetupWord.buildsWalls));
  hash = mixUnlessZero(hash, Tag.sprint, game.msLeft);
  hash = mixUnlessZero(hash, Tag.peaceful, game.option(SetupWord.peaceful));
  hash = mixUnlessZero(hash, Tag.goal, game.option(SetupWord.goal));
  hash = mixUnlessZero(hash, Tag.arena, game.option(SetupWord.arena));
  if (game.paceLeft > 0) hash = mix(mixUnlessZero(hash, Tag.pace, game.paceLeft), game.pace);
  if (game.snakeCount > 1) hash = mixUnlessZero(hash, Tag.winner, game.winner + 1);
  hash = mixPortals(mixUnlessZero(hash, Tag.portals, game.portalPairs), game);
  hash = mixSpecials(mixUnlessZero(hash, Tag.specials, game.specialCount), game);
  // The nine words stay together and in their order.
  const twists = <u32>((game.rules & TWISTS) >> SetupWord.flipping);
  if (twists) hash = mixTwists(mixUnlessZero(hash, Tag.twists, twists), game);
  return game.has(SetupWord.battlesnake) ? mixBattlesnake(hash, game) : hash;
}

/** Lets the host compare two snakes without listing them. */
export function bodyHash(game: SnakeGame, index: i32): u64 {
  const snake = game.snake(index);
  let hash = mix(HASH_START, snake.coil);
  for (let i: u32 = 0; i < snake.count; i++) hash = mix(hash, game.grid.pointOf(snake.at(i)));
  return hash;
}

export function hash(game: SnakeGame): u64 {
  const grid = game.grid;
  let hash = mix(mix(mix(game.hashBase(), grid.width), grid.height), grid.wraps ? 1 : 0);
  hash = mix(mix(mix(hash, usualTickMs(game)), game.option(SetupWord.fastestTickMs)), game.option(SetupWord.foodCount));
  hash = mixWalls(mix(hash, Cell.wall), game);
  hash = foldFood<u64>(game, mixPoint, mix(hash, Cell.food));
  for (let i = 0; i < game.snakeCount; i++) hash = mixSnake(hash, game, game.snake(i));
  if (game.has(SetupWord.isLevel)) hash = mixCells(hash, grid, <u8>SEALED, <u8>SEALED);
  return mixRules(hash, game);
}
