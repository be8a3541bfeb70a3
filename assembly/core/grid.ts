import { Cell, DETAIL_SHIFT, Move, POINT_MASK, POINT_SHIFT, Solid } from "../layout";
import { allocate } from "./heap";
import { SCAN_STRIDE } from "./scan";

/** A frame of these surrounds the board, so that a step needs no bounds check. */
export const EDGE: u8 = <u8>(Cell.wall | (Solid.edge << DETAIL_SHIFT));

/** A board of bytes. Throughout the core, a cell is the address of its byte. */
@unmanaged
export class Grid {
  // What one step adds to a cell, in the order of `Move`.
  private up: i32;
  private right: i32;
  private down: i32;
  private left: i32;
  width: i32;
  height: i32;
  stride: i32;
  wraps: bool;
  /** The top left corner of the frame. */
  bytes: usize;
  /** With the frame, padded for `nthZero`. */
  size: usize;
  /** The cell at (0, 0). */
  origin: usize;

  /** Null when memory has run out. The cells are not cleared. */
  static create(width: i32, height: i32, wraps: bool): Grid | null {
    const stride = width + 2;
    const size = (<usize>(stride * (height + 2)) + 2 * SCAN_STRIDE - 1) & ~(SCAN_STRIDE - 1);
    const header = (offsetof<Grid>() + 15) & ~15;
    const address = allocate(<u64>(header + size));
    if (!address) return null;
    const grid = changetype<Grid>(address);
    grid.up = -stride;
    grid.right = 1;
    grid.down = stride;
    grid.left = -1;
    grid.width = width;
    grid.height = height;
    grid.stride = stride;
    grid.wraps = wraps;
    grid.bytes = address + header;
    grid.size = size;
    grid.origin = grid.bytes + <usize>stride + 1;
    return grid;
  }

  /** Empties the board and redraws its frame. */
  clear(): void {
    const end = this.at(this.width, this.height - 1);
    memory.fill(this.bytes, EDGE, this.origin - this.bytes);
    memory.fill(this.origin, <u8>Cell.empty, end - this.origin);
    memory.fill(end, EDGE, this.bytes + this.size - end);
    const stride = <usize>this.stride;
    for (let edge = this.at(this.width, 0); edge <= end; edge += stride) store<u16>(edge, <u16>EDGE * 0x101);
  }

  fill(x: i32, y: i32, width: i32, height: i32, value: u8): void {
    for (let row = y; row < y + height; row++) memory.fill(this.at(x, row), value, <usize>width);
  }

  @inline at(x: i32, y: i32): usize {
    return this.origin + <usize>(y * this.stride + x);
  }

  @inline atPoint(point: u32): usize {
    return this.at(<i32>(point & POINT_MASK), <i32>(point >> POINT_SHIFT));
  }

  /** −1 and `width` in the frame. */
  @inline xOf(cell: usize): i32 {
    return <i32>(<u32>(cell - this.bytes) % <u32>this.stride) - 1;
  }

  @inline yOf(cell: usize): i32 {
    if (!ASC_NO_ASSERT) assert(cell - this.bytes < this.size);
    return <i32>(<u32>(cell - this.bytes) / <u32>this.stride) - 1;
  }

  @inline pointOf(cell: usize): u32 {
    const y = this.yOf(cell);
    return <u32>(cell - this.at(0, y)) | ((<u32>y) << POINT_SHIFT);
  }

  @inline step(heading: Move): usize {
    return <usize>load<i32>(changetype<usize>(this) + ((<usize>heading) << 2));
  }

  /** The next cell that way: round the edge if the board wraps, and otherwise perhaps a cell of the frame. */
  @inline neighbour(cell: usize, heading: Move): usize {
    return this.beside(cell, heading, this.wraps);
  }

  @inline beside(cell: usize, heading: Move, wraps: bool): usize {
    if (!ASC_NO_ASSERT)
      assert(cell - this.bytes < this.size && load<u8>(cell) !== EDGE && <u32>heading < <u32>Move.none);
    const step = this.step(heading);
    const next = cell + step;
    if (!wraps || load<u8>(next) !== EDGE) return next;
    return next - step * <usize>(heading & 1 ? this.width : this.height);
  }
}

export function kindOf(cell: usize): Cell {
  return load<u8>(cell) & Cell.mask;
}

export function opposite(heading: Move): Move {
  return heading ^ 2;
}

export const GRID_ORIGIN = offsetof<Grid>("origin");
export const GRID_STRIDE = offsetof<Grid>("stride");
