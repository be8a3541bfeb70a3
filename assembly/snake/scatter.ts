// Walls and portals at random places. Each is judged by the cells round it alone: if its open neighbours stay joined
// within that ring, every path through it has a way round, and the field stays in one piece.

import { EDGE, Grid, kindOf } from "../core/grid";
import { Cell, Move, SetupWord, SnakeEvent } from "../layout";
import { addPortals } from "./portals";
import { isSolid } from "./sight";
import { findSpot, isNearHead } from "./spots";
import { NOBODY, SnakeGame } from "./state";

const WALL_CLEAR_OF_HEADS = 3;
const PORTAL_CLEAR_OF_HEADS = 1;
const ALL_OPEN: u32 = 0xff;
const SIDES: u32 = 0x55;

/** A bit for each of the eight cells round one that is not solid, clockwise from the one above. */
function openRing(grid: Grid, cell: usize): u32 {
  let ring: u32 = 0;
  for (let way = Move.up; way < Move.none; way++) {
    const side = grid.neighbour(cell, way);
    if (load<u8>(side) === EDGE) continue;
    if (!isSolid(side)) ring |= 1 << (2 * way);
    if (!isSolid(grid.neighbour(side, (way + 1) & 3))) ring |= 2 << (2 * way);
  }
  return ring;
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

/** It must not block a portal either, nor make a dead end, where food would be a trap. */
function suitsWall(game: SnakeGame, cell: usize): bool {
  const grid = game.grid;
  if (!sidesStayJoined(openRing(grid, cell))) return false;
  for (let way = Move.up; way < Move.none; way++) {
    const side = grid.neighbour(cell, way);
    if (kindOf(side) === Cell.portal || (kindOf(side) !== Cell.wall && waysOut(grid, side) <= 2)) return false;
  }
  return !isNearHead(game, cell, WALL_CLEAR_OF_HEADS);
}

function suitsPortal(game: SnakeGame, cell: usize): bool {
  return openRing(game.grid, cell) === ALL_OPEN && !isNearHead(game, cell, PORTAL_CLEAR_OF_HEADS);
}

function shrinkField(game: SnakeGame, cells: u32): void {
  game.field -= cells;
  game.free -= cells;
}

/** Up to `count`: as many as there are places for. */
export function scatterWalls(game: SnakeGame, count: u32, announces: bool): void {
  for (let i: u32 = 0; i < count; i++) {
    const cell = findSpot(game, suitsWall);
    if (!cell) return;
    store<u8>(cell, Cell.wall);
    shrinkField(game, 1);
    if (announces) game.announce(SnakeEvent.built, NOBODY, cell);
  }
}

export function scatterPortals(game: SnakeGame): void {
  for (let left = game.option(SetupWord.scatteredPortals); left > 0; left--) {
    const first = findSpot(game, suitsPortal);
    if (!first) return;
    store<u8>(first, Cell.portal);
    const second = findSpot(game, suitsPortal);
    store<u8>(first, Cell.empty);
    if (!second) return;
    addPortals(game, first, second);
    shrinkField(game, 2);
  }
}
