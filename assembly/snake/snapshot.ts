// Saves a game as bytes, and restores one after validating them.

import { refuse } from "../core/fault";
import { Grid } from "../core/grid";
import { allocate, release } from "../core/heap";
import { beginPass, beginReading, Cursor, copyFields, Pass, Reader, seal, verify } from "../core/snapshot";
import { Fault } from "../layout";
import { GRAVE_BYTES, makeRoomForGraves } from "./battlesnake/graves";
import { markOwners } from "./body";
import { resetFoodIndex } from "./food-index";
import { PAIR_BYTES } from "./portals";
import { boardBytes, clearBoard, isSparse, loadBoard, saveBoard, transferBoard } from "./sparse";
import { SPECIAL_BYTES, transferSpecials } from "./specials";
import { GAME_NUMBER_BYTES, SNAKE_NUMBER_BYTES, SnakeGame } from "./state";
import { transferTwists } from "./twists/memory";
import { ENTRY_BYTES } from "./twists/pieces";
import { makeRoomForStones, STONE_BYTES } from "./twists/statues";
import { isValid, SIZE_BYTES } from "./validate";

/** The game in a snapshot, while it is checked. It points into the snapshot, and no snakes follow it. */
const draft = changetype<SnakeGame>(memory.data(offsetof<SnakeGame>(), 8));
const draftGrid = changetype<Grid>(memory.data(offsetof<Grid>(), 8));

function transfer(game: SnakeGame, cursor: Cursor): void {
  const grid = game.grid;
  game.transferBase(cursor);
  const sizes = cursor.take(<usize>game.snakeCount * SIZE_BYTES);
  cursor.transferFields(game.numbers, GAME_NUMBER_BYTES);
  transferBoard(game, cursor);
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    const size = sizes + <usize>i * SIZE_BYTES;
    const count = cursor.pass === Pass.load ? load<u32>(size) : snake.count;
    cursor.transferFields(snake.numbers, SNAKE_NUMBER_BYTES);
    const cells = cursor.take((<usize>count) << 2);
    if (cursor.pass === Pass.load) snake.copyIn(cells, count, grid.bytes);
    if (cursor.pass === Pass.save) {
      store<u32>(size, count);
      store<u32>(size, snake.length, 4);
      snake.copyOut(cells, 0 - grid.bytes);
    }
  }
  cursor.transfer(game.foodInRow, (<usize>grid.height) << 1);
  cursor.transfer(game.portals, <usize>game.portalPairs * PAIR_BYTES);
  transferSpecials(game, cursor);
  transferTwists(game, cursor);
  cursor.transfer(game.graves, game.graveCount * GRAVE_BYTES);
}

/** Validates the draft, and makes room in the game for its snakes. */
function admit(game: SnakeGame, sizes: usize, board: usize, snakes: usize): Fault {
  if (!isValid(draft, game, sizes, board, snakes)) return refuse(Fault.snapshotUnsound);
  for (let i = 0; i < game.snakeCount; i++) {
    const length = load<u32>(sizes + <usize>i * SIZE_BYTES, 4);
    if (!game.makeRoom(game.snake(i), length)) return refuse(Fault.outOfMemory);
  }
  const hasRoom = makeRoomForStones(game, draft.stoneCount) && makeRoomForGraves(game, draft.graveCount);
  return hasRoom ? Fault.none : refuse(Fault.outOfMemory);
}

/** A sparse draft brings no grid, so it borrows the game's, which is put back if the draft is refused. */
function admitSparse(game: SnakeGame, sizes: usize, board: usize, snakes: usize): Fault {
  const kept = allocate(<u64>boardBytes(game));
  if (!kept) return refuse(Fault.outOfMemory);
  saveBoard(game, kept);
  clearBoard(game);
  const fault = admit(game, sizes, board, snakes);
  if (fault !== Fault.none) loadBoard(game, kept);
  release(kept);
  return fault;
}

/** Finds the parts in the order of `transfer`. Unless it refuses, the game is ready to load them. */
function check(game: SnakeGame, reader: Reader): Fault {
  copyFields(changetype<usize>(draft), changetype<usize>(game), offsetof<SnakeGame>());
  if (!draft.readBase(reader)) return refuse(Fault.snapshotUnsound);
  const sizes = reader.take(game.snakeCount, SIZE_BYTES);
  if (!reader.copyTo(draft.numbers, GAME_NUMBER_BYTES)) return refuse(Fault.snapshotUnsound);
  const board = reader.take(1, boardBytes(draft));
  const snakes = reader.take(game.snakeCount, SNAKE_NUMBER_BYTES);
  for (let i = 0; i < game.snakeCount; i++) reader.take(load<u32>(sizes + <usize>i * SIZE_BYTES), 4);
  draft.foodInRow = reader.take(game.grid.height, 2);
  draft.portals = reader.take(draft.portalPairs, PAIR_BYTES);
  draft.specials = reader.take(draft.specialCount, SPECIAL_BYTES);
  draft.pieces = reader.take(draft.pieceCount, ENTRY_BYTES);
  draft.stones = reader.take(draft.stoneCount, STONE_BYTES);
  draft.graves = reader.take(draft.graveCount, GRAVE_BYTES);
  if (!reader.isDone) return refuse(Fault.snapshotUnsound);
  if (isSparse(draft)) return admitSparse(game, sizes, board, snakes);
  copyFields(changetype<usize>(draftGrid), changetype<usize>(game.grid), offsetof<Grid>());
  draftGrid.bytes = board;
  draftGrid.origin += board - game.grid.bytes;
  draft.grid = draftGrid;
  return admit(game, sizes, board, snakes);
}

export function snapshotSize(game: SnakeGame): f64 {
  const cursor = beginPass(Pass.measure, 0);
  transfer(game, cursor);
  return <f64>cursor.at;
}

export function save(game: SnakeGame, snapshot: usize, size: usize): void {
  transfer(game, beginPass(Pass.save, snapshot));
  seal(snapshot, size, game.fingerprint);
}

/** The check writes in the snapshot, so that must be a copy. */
export function restore(game: SnakeGame, snapshot: usize, size: usize): Fault {
  let fault = verify(snapshot, size, game.fingerprint);
  if (fault === Fault.none) fault = check(game, beginReading(snapshot, size));
  if (fault !== Fault.none) return fault;
  transfer(game, beginPass(Pass.load, snapshot));
  markOwners(game);
  resetFoodIndex(game, true);
  return Fault.none;
}
