import { refuse } from "../core/fault";
import { beginPass, Cursor, Pass, seal, verify } from "../core/snapshot";
import { Fault } from "../layout";
import { markOwners } from "./body";
import { PAIR_BYTES } from "./portals";
import { fillScents } from "./scent";
import { SPECIAL_BYTES } from "./specials";
import { GAME_NUMBER_BYTES, SNAKE_NUMBER_BYTES, SnakeGame } from "./state";

/** A snapshot opens with each snake's cell count and length, so that all room is found before anything is changed. */
const SIZE_BYTES: usize = 8;

function transfer(game: SnakeGame, cursor: Cursor): void {
  const grid = game.grid;
  const sizes = cursor.take(<usize>game.snakeCount * SIZE_BYTES);
  game.transferBase(cursor);
  cursor.transfer(game.numbers, GAME_NUMBER_BYTES);
  cursor.transfer(grid.bytes, grid.size);
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    const size = sizes + <usize>i * SIZE_BYTES;
    const count = cursor.pass === Pass.load ? load<u32>(size) : snake.count;
    cursor.transfer(snake.numbers, SNAKE_NUMBER_BYTES);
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
  cursor.transfer(game.specials, <usize>game.specialCount * SPECIAL_BYTES);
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

export function restore(game: SnakeGame, snapshot: usize, size: usize): Fault {
  const fault = verify(snapshot, size, game.fingerprint);
  if (fault !== Fault.none) return fault;
  const cursor = beginPass(Pass.load, snapshot);
  for (let i = 0; i < game.snakeCount; i++) {
    const length = load<u32>(<usize>cursor.at + <usize>i * SIZE_BYTES, 4);
    if (!game.makeRoom(game.snake(i), length)) return refuse(Fault.outOfMemory);
  }
  transfer(game, cursor);
  markOwners(game);
  fillScents(game, true);
  return Fault.none;
}
