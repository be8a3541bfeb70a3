// Starts the episodes of compact games, and plays their ticks.

import { Random } from "../../core/random";
import { BatchArray, Cell, SEALED, SetupWord } from "../../layout";
import { drawFreeCell } from "../placement";
import { reset } from "../start";
import { headingAt, SnakeGame } from "../state";
import { CompactGames, CompactSnake, DEADLY, freeTail, VECTOR, WAY_BYTES, Way } from "./compact";
import { copyView, showCompact } from "./observe";
import { Batch } from "./state";

/** There must be a free cell. */
function placeApple(compact: CompactGames, index: u32): void {
  const episode = compact.episode(index);
  const game = compact.standIn;
  game.grid.bytes = compact.origin(index);
  game.grid.origin = compact.origin(index);
  game.random = episode;
  game.free = episode.free;
  episode.food = drawFreeCell(game, compact.snake(index).tail);
  store<u8>(episode.food, Cell.food);
  episode.foods++;
  episode.free--;
}

/** Sealed floor keeps its bit, so it is seen as empty and never drawn for food. */
function copyCells(compact: CompactGames, origin: usize, game: SnakeGame): void {
  assert(SEALED === DEADLY);
  const columns = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let y = 0; y < compact.height; y++) {
    for (let x = 0; x < compact.width; x += <i32>VECTOR) {
      const target = origin + y * compact.stride + x;
      const cells = v128.load(game.grid.at(x, y));
      const deadly = v128.and(i8x16.eq(cells, i8x16.splat(<i8>Cell.wall)), i8x16.splat(<i8>DEADLY));
      const inRow = i8x16.lt_u(columns, i8x16.splat(<i8>min(compact.width - x, <i32>VECTOR)));
      v128.store(target, v128.bitselect(v128.or(cells, deadly), v128.load(target), inRow));
    }
  }
}

function copyGame(compact: CompactGames, index: u32, game: SnakeGame): void {
  const snake = compact.snake(index);
  const episode = compact.episode(index);
  const origin = compact.origin(index);
  const source = game.snake(0);
  copyCells(compact, origin, game);
  let cell = origin + game.grid.yOf(source.tail) * compact.stride + game.grid.xOf(source.tail);
  snake.tail = cell;
  for (let i: u32 = 1; i < source.count; i++) {
    store<u8>(cell, compact.way(headingAt(source.at(i)) * WAY_BYTES).trunkByte);
    cell = compact.onward(cell);
  }
  snake.way = compact.way(source.heading * WAY_BYTES);
  store<u8>(cell, snake.way.headByte);
  if (source.coil === 0) freeTail(snake.tail);
  snake.head = cell;
  episode.startedAt = compact.clock;
  episode.deadline = compact.clock + compact.stepLimit;
  episode.coil = source.coil;
  compact.schedule(snake, episode);
  memory.copy(changetype<usize>(episode), changetype<usize>(game.random), offsetof<Random>());
  episode.score = 0;
  episode.free = game.free;
  episode.foods = game.foods;
  episode.food = origin;
  if (compact.opening) while (load<u8>(episode.food) !== Cell.food) episode.food++;
}

/** Has the rules lay out `model`, and copies that. */
export function layCompact(compact: CompactGames, index: u32, model: SnakeGame, seed: u32): void {
  reset(model, seed);
  copyGame(compact, index, model);
  if (index > 0 || !compact.opening) return;
  copyGame(compact, compact.opening, model);
  compact.episode(compact.opening).free++;
}

/** Undoes only the cells that the last episode left, and copies the opening's snake. */
function reopen(compact: CompactGames, index: u32, seed: u32): void {
  const snake = compact.snake(index);
  const episode = compact.episode(index);
  for (let cell = snake.tail; cell !== snake.head; ) {
    const next = compact.onward(cell);
    store<u8>(cell, Cell.empty);
    cell = next;
  }
  store<u8>(snake.head, Cell.empty);
  store<u8>(episode.food, Cell.empty);

  const opening = compact.snake(compact.opening);
  const shift = compact.origin(index) - compact.origin(compact.opening);
  for (let cell = opening.tail; cell !== opening.head; cell = compact.onward(cell))
    store<u8>(cell + shift, load<u8>(cell));
  store<u8>(opening.head + shift, load<u8>(opening.head));
  snake.way = opening.way;
  snake.head = opening.head + shift;
  snake.tail = opening.tail + shift;
  episode.startedAt = compact.clock;
  episode.deadline = compact.clock + compact.stepLimit;
  episode.coil = compact.episode(compact.opening).coil;
  compact.schedule(snake, episode);
  episode.seed(seed);
  episode.score = 0;
  episode.foods = 0;
  episode.free = compact.episode(compact.opening).free;
  placeApple(compact, index);
}

