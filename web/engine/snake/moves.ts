// Checks the moves that `step` and `run` are given, and hands them to the core.

import * as layout from "../../../assembly/layout.ts";
import { alternatives, isBytes, unshared } from "../checks.ts";
import { core, refusal, SCRATCH_BYTES, stage, withCopy } from "../core.ts";
import { mustBe } from "../error.ts";
import { DIRECTIONS } from "./names.ts";

const { up, right, down, left, none } = layout.Move;

/** The byte for a direction or for none, or else -1. It reads nothing of an object, so it runs no caller's code. */
export function wordByte(move: unknown): number {
  if (move === undefined) return none;
  if (move === "up") return up;
  if (move === "right") return right;
  if (move === "down") return down;
  if (move === "left") return left;
  return -1;
}

/** The same for a list that holds one of those, too. Throws for anything else. */
export function moveByte(move: unknown): number {
  const byte = wordByte(move);
  if (byte >= 0) return byte;
  if (!Array.isArray(move)) throw mustBe("a move", `${alternatives(DIRECTIONS)}, or left out`, move);
  if (move.length !== 1 || Array.isArray(move[0]))
    throw mustBe("a list of moves", "one direction for each snake", move);
  return moveByte(move[0]);
}

/** Copies the part from `start` into the scratch buffer and checks it there. Returns its address. */
function stageChecked(moves: Uint8Array, start: number): number {
  const count = Math.min(SCRATCH_BYTES, moves.length - start);
  const address = stage(moves, start, count);
  const bad = core.findAbove(address, count, none);
  if (bad >= 0) throw mustBe(`moves[${start + bad}]`, `a Move from ${up} to ${none}`, moves[start + bad]);
  return address;
}

function playTicks(handle: number, address: number, ticks: number): number {
  const played = core.snakeRun(handle, address, ticks);
  if (played < 0) throw refusal();
  return played;
}

/** All moves are checked before any is played, so that a bad byte leaves the game as it was. */
export function runMoves(handle: number, snakeCount: number, moves: Uint8Array): number {
  if (!isBytes(moves)) throw mustBe("moves", "a Uint8Array of Move bytes", moves);
  const total = moves.length / snakeCount;
  if (!Number.isInteger(total)) {
    throw mustBe("the number of moves", `a multiple of the ${snakeCount} snakes`, moves.length);
  }
  if (moves.length > SCRATCH_BYTES) return runInParts(handle, snakeCount, unshared(moves));
  return playTicks(handle, stageChecked(moves, 0), total);
}

function runInParts(handle: number, snakeCount: number, moves: Uint8Array): number {
  for (let start = 0; start < moves.length; start += SCRATCH_BYTES) stageChecked(moves, start);
  const partBytes = Math.max(1, Math.floor(SCRATCH_BYTES / snakeCount)) * snakeCount;
  let ticks = 0;
  for (let start = 0; start < moves.length; start += partBytes) {
    const part = moves.subarray(start, start + partBytes);
    const played = playPart(handle, part, part.length / snakeCount);
    ticks += played;
    if (played * snakeCount < part.length) break;
  }
  return ticks;
}

/** Plays moves that have been checked. Only a single tick of very many snakes outgrows the scratch buffer. */
export function playPart(handle: number, moves: Uint8Array, ticks: number): number {
  if (moves.length <= SCRATCH_BYTES) return playTicks(handle, stage(moves, 0, moves.length), ticks);
  return withCopy(moves, (address) => playTicks(handle, address, ticks));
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
    const byte = wordByte(move);
    if (byte < 0) throw mustBe(`moves[${i}]`, `${alternatives(DIRECTIONS)}, or undefined`, move);
    gathered[i] = byte;
  }
  return gathered;
}
