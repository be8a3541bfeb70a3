// Checks the grid in a snapshot against its counts and its lists. One pass marks each cell that a list must name:
// bodies, special foods and portals. Each entry of a list then claims its cell, which takes the mark off. So no cell is
// claimed twice, and with as many entries as marks, the grid ends as it began.

import { EDGE, Grid } from "../core/grid";
import { Cell, DETAIL_SHIFT, SEALED } from "../layout";
import { OCCUPANT_BYTES, occupantCount } from "./sparse";
import { SnakeGame } from "./state";

/** Adding this to `snake`, `food` or `portal` gives one of the three unused kinds. */
export const MARK: u8 = 3;
const HEADING_BITS = 3 << DETAIL_SHIFT;
const DETAIL_BITS = 15 << DETAIL_SHIFT;
/** By kind, the bits that a byte may have. */
const ALLOWED_BITS = memory.data<u8>([
  <u8>SEALED,
  EDGE,
  <u8>(Cell.snake | HEADING_BITS),
  <u8>(Cell.food | DETAIL_BITS),
  <u8>(Cell.portal | DETAIL_BITS),
  0,
  0,
  0,
]);
/** By kind, all ones if a cell that is not sealed belongs to the field. */
const IN_FIELD = memory.data<u8>([0xff, 0, 0xff, 0xff, 0, 0, 0, 0]);

/** The cell's byte if it is of this kind and was still marked; otherwise 0. */
export function claimCell(cell: usize, kind: Cell): u32 {
  const byte = <u32>load<u8>(cell) - MARK;
  if ((byte & Cell.mask) !== kind) return 0;
  store<u8>(cell, byte);
  return byte;
}

/** A count in each byte of a vector cannot overflow within this many cells. */
const COUNTED_BYTES: usize = 255 * 16;

function sumOf(counts: v128): u32 {
  const words = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
  const pair = i64x2.extract_lane(words, 0) + i64x2.extract_lane(words, 1);
  return <u32>(pair + (pair >> 32));
}

export function equalTo(bytes: v128, value: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>value));
}

export function masked(bytes: v128, mask: i32): v128 {
  return v128.and(bytes, i8x16.splat(<i8>mask));
}

/** The frame and the sealed floor are the same with every seed and at every tick, so they must be those of `model`. */
export function markCells(draft: SnakeGame, model: Grid, listed: u32): bool {
  const bytes = draft.grid.bytes;
  // Only a ghost gets onto sealed floor.
  const bodyBits = load<u8>(ALLOWED_BITS + Cell.snake) | <u8>(draft.hasSpecials ? SEALED : 0);
  const allowed = i8x16.replace_lane(v128.load64_zero(ALLOWED_BITS), <u8>Cell.snake, bodyBits);
  const inField = v128.load64_zero(IN_FIELD);
  let wrong = i8x16.splat(0);
  let free: u32 = 0;
  let foods: u32 = 0;
  let field: u32 = 0;
  let marked: u32 = 0;
  for (let at: usize = 0, size = model.size, modelBytes = model.bytes; at < size; ) {
    // A lane that matches is −1, so taking it away counts it.
    let frees = i8x16.splat(0);
    let foodLanes = i8x16.splat(0);
    let fields = i8x16.splat(0);
    let markLanes = i8x16.splat(0);
    for (const end = min(size, at + COUNTED_BYTES); at < end; at += 16) {
      const cells = v128.load(bytes + at);
      const usual = v128.load(modelBytes + at);
      const kinds = masked(cells, Cell.mask);
      const unsealed = masked(v128.xor(cells, usual), SEALED);
      const moved = v128.or(unsealed, v128.xor(equalTo(cells, EDGE), equalTo(usual, EDGE)));
      wrong = v128.or(wrong, v128.or(moved, v128.andnot(cells, i8x16.swizzle(allowed, kinds))));
      const marks = v128.andnot(i8x16.gt_s(kinds, i8x16.splat(<i8>Cell.wall)), equalTo(cells, Cell.food));
      v128.store(bytes + at, i8x16.add(cells, masked(marks, MARK)));
      frees = i8x16.sub(frees, equalTo(cells, Cell.empty));
      foodLanes = i8x16.sub(foodLanes, equalTo(kinds, Cell.food));
      fields = i8x16.sub(fields, i8x16.swizzle(inField, masked(cells, Cell.mask | SEALED)));
      markLanes = i8x16.sub(markLanes, marks);
    }
    free += inline.always(sumOf(frees));
    foods += inline.always(sumOf(foodLanes));
    field += inline.always(sumOf(fields));
    marked += inline.always(sumOf(markLanes));
  }
  if (v128.any_true(wrong)) return false;
  return free === draft.free && foods === draft.foods && field === draft.field && marked === listed;
}

/** The same for a sparse board: lays its occupants, marked, on a grid that holds only its frame and its border. */
export function markOccupants(draft: SnakeGame, occupants: usize, listed: u32): bool {
  const grid = draft.grid;
  let foods: u32 = 0;
  let marked: u32 = 0;
  for (let occupant = occupants, left = occupantCount(draft); left > 0; left--, occupant += OCCUPANT_BYTES) {
    const offset = load<u32>(occupant);
    const byte = <i32>load<u8>(occupant, 4);
    const kind = byte & Cell.mask;
    if (kind <= Cell.wall || (byte & ~(<i32>load<u8>(ALLOWED_BITS + kind))) !== 0) return false;
    if (offset >= grid.size || load<u8>(grid.bytes + offset) !== Cell.empty) return false;
    store<u8>(grid.bytes + offset, byte === Cell.food ? byte : byte + MARK);
    foods += u32(kind === Cell.food);
    marked += u32(byte !== Cell.food);
  }
  return foods === draft.foods && marked === listed;
}
