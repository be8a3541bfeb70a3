// The rule `portals`, and a level's own portals. They are listed in pairs, as offsets into the grid. A portal's byte
// holds the low bits of its pair's number, so finding a partner reads only a small part of the list.

import { refuse } from "../core/fault";
import { Grid, kindOf } from "../core/grid";
import { mix } from "../core/hash";
import { isWithin } from "../core/snapshot";
import { Cell, DETAIL_SHIFT, Fault, Move, SetupWord } from "../layout";
import { findSpot, isNearHead, openRing } from "./placement";
import { listedPortals, word } from "./setup";
import { isSolid, SnakeGame } from "./state";
import { isLooseWall, isMarked } from "./twists/pieces";
import { claimCell } from "./validate-grid";

export const PAIR_BYTES: usize = 8;
const TAGS: u32 = 16;
const PORTAL_CLEAR_OF_HEADS = 1;
const ALL_OPEN: u32 = 0xff;

/** Portals 2n and 2n + 1 are a pair. */
function portal(game: SnakeGame, index: u32): usize {
  return game.grid.bytes + load<u32>(game.portals + ((<usize>index) << 2));
}

function portalByte(pair: u32): u8 {
  return <u8>(Cell.portal | ((pair % TAGS) << DETAIL_SHIFT));
}

function addPortals(game: SnakeGame, first: usize, second: usize): void {
  const byte = portalByte(game.portalPairs);
  const pair = game.portals + <usize>game.portalPairs * PAIR_BYTES;
  game.portalPairs++;
  store<u32>(pair, first - game.grid.bytes);
  store<u32>(pair, second - game.grid.bytes, 4);
  store<u8>(first, byte);
  store<u8>(second, byte);
}

export function partnerOf(game: SnakeGame, portalCell: usize): usize {
  let index = <u32>(load<u8>(portalCell) >> DETAIL_SHIFT) * 2;
  while (portal(game, index) !== portalCell && portal(game, index + 1) !== portalCell) index += TAGS * 2;
  assert(index < game.portalPairs * 2);
  return portal(game, index) === portalCell ? portal(game, index + 1) : portal(game, index);
}

export function portalPoint(game: SnakeGame, index: u32): u32 {
  return game.grid.pointOf(portal(game, index));
}

export function layListedPortals(game: SnakeGame): Fault {
  const grid = game.grid;
  const points = listedPortals(game);
  for (let i: u32 = 0; i < 2 * game.option(SetupWord.listedPortals); i++) {
    const cell = grid.atPoint(word(points, i));
    if (kindOf(cell) === Cell.wall) return refuse(Fault.portalOnWall, word(points, i));
    if (kindOf(cell) === Cell.portal) return refuse(Fault.portalTwice, word(points, i));
    store<u8>(cell, Cell.portal);
    if (i & 1) addPortals(game, grid.atPoint(word(points, i - 1)), cell);
  }
  return Fault.none;
}

function suitsPortal(game: SnakeGame, cell: usize): bool {
  return (
    openRing(game.grid, cell) === ALL_OPEN && !isNearHead(game, cell, PORTAL_CLEAR_OF_HEADS) && !isMarked(game, cell)
  );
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
    game.field -= 2;
    game.free -= 2;
  }
}

export function mixPortals(start: u64, game: SnakeGame): u64 {
  let hash = start;
  for (let i: u32 = 0; i < 2 * game.portalPairs; i++) hash = mix(hash, portalPoint(game, i));
  return hash;
}

/** A scattered portal beside another could lead out of the field. */
function isClearAround(grid: Grid, cell: usize): bool {
  for (let way = Move.up; way < Move.none; way++) {
    const side = grid.neighbour(cell, way);
    if (isSolid(side) && !isLooseWall(side)) return false;
  }
  return true;
}

export function hasValidPortals(draft: SnakeGame, game: SnakeGame): bool {
  const listed = draft.option(SetupWord.listedPortals);
  if (!isWithin(draft.portalPairs, listed, listed + draft.option(SetupWord.scatteredPortals))) return false;
  for (let i: u32 = 0; i < 2 * draft.portalPairs; i++) {
    const offset = word(draft.portals, i);
    const cell = draft.grid.bytes + offset;
    if (offset >= draft.grid.size || claimCell(cell, Cell.portal) !== portalByte(i >> 1)) return false;
    // Earlier portals are unmarked by now, so the later of two neighbours sees the earlier.
    if (i < 2 * listed ? offset !== word(game.portals, i) : !isClearAround(draft.grid, cell)) return false;
  }
  return true;
}
