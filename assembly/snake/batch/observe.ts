// Writes the observations and the safe moves of compact games.

import { BatchArray, WHOLE_BOARD } from "../../layout";
import { aroundHead, CompactGames, CompactSnake, SEEN_MASK, VECTOR } from "./compact";
import { Batch } from "./state";
import { isNarrow } from "./view";

function copyVector(target: usize, source: usize, mask: v128): void {
  v128.store(target, v128.and(v128.load(source), mask));
}

function copyRows(target: usize, source: usize, stride: usize, width: usize, height: usize): void {
  const mask = i8x16.splat(SEEN_MASK);
  const end = target + width * height;
  for (let to = target, from = source; to < end; to += width, from += stride) {
    copyVector(to, from, mask);
    if (width <= VECTOR) continue;
    copyVector(to + VECTOR, from + VECTOR, mask);
    for (let x: usize = 2 * VECTOR; x < width; x += VECTOR) copyVector(to + x, from + x, mask);
  }
}

function copyTwo(target: usize, source: usize, stride: usize, side: usize, mask: v128): void {
  copyVector(target, source, mask);
  copyVector(target + side, source + stride, mask);
}

/** A window whose rows fit a vector each. Written out, since a loop this short costs more than its copies. */
function copyNarrow(target: usize, source: usize, stride: usize, side: usize, mask: v128): void {
  copyVector(target, source, mask);
  let to = target + side;
  let from = source + stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 3) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 5) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 7) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 9) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 11) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 13) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
}

export function copyView(batch: Batch, compact: CompactGames, index: u32, target: usize): void {
  const vision = batch.vision;
  const side = 2 * vision + 1;
  const corner = compact.snake(index).head - vision * (compact.stride + 1);
  if (isNarrow(vision)) copyNarrow(target, corner, compact.stride, side, i8x16.splat(SEEN_MASK));
  else if (vision === WHOLE_BOARD)
    copyRows(target, compact.origin(index), compact.stride, compact.width, compact.height);
  else copyRows(target, corner, compact.stride, side, side);
}

/** A byte for each direction, which is 1 if it is safe. */
function safeBytes(snake: CompactSnake, stride: usize): u32 {
  const head = snake.head;
  const around = inline.always(aroundHead(head, stride));
  return (~around >> 7) & snake.way.allowed;
}

function showNarrow(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  const stride = <usize>compact.stride;
  const side = compact.side;
  const corner = compact.corner;
  const mask = compact.seenMask;
  const size = batch.seenBytes;
  const last = compact.snake(end);
  let target = batch.observation(BatchArray.observations, first);
  let safe = batch.word(BatchArray.safeMoves, first);
  for (let snake = compact.snake(first); snake !== last; snake = snake.next, target += size, safe += 4) {
    const source = snake.head - corner;
    store<u32>(safe, inline.always(safeBytes(snake, stride)));
    inline.always(copyNarrow(target, source, stride, side, mask));
  }
}

function showWide(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  for (let i = first; i < end; i++) {
    copyView(batch, compact, i, batch.observation(BatchArray.observations, i));
    store<u32>(batch.word(BatchArray.safeMoves, i), safeBytes(compact.snake(i), compact.stride));
  }
}

export function showCompact(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  if (isNarrow(batch.vision)) showNarrow(batch, compact, first, end);
  else showWide(batch, compact, first, end);
}
