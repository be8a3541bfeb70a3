import * as layout from "../../../assembly/layout.ts";
import { alternatives, isBytes } from "../checks.ts";
import { bytes, core, SCRATCH_BYTES, scratch } from "../core.ts";
import { refusal } from "../core-game.ts";
import { mustBe } from "../error.ts";
import { DIRECTIONS } from "./names.ts";

const { up, right, down, left, none } = layout.Move;

/** The byte for a direction, for none, or for a list that holds either. */
export function moveByte(move: unknown): number {
  if (move === undefined) return none;
  if (move === "up") return up;
  if (move === "right") return right;
  if (move === "down") return down;
  if (move === "left") return left;
  return listedMoveByte(move);
}

function listedMoveByte(move: unknown): number {
  if (!Array.isArray(move)) throw mustBe("a move", `${alternatives(DIRECTIONS)}, or left out`, move);
  if (move.length !== 1 || Array.isArray(move[0]))
    throw mustBe("a list of moves", "one direction for each snake", move);
  return moveByte(move[0]);
}

/** Copies one chunk into the scratch buffer, and returns its length. */
function stage(moves: Uint8Array, start: number): number {
  const chunk = moves.length <= SCRATCH_BYTES ? moves : moves.subarray(start, start + SCRATCH_BYTES);
  bytes().set(chunk, scratch);
  return chunk.length;
}

export function runMoves(handle: number, moves: Uint8Array): number {
  if (!isBytes(moves)) throw mustBe("moves", "a Uint8Array of Move bytes", moves);
  // All are checked before any is played, so that a bad byte leaves the game as it was.
  for (let start = 0; start < moves.length; start += SCRATCH_BYTES) {
    const bad = core.findAbove(scratch, stage(moves, start), none);
    if (bad >= 0) throw mustBe(`moves[${start + bad}]`, `a Move from ${up} to ${none}`, moves[start + bad]);
  }
  let ticks = 0;
  while (ticks < moves.length) {
    const count = moves.length <= SCRATCH_BYTES ? moves.length : stage(moves, ticks);
    const played = core.snakeRun(handle, scratch, count);
    if (played < 0) throw refusal();
    ticks += played;
    if (played < count) break;
  }
  return ticks;
}
