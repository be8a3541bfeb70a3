// The bytes of a lane's board. The low half of one is what an observation shows.

import { opposite } from "../../core/grid";
import { Cell, Move, Seen } from "../../layout";
import { steer } from "../state";

export const SEEN_MASK: u8 = 0x0f;
/** A body's way on, or the head's heading. As they lie, these bits are the offset of its `Way`. */
export const WAY_MASK: u32 = 0x30;
/** Set on all that kills: walls, and the snake but for a tail that is about to leave. */
export const DEADLY: u8 = 0x80;
export const WAY_BYTES: u32 = 16;

/** All that a tick would work out from a heading, to look up instead. */
@unmanaged
export class Way {
  /** What one step adds to a cell. */
  step: usize;
  /** A byte for each direction: 1 for all but the way back. */
  allowed: u32;
  trunkByte: u8;
  headByte: u8;
  /** The first of a byte for each `Move`: the offset of the way that it turns into. */
  private turns: u8;

  @inline turn(move: u32): u32 {
    return load<u8>(changetype<usize>(this) + move, offsetof<Way>("turns"));
  }

  describe(heading: Move, stride: i32): void {
    const offset = heading * WAY_BYTES;
    this.step = (heading & 1 ? 1 : stride) * (heading === Move.right || heading === Move.down ? 1 : -1);
    this.allowed = rotl<u32>(0x01010100, opposite(heading) * 8);
    this.trunkByte = <u8>(offset + Cell.snake) | DEADLY;
    this.headByte = <u8>(offset + Seen.head + heading) | DEADLY;
    for (let move = Move.up; move <= Move.none; move++) {
      store<u8>(changetype<usize>(this) + move, steer(heading, move) * WAY_BYTES, offsetof<Way>("turns"));
    }
  }
}

export function loosen(tail: usize): void {
  store<u8>(tail, load<u8>(tail) & ~DEADLY);
}
