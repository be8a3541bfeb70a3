// Checks the moves that `step` and `run` are given, and hands them to the core.

import * as layout from "../../../assembly/layout.ts";
import { unshared } from "../checks.ts";
import { bytes, core, refusal, SCRATCH_BYTES, stage, withBuffer, withCopy } from "../core.ts";
import { mustBe } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { A_MOVE_BYTE, countMoves, isList, movesInText, readMoves } from "./spelling.ts";

const { none } = layout.Move;

function ticksOf(count: number, snakeCount: number): number {
  if (count % snakeCount) throw mustBe("the number of moves", `a multiple of the ${snakeCount} snakes`, count);
  return count / snakeCount;
}

/** The most whole ticks that fit the scratch buffer, in bytes, or else one tick. */
function partSize(snakeCount: number): number {
  return Math.max(1, Math.floor(SCRATCH_BYTES / snakeCount)) * snakeCount;
}

/** Copies the part from `start` into the scratch buffer and checks it there. Returns its address. */
function stageChecked(moves: Uint8Array, start: number): number {
  const count = Math.min(SCRATCH_BYTES, moves.length - start);
  const address = stage(moves, start, count);
  const bad = core.findAbove(address, count, none);
  if (bad >= 0) throw mustBe(`moves[${start + bad}]`, A_MOVE_BYTE, moves[start + bad]);
  return address;
}

function playTicks(handle: number, address: number, ticks: number): number {
  const played = core.snakeRun(handle, address, ticks);
  if (played < 0) throw refusal();
  return played;
}

/** All moves are checked before any is played, so that a bad byte leaves the game as it was. */
export function runMoves(handle: number, snakeCount: number, moves: Uint8Array): number {
  const total = ticksOf(moves.length, snakeCount);
  if (moves.length > SCRATCH_BYTES) return runInParts(handle, snakeCount, unshared(moves));
  return playTicks(handle, stageChecked(moves, 0), total);
}

function runInParts(handle: number, snakeCount: number, moves: Uint8Array): number {
  for (let start = 0; start < moves.length; start += SCRATCH_BYTES) stageChecked(moves, start);
  const partBytes = partSize(snakeCount);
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
function playPart(handle: number, moves: Uint8Array, ticks: number): number {
  if (moves.length <= SCRATCH_BYTES) return playTicks(handle, stage(moves, 0, moves.length), ticks);
  return withCopy(moves, (address) => playTicks(handle, address, ticks));
}

/** For up to this many bytes, a loop is faster than `set` into a shared memory. */
const FEW_BYTES = 64;
const SCRATCH = withBuffer(FEW_BYTES, (address) => address);

/** Plays one tick's checked moves. */
export function playTick(handle: number, moves: Uint8Array): number {
  if (moves.length > FEW_BYTES) return playPart(handle, moves, 1);
  const memory = bytes();
  for (let i = 0; i < moves.length; i++) memory[SCRATCH + i] = moves[i];
  return playTicks(handle, SCRATCH, 1);
}

/** Plays moves in any other spelling through `runBytes`, once all of them are checked. */
export function runSpelt(moves: unknown, snakeCount: number, runBytes: (bytes: Uint8Array) => number): number {
  const count = countMoves("moves", moves);
  if (typeof moves === "string") return runText(moves, ticksOf(count, snakeCount), snakeCount, runBytes);
  const byTick = Array.isArray(moves) && isList(moves[0]);
  const total = byTick ? count * snakeCount : count;
  const most = Array.isArray(moves) ? LIMITS.snake.list : LIMITS.snake.run;
  if (total > most) throw mustBe("the number of moves", `at most ${most}, or else in a Uint8Array`, total);
  const read = new Uint8Array(total);
  if (!byTick) return runBytes(readMoves("moves", moves, read, "snake and tick"));
  const tick = new Uint8Array(snakeCount);
  for (let i = 0; i < count; i++) read.set(readMoves(`moves[${i}]`, moves[i], tick, "snake"), i * snakeCount);
  return runBytes(read);
}

/** Counts are spelt out a part at a time, so a large one takes no memory. */
function runText(text: string, ticks: number, snakeCount: number, runBytes: (bytes: Uint8Array) => number): number {
  const part = new Uint8Array(Math.min(ticks * snakeCount, partSize(snakeCount)));
  let played = 0;
  let filled = 0;
  for (let [move, left] of movesInText("moves", text)) {
    for (; left > 0; left--) {
      if (filled === part.length) {
        const more = runBytes(part);
        played += more;
        if (more * snakeCount < filled) return played;
        filled = 0;
      }
      part[filled++] = move;
    }
  }
  return played + runBytes(part.subarray(0, filled));
}
