// The lanes' observations and safe moves.

import { opposite } from "../../core/grid";
import { BatchArray, WHOLE_BOARD } from "../../layout";
import { Lanes, SEEN_MASK, wayAt } from "./lanes";
import { Batch, VECTOR } from "./state";

function copyRows(target: usize, source: usize, stride: usize, width: usize, height: usize): void {
  const mask = i8x16.splat(SEEN_MASK);
  const end = target + width * height;
  for (let to = target, from = source; to < end; to += width, from += stride) {
    for (let x: usize = 0; x < width; x += VECTOR) v128.store(to + x, v128.and(v128.load(from + x), mask));
  }
}

export function copyView(batch: Batch, lanes: Lanes, index: u32, target: usize): void {
  const vision = batch.vision;
  const side = 2 * vision + 1;
  if (vision === WHOLE_BOARD) copyRows(target, lanes.origin(index), lanes.down, lanes.width, lanes.height);
  else copyRows(target, lanes.lane(index).head - vision * (lanes.down + 1), lanes.down, side, side);
}

/** A byte for each move, which is 1 if it is safe. */
function safeBytes(head: usize, stride: usize): u32 {
  const upAndRight = <u32>load<u8>(head - stride) | ((<u32>load<u8>(head, 1)) << 8);
  const downAndLeft = ((<u32>load<u8>(head + stride)) << 16) | ((<u32>load<u8>(head - 1)) << 24);
  return (~(upAndRight | downAndLeft) >> 7) & rotl<u32>(0x01010100, opposite(wayAt(head)) << 3);
}

export function showLanes(batch: Batch, lanes: Lanes, first: u32, end: u32): void {
  for (let i = first; i < end; i++) {
    copyView(batch, lanes, i, batch.observation(BatchArray.observations, i));
    store<u32>(batch.word(BatchArray.safeMoves, i), safeBytes(lanes.lane(i).head, lanes.down));
  }
}
