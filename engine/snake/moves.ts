import * as layout from "../../assembly/layout.ts";
import { alternatives, isBytes } from "../checks.ts";
import { bytes, core, SCRATCH_BYTES, scratch, withBuffer } from "../core.ts";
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

/** All are checked before any is played, so that a bad byte leaves the game as it was. */
function checkMoves(moves: Uint8Array): void {
  if (!isBytes(moves)) throw mustBe("moves", "a Uint8Array of Move bytes", moves);
  for (let start = 0; start < moves.length; start += SCRATCH_BYTES) {
    const bad = core.findAbove(scratch, stage(moves, start), none);
    if (bad >= 0) throw mustBe(`moves[${start + bad}]`, `a Move from ${up} to ${none}`, moves[start + bad]);
  }
}

function playTicks(handle: number, address: number, ticks: number): number {
  const played = core.snakeRun(handle, address, ticks);
  if (played < 0) throw refusal();
  return played;
}

export function runMoves(handle: number, moves: Uint8Array): number {
  checkMoves(moves);
  let ticks = 0;
  while (ticks < moves.length) {
    const count = moves.length <= SCRATCH_BYTES ? moves.length : stage(moves, ticks);
    const played = playTicks(handle, scratch, count);
    ticks += played;
    if (played < count) break;
  }
  return ticks;
}

export function runSeveral(handle: number, snakeCount: number, moves: Uint8Array): number {
  checkMoves(moves);
  const total = moves.length / snakeCount;
  if (!Number.isInteger(total)) {
    throw mustBe("the number of moves", `a multiple of the ${snakeCount} snakes`, moves.length);
  }
  // Moves that lie in the core's memory are played where they are, since a tick that takes memory detaches their view.
  if (moves.buffer === core.memory.buffer) return playTicks(handle, moves.byteOffset, total);
  const chunkTicks = Math.max(1, Math.floor(SCRATCH_BYTES / snakeCount));
  return withBuffer(chunkTicks * snakeCount, (address) => {
    let ticks = 0;
    while (ticks < total) {
      const count = Math.min(chunkTicks, total - ticks);
      bytes().set(moves.subarray(ticks * snakeCount, (ticks + count) * snakeCount), address);
      const played = playTicks(handle, address, count);
      ticks += played;
      if (played < count) break;
    }
    return ticks;
  });
}

/** The bytes for one tick of a game with several snakes. */
export function gatherMoves(snakeCount: number, moves: unknown): Uint8Array {
  if (moves !== undefined && !(Array.isArray(moves) && moves.length === snakeCount)) {
    throw mustBe("the moves", `a list with one direction for each of the ${snakeCount} snakes, or left out`, moves);
  }
  // Gathered first, since reading a caller's list may run the caller's code.
  const gathered = new Uint8Array(snakeCount).fill(none);
  for (let i = 0; moves && i < snakeCount; i++) {
    const move: unknown = moves[i];
    if (move === undefined) continue;
    const byte = (DIRECTIONS as readonly unknown[]).indexOf(move);
    if (byte < 0) throw mustBe(`moves[${i}]`, `${alternatives(DIRECTIONS)}, or undefined`, move);
    gathered[i] = byte;
  }
  return gathered;
}

export function stepSeveral(handle: number, gathered: Uint8Array): void {
  withBuffer(gathered.length, (address) => {
    bytes().set(gathered, address);
    playTicks(handle, address, 1);
  });
}
