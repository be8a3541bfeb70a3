// Begins a lane's episode, and places its food.

import { Random } from "../../core/random";
import { Cell, SEALED } from "../../layout";
import { drawFreeCell } from "../food";
import { reset } from "../start";
import { headingAt, SnakeGame } from "../state";
import { Lanes } from "./lanes";
import { VECTOR } from "./state";
import { DEADLY, loosen, WAY_BYTES } from "./ways";

/** There must be a free cell. */
export function placeApple(lanes: Lanes, index: u32): void {
  const pantry = lanes.pantry(index);
  const game = lanes.standIn;
  game.grid.bytes = lanes.origin(index);
  game.grid.origin = lanes.origin(index);
  game.random = pantry;
  game.free = pantry.free;
  pantry.food = drawFreeCell(game, lanes.lane(index).tail);
  store<u8>(pantry.food, Cell.food);
  pantry.foods++;
  pantry.free--;
}

/** Sealed floor keeps its bit, so it is seen as empty and never drawn for food. */
function copyCells(lanes: Lanes, origin: usize, game: SnakeGame): void {
  assert(SEALED === DEADLY);
  const columns = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let y = 0; y < lanes.height; y++) {
    for (let x = 0; x < lanes.width; x += <i32>VECTOR) {
      const target = origin + y * lanes.stride + x;
      const cells = v128.load(game.grid.at(x, y));
      const deadly = v128.and(i8x16.eq(cells, i8x16.splat(<i8>Cell.wall)), i8x16.splat(<i8>DEADLY));
      const inRow = i8x16.lt_u(columns, i8x16.splat(<i8>min(lanes.width - x, <i32>VECTOR)));
      v128.store(target, v128.bitselect(v128.or(cells, deadly), v128.load(target), inRow));
    }
  }
}

function copyGame(lanes: Lanes, index: u32, game: SnakeGame): void {
  const lane = lanes.lane(index);
  const pantry = lanes.pantry(index);
  const origin = lanes.origin(index);
  const snake = game.snake(0);
  copyCells(lanes, origin, game);
  let cell = origin + game.grid.yOf(snake.tail) * lanes.stride + game.grid.xOf(snake.tail);
  lane.tail = cell;
  for (let i: u32 = 1; i < snake.count; i++) {
    store<u8>(cell, lanes.way(headingAt(snake.at(i)) * WAY_BYTES).trunkByte);
    cell = lanes.onward(cell);
  }
  lane.way = lanes.way(snake.heading * WAY_BYTES);
  store<u8>(cell, lane.way.headByte);
  if (snake.coil === 0) loosen(lane.tail);
  lane.head = cell;
  pantry.born = lanes.clock;
  pantry.deadline = lanes.clock + lanes.stepLimit;
  pantry.coil = snake.coil;
  lanes.schedule(lane, pantry);
  memory.copy(changetype<usize>(pantry), changetype<usize>(game.random), offsetof<Random>());
  pantry.score = 0;
  pantry.free = game.free;
  pantry.foods = game.foods;
  pantry.food = origin;
  if (lanes.opening) while (load<u8>(pantry.food) !== Cell.food) pantry.food++;
}

/** Has the rules lay out `model`, and copies that. */
export function layLane(lanes: Lanes, index: u32, model: SnakeGame, seed: u32): void {
  reset(model, seed);
  copyGame(lanes, index, model);
  if (index > 0 || !lanes.opening) return;
  copyGame(lanes, lanes.opening, model);
  lanes.pantry(lanes.opening).free++;
}

/** Undoes only the cells that the last episode left, and copies the opening's snake. */
function reopen(lanes: Lanes, index: u32, seed: u32): void {
  const lane = lanes.lane(index);
  const pantry = lanes.pantry(index);
  for (let cell = lane.tail; cell !== lane.head; ) {
    const next = lanes.onward(cell);
    store<u8>(cell, Cell.empty);
    cell = next;
  }
  store<u8>(lane.head, Cell.empty);
  store<u8>(pantry.food, Cell.empty);

  const opening = lanes.lane(lanes.opening);
  const shift = lanes.origin(index) - lanes.origin(lanes.opening);
  for (let cell = opening.tail; cell !== opening.head; cell = lanes.onward(cell))
    store<u8>(cell + shift, load<u8>(cell));
  store<u8>(opening.head + shift, load<u8>(opening.head));
  lane.way = opening.way;
  lane.head = opening.head + shift;
  lane.tail = opening.tail + shift;
  pantry.born = lanes.clock;
  pantry.deadline = lanes.clock + lanes.stepLimit;
  pantry.coil = lanes.pantry(lanes.opening).coil;
  lanes.schedule(lane, pantry);
  pantry.seed(seed);
  pantry.score = 0;
  pantry.foods = 0;
  pantry.free = lanes.pantry(lanes.opening).free;
  placeApple(lanes, index);
}

export function restartLane(lanes: Lanes, index: u32, model: SnakeGame, seed: u32): void {
  if (lanes.opening) reopen(lanes, index, seed);
  else layLane(lanes, index, model, seed);
}