function restartCompact(compact: CompactGames, index: u32, model: SnakeGame, seed: u32): void {
  if (compact.opening) reopen(compact, index, seed);
  else layCompact(compact, index, model, seed);
}

function slide(compact: CompactGames, snake: CompactSnake, head: usize, target: usize, way: Way): void {
  const tail = snake.tail;
  store<u8>(head, way.trunkByte);
  const newTail = compact.onward(tail);
  store<u8>(tail, Cell.empty);
  store<u8>(target, way.headByte);
  freeTail(newTail);
  snake.head = target;
  snake.tail = newTail;
}

function grow(snake: CompactSnake, way: Way, coil: u32): void {
  store<u8>(snake.head, way.trunkByte);
  snake.head += way.step;
  store<u8>(snake.head, way.headByte);
  if (coil === 0) freeTail(snake.tail);
}

/** Any tick, the end of an episode included. */
function tickCompact(batch: Batch, compact: CompactGames, index: u32): void {
  const snake = compact.snake(index);
  const episode = compact.episode(index);
  const way = compact.steer(snake, load<u8>(batch.array(BatchArray.actions) + index));
  const met = load<u8>(snake.head + way.step);
  const dies = met >= DEADLY;
  const eats = met === Cell.food;
  let wins = false;
  snake.way = way;
  if (dies) {
    store<u8>(snake.head, way.headByte);
  } else if (eats) {
    grow(snake, way, episode.coil);
    if (batch.countsFromMeal) episode.deadline = compact.clock + compact.stepLimit;
    wins = ++episode.score === batch.model.option(SetupWord.goal);
    if (--episode.foods < batch.model.option(SetupWord.foodCount) && episode.free > 0) placeApple(compact, index);
  } else if (episode.coil > 0) {
    episode.free--;
    grow(snake, way, --episode.coil);
  } else {
    slide(compact, snake, snake.head, snake.head + way.step, way);
  }
  if (episode.free + episode.foods === 0) wins = true;
  batch.reward(index, eats ? 1 : 0, dies, wins);
  compact.schedule(snake, episode);
  if (compact.clock !== episode.deadline && !dies && !wins) return;
  const steps = compact.clock - episode.startedAt;
  copyView(batch, compact, index, batch.observation(BatchArray.finalObservations, index));
  batch.endEpisode(index, dies || wins, wins, episode.score, steps, compact.startLength + episode.score);
  restartCompact(compact, index, batch.model, batch.endGame(index));
}

/** Plays the common tick, a move onto an empty cell, from game `first` on. Returns the first game that needs more. */
function slideAll(compact: CompactGames, actions: usize, first: u32, end: u32): u32 {
  const clock = compact.clock;
  const lastAction = actions + end;
  let snake = compact.snake(first);
  let action = actions + first;
  for (; action !== lastAction; action++, snake = snake.next) {
    const head = snake.head;
    const way = compact.steer(snake, load<u8>(action));
    const target = head + way.step;
    if (load<u8>(target) !== Cell.empty) break;
    if (snake.due === clock) break;
    snake.way = way;
    inline.always(slide(compact, snake, head, target, way));
  }
  return <u32>(action - actions);
}

/** Plays the games from `first` up to `end`. The clock must already have counted the step. */
export function stepCompact(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  const actions = batch.array(BatchArray.actions);
  for (let i = slideAll(compact, actions, first, end); i < end; i = slideAll(compact, actions, i + 1, end)) {
    tickCompact(batch, compact, i);
  }
  showCompact(batch, compact, first, end);
}
