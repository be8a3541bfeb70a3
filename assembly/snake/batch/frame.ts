// The part of the board that the observation being made shows. A place is a cell's number in it, in reading order.

import { Grid } from "../../core/grid";
import { POINT_MASK, POINT_SHIFT, WHOLE_BOARD } from "../../layout";
import { segment } from "../body";
import { SnakeGame } from "../state";
import { wrapped } from "./view";

export const NOWHERE = -1;

@unmanaged
class Frame {
  grid: Grid;
  /** Where its bytes are. */
  bytes: usize;
  /** The snake that looks, and its head. */
  viewer: i32;
  headX: i32;
  headY: i32;
  left: i32;
  top: i32;
  width: i32;
  height: i32;
  /** A window that is larger than a wrapping board shows cells more than once. */
  repeats: bool;

  open(game: SnakeGame, viewer: i32, vision: i32, bytes: usize): void {
    const grid = game.grid;
    const head = segment(game, viewer, 0);
    const isWhole = vision === WHOLE_BOARD;
    this.grid = grid;
    this.bytes = bytes;
    this.viewer = viewer;
    this.headX = <i32>(head & POINT_MASK);
    this.headY = <i32>(head >> POINT_SHIFT);
    this.left = isWhole ? 0 : this.headX - vision;
    this.top = isWhole ? 0 : this.headY - vision;
    this.width = isWhole ? grid.width : 2 * vision + 1;
    this.height = isWhole ? grid.height : 2 * vision + 1;
    this.repeats = grid.wraps && (this.width > grid.width || this.height > grid.height);
  }

  @inline get places(): i32 {
    return this.width * this.height;
  }

  /** The first place that shows a point, or `NOWHERE`. */
  @inline placeAt(x: i32, y: i32): i32 {
    const grid = this.grid;
    const column = grid.wraps ? wrapped(x - this.left, grid.width) : x - this.left;
    const row = grid.wraps ? wrapped(y - this.top, grid.height) : y - this.top;
    return <u32>column < <u32>this.width && <u32>row < <u32>this.height ? row * this.width + column : NOWHERE;
  }

  @inline placeOfPoint(point: u32): i32 {
    return this.placeAt(<i32>(point & POINT_MASK), <i32>(point >> POINT_SHIFT));
  }

  placeOf(cell: usize): i32 {
    return this.placeOfPoint(this.grid.pointOf(cell));
  }

  /** The next place that shows the same cell, or `NOWHERE`. */
  after(place: i32): i32 {
    if (!this.repeats) return NOWHERE;
    const grid = this.grid;
    const column = place % this.width;
    if (column + grid.width < this.width) return place + grid.width;
    const below = place - column + (column % grid.width) + grid.height * this.width;
    return below < this.places ? below : NOWHERE;
  }

  /** Keeps the bits `kept` and sets `bits`, wherever the cell of `first` is shown. */
  put(first: i32, kept: u8, bits: u8): void {
    for (let place = first; place !== NOWHERE; place = this.after(place)) {
      store<u8>(this.bytes + place, (load<u8>(this.bytes + place) & kept) | bits);
    }
  }
}

export const frame = changetype<Frame>(memory.data(offsetof<Frame>(), 4));
