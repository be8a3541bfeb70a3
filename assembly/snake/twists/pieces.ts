// The list of pieces: what the grid cannot say about apples, keys, chests and crates, and the marks, which it does not
// show at all. It is short, so a piece is found by reading it through. Its order is part of the game, and of the hash.

import { Cell, DETAIL_SHIFT, FoodKind, PIECE_PAIR_SHIFT, PieceKind, SetupWord, Solid } from "../../layout";
import { SnakeGame } from "../state";

/** The rules that have pieces. */
export const PIECE_RULES: u64 =
  (1 << SetupWord.tunnels) |
  (1 << SetupWord.flying) |
  (1 << SetupWord.shields) |
  (1 << SetupWord.keys) |
  (1 << SetupWord.crates);

export const KEY: u8 = <u8>(Cell.food | (FoodKind.key << DETAIL_SHIFT));
export const CHEST: u8 = <u8>(Cell.wall | (Solid.chest << DETAIL_SHIFT));
export const CRATE: u8 = <u8>(Cell.wall | (Solid.crate << DETAIL_SHIFT));

@unmanaged
export class Piece {
  /** Of its cell in the grid. */
  offset: u32;
  // These make up one word: see `PieceKind`.
  kindAndShields: u8;
  drift: u8;
  pair: u16;

  @inline get kind(): PieceKind {
    return this.kindAndShields & 15;
  }

  @inline get shields(): u32 {
    return this.kindAndShields >> 4;
  }

  @inline get traits(): u32 {
    return load<u32>(changetype<usize>(this), 4);
  }
}

export const ENTRY_BYTES = offsetof<Piece>();

/** Each apple that is to come has at most two: itself and its twin, a key and a chest, or a crate and a mark. */
export function mostPieces(game: SnakeGame): u32 {
  const apples = game.option(SetupWord.foodCount) + game.option(SetupWord.listedApples);
  return 2 * apples + game.option(SetupWord.listedPieces);
}

export function piece(game: SnakeGame, index: u32): Piece {
  return changetype<Piece>(game.pieces + <usize>index * ENTRY_BYTES);
}

export function cellOf(game: SnakeGame, listed: Piece): usize {
  return game.grid.bytes + listed.offset;
}

export function findPiece(game: SnakeGame, cell: usize, kind: PieceKind): Piece | null {
  const offset = <u32>(cell - game.grid.bytes);
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    if (piece(game, i).offset === offset && piece(game, i).kind === kind) return piece(game, i);
  }
  return null;
}

/** An apple's twin, a key's chest or a chest's key. */
export function otherOf(game: SnakeGame, one: Piece): Piece | null {
  for (let i: u32 = 0; one.pair !== 0 && i < game.pieceCount; i++) {
    if (piece(game, i).pair === one.pair && piece(game, i) !== one) return piece(game, i);
  }
  return null;
}

export function countPieces(game: SnakeGame, kind: PieceKind): u32 {
  let count: u32 = 0;
  for (let i: u32 = 0; i < game.pieceCount; i++) count += u32(piece(game, i).kind === kind);
  return count;
}

/** More than there can be pairs. */
export const PAIR_LIMIT: u32 = 8192;
const pairsInUse = memory.data(PAIR_LIMIT >> 3, 8);

/** The lowest number that no pair has, so that a few colours can tell all the pairs on a board apart. */
export function newPair(game: SnakeGame): u32 {
  memory.fill(pairsInUse, 0, PAIR_LIMIT >> 3);
  for (let i: u32 = 0; i < game.pieceCount; i++) {
    const pair = <u32>piece(game, i).pair;
    store<u8>(pairsInUse + (pair >> 3), <u32>load<u8>(pairsInUse + (pair >> 3)) | (1 << (pair & 7)));
  }
  let pair: u32 = 1;
  while (<u32>load<u8>(pairsInUse + (pair >> 3)) & (1 << (pair & 7))) pair++;
  return pair;
}

/** Comes with each few passes that a rule makes through the list. */
export function countSearch(game: SnakeGame): void {
  game.work += 4 * <u64>game.pieceCount;
}

function restoreWord(_game: SnakeGame, at: usize, value: u32): void {
  store<u32>(at, value);
}

function setWord(game: SnakeGame, at: usize, value: u32): void {
  game.note(restoreWord, at, load<u32>(at));
  store<u32>(at, value);
}

export function movePiece(game: SnakeGame, moved: Piece, cell: usize): void {
  setWord(game, changetype<usize>(moved), <u32>(cell - game.grid.bytes));
}

export function setTraits(game: SnakeGame, changed: Piece, traits: u32): void {
  setWord(game, changetype<usize>(changed) + 4, traits);
}

/** It leaves the grid alone, as `removePiece` does. */
export function addPiece(game: SnakeGame, cell: usize, traits: u32, pair: u32 = 0): Piece {
  assert(game.pieceCount < mostPieces(game));
  const added = piece(game, game.pieceCount++);
  movePiece(game, added, cell);
  setTraits(game, added, traits | (pair << PIECE_PAIR_SHIFT));
  return added;
}

/** The last piece takes its place. */
export function removePiece(game: SnakeGame, removed: Piece): void {
  const last = piece(game, --game.pieceCount);
  movePiece(game, removed, cellOf(game, last));
  setTraits(game, removed, last.traits);
}

export function removeBoth(game: SnakeGame, one: Piece, other: Piece): void {
  const first = changetype<usize>(one);
  const second = changetype<usize>(other);
  removePiece(game, changetype<Piece>(max(first, second)));
  removePiece(game, changetype<Piece>(min(first, second)));
}

export function isMarked(game: SnakeGame, cell: usize): bool {
  if (!game.has(SetupWord.crates)) return false;
  game.work += <u64>game.pieceCount;
  return findPiece(game, cell, PieceKind.mark) !== null;
}

/** Whether it is a chest, a crate or a stone: a wall that will not stay. */
export function isLooseWall(cell: usize): bool {
  const byte = <i32>load<u8>(cell);
  return (byte & Cell.mask) === Cell.wall && byte >> DETAIL_SHIFT > Solid.edge;
}

export function solidCount(game: SnakeGame): u32 {
  return countPieces(game, PieceKind.chest) + countPieces(game, PieceKind.crate) + game.stoneCount;
}

/** Puts a wall of any kind on an empty cell of the field. */
export function putSolid(game: SnakeGame, cell: usize, byte: u8): void {
  game.setCell(cell, byte);
  game.field--;
  game.free--;
}

export function takeSolid(game: SnakeGame, cell: usize): void {
  game.setCell(cell, <u8>Cell.empty);
  game.field++;
  game.free++;
}

// For the host.

export function piecePoint(game: SnakeGame, index: u32): u32 {
  return game.grid.pointOf(cellOf(game, piece(game, index)));
}

export function pieceTraits(game: SnakeGame, index: u32): u32 {
  return piece(game, index).traits;
}
