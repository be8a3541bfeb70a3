// Portals are listed in pairs, as offsets into the grid. A portal's byte holds the low bits of its pair's number, so a
// partner is found by reading a small part of the list.

import { Cell, DETAIL_SHIFT } from "../layout";
import { SnakeGame } from "./state";

export const PAIR_BYTES: usize = 8;
const TAGS: u32 = 16;

/** Two in a row are a pair. */
function portal(game: SnakeGame, index: u32): usize {
  return game.grid.bytes + load<u32>(game.portals + ((<usize>index) << 2));
}

export function portalByte(pair: u32): u8 {
  return <u8>(Cell.portal | ((pair % TAGS) << DETAIL_SHIFT));
}

export function addPortals(game: SnakeGame, first: usize, second: usize): void {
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
