// The rule `statues`: after a meal, each cell that the body covered turns to stone as the tail leaves it. A snake's
// stones wear with each further meal of its own. They also wear when it goes without, so that none bars the way for ever.

import { mix } from "../../core/hash";
import { allocate, enlarge } from "../../core/heap";
import { Cell, DETAIL_SHIFT, SnakeEvent, Solid } from "../../layout";
import { dropSegment } from "../body";
import { eats, NOBODY, SnakeGame } from "../state";
import { putSolid, takeSolid } from "./pieces";
import { isCrowded } from "./reach";

const WHOLE: u8 = <u8>(Cell.wall | (Solid.stone << DETAIL_SHIFT));
const CRACKED: u8 = <u8>(Cell.wall | (Solid.cracked << DETAIL_SHIFT));
/** With this much wear a stone is cracked, and the next takes it away. */
export const MOST_WEAR: u32 = 3;
/** So many ticks without a meal wear the stones as a meal does. */
export const WEARING_TICKS: u16 = 50;
const STONE_WORK: u64 = 8;

@unmanaged
export class Stone {
  /** Of its cell in the grid. */
  offset: u32;
  owner: u16;
  wear: u16;

  @inline get byte(): u8 {
    return <u32>this.wear === MOST_WEAR ? CRACKED : WHOLE;
  }
}

export const STONE_BYTES = offsetof<Stone>();

export function stone(game: SnakeGame, index: u32): Stone {
  return changetype<Stone>(game.stones + <usize>index * STONE_BYTES);
}

export function isStone(cell: usize): bool {
  return load<u8>(cell) === WHOLE || load<u8>(cell) === CRACKED;
}

/** False, with nothing changed, when memory has run out. */
export function makeRoomForStones(game: SnakeGame, count: u32): bool {
  const cells = <u32>(game.grid.width * game.grid.height);
  if (min(count, cells) <= game.stoneRoom) return true;
  const room = min(2 * count, cells);
  const stones = game.stones ? enlarge(game.stones, <u64>room * STONE_BYTES) : allocate(<u64>room * STONE_BYTES);
  if (!stones) return false;
  game.stones = stones;
  game.stoneRoom = room;
  return true;
}

/** The list may have moved since the note was taken, so `at` counts from its start. */
function restoreWord(game: SnakeGame, at: usize, value: u32): void {
  store<u32>(game.stones + at, value);
}

function setWord(game: SnakeGame, at: usize, value: u32): void {
  game.note(restoreWord, at, load<u32>(game.stones + at));
  store<u32>(game.stones + at, value);
}

function setStone(game: SnakeGame, index: u32, offset: u32, owner: u32, wear: u32): void {
  setWord(game, <usize>index * STONE_BYTES, offset);
  setWord(game, <usize>index * STONE_BYTES + 4, owner | (wear << 16));
}

export function putStone(game: SnakeGame, cell: usize, owner: i32, wear: u32): void {
  assert(game.stoneCount < game.stoneRoom);
  setStone(game, game.stoneCount, <u32>(cell - game.grid.bytes), owner, wear);
  putSolid(game, cell, stone(game, game.stoneCount++).byte);
}

/** Moves the tail of a snake that has stones to leave. */
export function leaveStone(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  const cell = snake.tail;
  const isCoiled = snake.coil > 0;
  dropSegment(game, snake);
  if (isCoiled) return;
  snake.stonesDue--;
  // A ghost's tail may lie outside the field.
  if (load<u8>(cell) === Cell.empty) putStone(game, cell, index, 0);
}

/** A cracked stone crumbles. A whole one cracks with an even chance, and at its third wear for certain. */
function wearStones(game: SnakeGame): void {
  game.work += STONE_WORK * <u64>game.stoneCount;
  const before = game.stoneCount;
  // Each stone's chance comes from its cell, since its place in the list depends on the order of the snakes.
  const luck = game.random.below(1 << 30);
  for (let i = <i32>game.stoneCount - 1; i >= 0; i--) {
    const worn = stone(game, i);
    const cell = game.grid.bytes + worn.offset;
    if (game.snake(worn.owner).ticksUnworn > 0) continue;
    if (<u32>worn.wear < MOST_WEAR) {
      const cracks = <i64>mix(mix(luck, stonePoint(game, i)), luck) < 0;
      setStone(game, i, worn.offset, worn.owner, cracks ? MOST_WEAR : <u32>worn.wear + 1);
      game.setCell(cell, worn.byte);
      continue;
    }
    if (game.stoneCount === before) game.announce(SnakeEvent.crumbled, NOBODY, cell);
    takeSolid(game, cell);
    const last = stone(game, --game.stoneCount);
    setStone(game, i, last.offset, last.owner, last.wear);
  }
}

/** Comes after the heads have moved. */
export function sculpt(game: SnakeGame): void {
  let wears = false;
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    const hasEaten = snake.hasMoved && eats(snake);
    if (hasEaten) snake.stonesDue = isCrowded(game) ? 0 : snake.count;
    else if (!snake.isAlive) snake.stonesDue = 0;
    snake.ticksUnworn = hasEaten ? 0 : (snake.ticksUnworn + 1) % WEARING_TICKS;
    wears = wears || snake.ticksUnworn === 0;
  }
  if (wears) wearStones(game);
}

export function stonePoint(game: SnakeGame, index: u32): u32 {
  return game.grid.pointOf(game.grid.bytes + stone(game, index).offset);
}
