// The lanes' observations and safe moves.

import { BatchArray, WHOLE_BOARD } from "../../layout";
import { Lane, Lanes } from "./lanes";
import { Batch, VECTOR } from "./state";
import { SEEN_MASK } from "./ways";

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

function isNarrow(vision: i32): bool {
  return vision !== WHOLE_BOARD && vision < <i32>VECTOR / 2;
}

export function copyView(batch: Batch, lanes: Lanes, index: u32, target: usize): void {
  const vision = batch.vision;
  const side = 2 * vision + 1;
  const corner = lanes.lane(index).head - vision * (lanes.stride + 1);
  if (isNarrow(vision)) copyNarrow(target, corner, lanes.stride, side, i8x16.splat(SEEN_MASK));
  else if (vision === WHOLE_BOARD) copyRows(target, lanes.origin(index), lanes.stride, lanes.width, lanes.height);
  else copyRows(target, corner, lanes.stride, side, side);
}

/** A byte for each direction, which is 1 if it is safe. */
function safeBytes(lane: Lane, stride: usize): u32 {
  const head = lane.head;
  // One load has the cells to the left and right. Turned by a byte, it has each at its move's place.
  const sides = rotr<u32>(load<u32>(head - 1), 8) & 0xff00ff00;
  const around = sides | <u32>load<u8>(head - stride) | ((<u32>load<u8>(head + stride)) << 16);
  return (~around >> 7) & lane.way.allowed;
}

function showNarrow(batch: Batch, lanes: Lanes, first: u32, end: u32): void {
  const stride = <usize>lanes.stride;
  const side = lanes.side;
  const corner = lanes.corner;
  const mask = lanes.seenMask;
  const size = batch.seenBytes;
  const last = lanes.lane(end);
  let target = batch.observation(BatchArray.observations, first);
  let safe = batch.word(BatchArray.safeMoves, first);
  for (let lane = lanes.lane(first); lane !== last; lane = lane.next, target += size, safe += 4) {
    const source = lane.head - corner;
    store<u32>(safe, inline.always(safeBytes(lane, stride)));
    inline.always(copyNarrow(target, source, stride, side, mask));
  }
}

function showWide(batch: Batch, lanes: Lanes, first: u32, end: u32): void {
  for (let i = first; i < end; i++) {
    copyView(batch, lanes, i, batch.observation(BatchArray.observations, i));
    store<u32>(batch.word(BatchArray.safeMoves, i), safeBytes(lanes.lane(i), lanes.stride));
  }
}

export function showLanes(batch: Batch, lanes: Lanes, first: u32, end: u32): void {
  if (isNarrow(batch.vision)) showNarrow(batch, lanes, first, end);
  else showWide(batch, lanes, first, end);
}
