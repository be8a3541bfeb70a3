// The twists' part in a game's memory, its hash and its snapshots.

import { EDGE } from "../../core/grid";
import { mix } from "../../core/hash";
import { allocate } from "../../core/heap";
import { Cursor, isWithin } from "../../core/snapshot";
import { Cell, PieceKind, SetupWord } from "../../layout";
import { Snake, SnakeGame } from "../state";
import { claimCell } from "../validate-grid";
import { TRAIT_RULES } from "./apples";
import { DEEPEST_GLOOM } from "./dark";
import { CHEST, CRATE, cellOf, ENTRY_BYTES, KEY, mostPieces, PAIR_LIMIT, PIECE_RULES, Piece, piece } from "./pieces";
import { MOST_WEAR, makeRoomForStones, STONE_BYTES, stone, WEARING_TICKS } from "./statues";

export function allocateTwists(game: SnakeGame): bool {
  if (game.has(SetupWord.statues) && !makeRoomForStones(game, game.option(SetupWord.listedPieces))) return false;
  if (!game.hasAny(PIECE_RULES)) return true;
  game.pieces = allocate(<u64>(mostPieces(game) + 1) * ENTRY_BYTES);
  return game.pieces !== 0;
}

/** For a clone, once it has its numbers. False when memory has run out. */
export function copyTwists(game: SnakeGame, source: SnakeGame): bool {
  if (!makeRoomForStones(game, source.stoneCount)) return false;
  memory.copy(game.pieces, source.pieces, <usize>source.pieceCount * ENTRY_BYTES);
  memory.copy(game.stones, source.stones, <usize>source.stoneCount * STONE_BYTES);
  return true;
}

/** It comes after the numbers. */
export function transferTwists(game: SnakeGame, cursor: Cursor): void {
  cursor.transfer(game.pieces, <usize>game.pieceCount * ENTRY_BYTES);
  cursor.transfer(game.stones, <usize>game.stoneCount * STONE_BYTES);
}

function pointAt(game: SnakeGame, offset: u32): u32 {
  return game.grid.pointOf(game.grid.bytes + offset);
}

export function mixTwists(start: u64, game: SnakeGame): u64 {
  let hash = mix(mix(mix(start, game.pieceCount), game.stoneCount), game.cratesOwed);
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    hash = mix(mix(hash, pointAt(game, piece(game, i).offset)), piece(game, i).traits);
  }
  for (let i: u32 = 0; i < game.stoneCount; i++) {
    hash = mix(mix(mix(hash, pointAt(game, stone(game, i).offset)), stone(game, i).owner), stone(game, i).wear);
  }
  for (let i = 0; i < game.snakeCount; i++) {
    hash = mix(mix(mix(hash, game.snake(i).stonesDue), game.snake(i).ticksUnworn), game.snake(i).gloom);
  }
  return hash;
}

// The checks of a snapshot. While the grid is checked, the listed chests, crates and stones are plain walls in it, so one
// that no list names is refused there.

function solidByteOf(listed: Piece): u8 {
  if (listed.kind === PieceKind.chest) return CHEST;
  return listed.kind === PieceKind.crate ? CRATE : 0;
}

function hideSolid(draft: SnakeGame, offset: u32, byte: u8): bool {
  if (offset >= draft.grid.size || load<u8>(draft.grid.bytes + offset) !== byte) return false;
  store<u8>(draft.grid.bytes + offset, Cell.wall);
  return true;
}

/** False unless each lies on a cell of its own, with its own byte. */
export function hideSolids(draft: SnakeGame): bool {
  if (draft.pieceCount > (draft.hasAny(PIECE_RULES) ? mostPieces(draft) : 0)) return false;
  for (let i: u32 = 0; i < draft.pieceCount; i++) {
    const byte = solidByteOf(piece(draft, i));
    if (byte && !hideSolid(draft, piece(draft, i).offset, byte)) return false;
  }
  for (let i: u32 = 0; i < draft.stoneCount; i++) {
    const listed = stone(draft, i);
    if (<i32>listed.owner >= draft.snakeCount || <u32>listed.wear > MOST_WEAR) return false;
    if (!draft.has(SetupWord.statues) || !hideSolid(draft, listed.offset, listed.byte)) return false;
  }
  return true;
}

export function showSolids(draft: SnakeGame): void {
  for (let i: u32 = 0; i < draft.pieceCount; i++) {
    const byte = solidByteOf(piece(draft, i));
    if (byte) store<u8>(cellOf(draft, piece(draft, i)), byte);
  }
  for (let i: u32 = 0; i < draft.stoneCount; i++) {
    store<u8>(draft.grid.bytes + stone(draft, i).offset, stone(draft, i).byte);
  }
}

function isValidApple(draft: SnakeGame, apple: Piece): bool {
  return (
    draft.hasAny(TRAIT_RULES) &&
    load<u8>(cellOf(draft, apple)) === Cell.food &&
    isWithin(apple.shields, 0, draft.has(SetupWord.shields) ? 14 : 0) &&
    isWithin(apple.drift, 0, draft.has(SetupWord.flying) ? 3 : 0) &&
    (apple.pair === 0 || draft.has(SetupWord.tunnels))
  );
}

function isValidPiece(draft: SnakeGame, checked: Piece): bool {
  const kind = checked.kind;
  if (checked.offset >= draft.grid.size || <u32>checked.pair >= PAIR_LIMIT) return false;
  if (kind === PieceKind.apple) return isValidApple(draft, checked);
  if (checked.shields !== 0 || checked.drift !== 0) return false;
  const cell = cellOf(draft, checked);
  if (kind === PieceKind.crate || kind === PieceKind.mark) {
    return draft.has(SetupWord.crates) && checked.pair === 0 && load<u8>(cell) !== EDGE;
  }
  const isInPlace = kind === PieceKind.chest || (kind === PieceKind.key && claimCell(cell, Cell.food) === KEY);
  return isInPlace && draft.has(SetupWord.keys) && checked.pair !== 0;
}

/** No other of its kind has its cell, and if it is one of a pair, there is exactly one other, which fits. */
function fitsTheRest(draft: SnakeGame, one: Piece): bool {
  let others = 0;
  for (let i: u32 = 0; i < draft.pieceCount; i++) {
    const other = piece(draft, i);
    if (other === one) continue;
    if (other.offset === one.offset && other.kind === one.kind) return false;
    if (one.pair === 0 || other.pair !== one.pair) continue;
    const isApple = one.kind === PieceKind.apple;
    if (isApple !== (other.kind === PieceKind.apple) || isApple !== (other.kind === one.kind)) return false;
    others++;
  }
  return others === i32(one.pair !== 0);
}

/** It claims the keys' cells. */
export function hasValidPieces(draft: SnakeGame): bool {
  for (let i: u32 = 0; i < draft.pieceCount; i++) {
    if (!isValidPiece(draft, piece(draft, i)) || !fitsTheRest(draft, piece(draft, i))) return false;
  }
  return draft.cratesOwed <= (draft.has(SetupWord.crates) ? mostPieces(draft) : 0);
}

export function hasValidTwistNumbers(draft: SnakeGame, snake: Snake): bool {
  const hasStatues = draft.has(SetupWord.statues);
  return (
    snake.stonesDue <= (hasStatues && snake.isAlive ? snake.count : 0) &&
    (hasStatues ? snake.ticksUnworn < WEARING_TICKS : snake.ticksUnworn === 0) &&
    snake.gloom <= (draft.has(SetupWord.dark) ? DEEPEST_GLOOM : 0)
  );
}
