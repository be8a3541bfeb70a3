// Walls: the border, a level's own, and the random ones of the rules `obstacles` (at the start) and `walls` (one for
// each meal). A random wall is judged by the eight cells round it. If its open neighbours stay joined within that ring,
// every path through it has a way round, so the field stays in one piece.

import { EDGE, Grid, kindOf } from "../core/grid";
import { Cell, Move, SetupWord, SnakeEvent } from "../layout";
import { endIfCovered } from "./ending";
import { CLEAR_OF_HEADS, findSpot, isNearHead, openRing } from "./placement";
import { listedWalls, word } from "./setup";
import { NOBODY, SnakeGame } from "./state";
import { isLooseWall, isMarked, putSolid, solidCount } from "./twists/pieces";

const SIDES: u32 = 0x55;

function layBorder(grid: Grid): void {
  grid.fill(0, 0, grid.width, 1, <u8>Cell.wall);
  grid.fill(0, grid.height - 1, grid.width, 1, <u8>Cell.wall);
  grid.fill(0, 0, 1, grid.height, <u8>Cell.wall);
  grid.fill(grid.width - 1, 0, 1, grid.height, <u8>Cell.wall);
}

export function hasBorder(game: SnakeGame): bool {
  const grid = game.grid;
  for (let y = 0; y < grid.height; y++) {
    const step = y === 0 || y === grid.height - 1 ? 1 : grid.width - 1;
    for (let x = 0; x < grid.width; x += step) if (load<u8>(grid.at(x, y)) !== Cell.wall) return false;
  }
  return true;
}

/** The cells of a board that is not a level, less its border. */
export function innerCells(game: SnakeGame): u32 {
  const inset = 2 * <i32>game.option(SetupWord.border);
  return (game.grid.width - inset) * (game.grid.height - inset);
}

/** Whether it has no walls but its border, if any, and no sealed floor. */
export function isBare(game: SnakeGame): bool {
  return !game.has(SetupWord.isLevel) && <u64>game.field + 2 * <u64>game.portalPairs === <u64>innerCells(game);
}

export function layWalls(game: SnakeGame): void {
  if (game.has(SetupWord.border)) layBorder(game.grid);
  for (let i: u32 = 0; i < game.option(SetupWord.listedWalls); i++) {
    store<u8>(game.grid.atPoint(word(listedWalls(game), i)), Cell.wall);
  }
}

function sidesStayJoined(ring: u32): bool {
  const sides = ring & SIDES;
  const links = sides & (ring >> 1) & ((ring >> 2) | (ring << 6));
  return popcnt<u32>(sides) - popcnt<u32>(links) <= 1;
}

function waysOut(grid: Grid, cell: usize): i32 {
  let ways = 0;
  for (let way = Move.up; way < Move.none; way++) if (kindOf(grid.neighbour(cell, way)) !== Cell.wall) ways++;
  return ways;
}

/** A chest, a crate or a stone will go, and its cell must not be left walled in. */
function touchesLooseWall(grid: Grid, cell: usize): bool {
  for (let way = Move.up; way < Move.none; way++) {
    const side = grid.neighbour(cell, way);
    if (isLooseWall(side) || (load<u8>(side) !== EDGE && isLooseWall(grid.neighbour(side, (way + 1) & 3)))) return true;
  }
  return false;
}

/** A wall must not split the field, block a portal, or make a dead end, where food would be a trap. */
export function suitsWall(game: SnakeGame, cell: usize): bool {
  const grid = game.grid;
  if (!sidesStayJoined(openRing(grid, cell))) return false;
  for (let way = Move.up; way < Move.none; way++) {
    const side = grid.neighbour(cell, way);
    if (kindOf(side) === Cell.portal || (kindOf(side) !== Cell.wall && waysOut(grid, side) <= 2)) return false;
  }
  if (isNearHead(game, cell, CLEAR_OF_HEADS)) return false;
  // This comes last, since looking for a mark reads the whole list.
  return game.pieceCount + game.stoneCount === 0 || !(touchesLooseWall(grid, cell) || isMarked(game, cell));
}

/** Builds `count` walls, or as many as there are places for. */
function scatterWalls(game: SnakeGame, count: u32, announces: bool): void {
  for (let i: u32 = 0; i < count; i++) {
    const cell = findSpot(game, suitsWall);
    if (!cell) return;
    putSolid(game, cell, <u8>Cell.wall);
    if (announces) game.announce(SnakeEvent.built, NOBODY, cell);
  }
}

export function layObstacles(game: SnakeGame): void {
  scatterWalls(game, game.option(SetupWord.obstacles), false);
}

/** A wall may take the last free cell, which wins the game. */
export function buildWalls(game: SnakeGame, meals: u32): void {
  scatterWalls(game, meals, true);
  endIfCovered(game);
}

function floorOf(game: SnakeGame): u32 {
  return game.field + 2 * game.portalPairs + solidCount(game);
}

export function hasValidWalls(draft: SnakeGame, game: SnakeGame): bool {
  if (draft.has(SetupWord.border) && !hasBorder(draft)) return false;
  const walls = listedWalls(draft);
  for (let i: u32 = 0; i < draft.option(SetupWord.listedWalls); i++) {
    if (load<u8>(draft.grid.atPoint(word(walls, i))) !== Cell.wall) return false;
  }
  const mayHaveMore = draft.has(SetupWord.obstacles) || draft.has(SetupWord.buildsWalls);
  return mayHaveMore || floorOf(draft) === floorOf(game);
}
