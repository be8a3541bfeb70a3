// Every spelling of a move, read as `Move` bytes: words, numbers, lists of either, integer arrays and text.

import * as layout from "../../../assembly/layout.ts";
import { alternatives, isBytes } from "../checks.ts";
import { describe, mustBe, OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { DIRECTIONS } from "./names.ts";

const { up, right, down, left, none } = layout.Move;

export const A_MOVE_BYTE: string = `a Move from ${up} to ${none}`;
export const A_MOVE: string = `${alternatives([...DIRECTIONS, "none"])}, or ${A_MOVE_BYTE}`;

/** The byte for a direction, a `Move` or nothing, or else -1. It reads nothing of an object, so it runs no caller's code. */
export function plainByte(move: unknown): number {
  if (move === undefined) return none;
  if (typeof move === "number") return move >>> 0 === move && move <= none ? move | 0 : -1;
  // Once the comparisons below have met a list, V8 makes a call of each.
  if (typeof move !== "string") return -1;
  if (move === "up") return up;
  if (move === "right") return right;
  if (move === "down") return down;
  if (move === "left") return left;
  return -1;
}

const WORD = "up|right|down|left|none|[urdl.]";
const ONE_WORD = new RegExp(`^(${WORD})$`, "i");
const TOKEN = new RegExp(`(${WORD})(\\d*)|[^\\s,]+`, "gi");

function wordByte(word: string): number {
  const byte = "urdl".indexOf(word[0].toLowerCase());
  return byte < 0 ? none : byte;
}

/** The byte for one snake's move in any spelling, or else -1. */
export function moveByte(move: unknown): number {
  const byte = plainByte(typeof move === "bigint" ? Number(move) : move);
  return byte < 0 && typeof move === "string" && ONE_WORD.test(move) ? wordByte(move) : byte;
}

/** Reads text such as "r3 d2" or "up, left" as moves, each with its count. */
export function* movesInText(name: string, text: string): Generator<[move: number, count: number]> {
  for (const { 0: token, 1: word, 2: count, index } of text.matchAll(TOKEN)) {
    if (!word) {
      throw new OuroError(
        `${name} has ${describe(token)} at character ${index + 1}; ` +
          "a move is u, r, d, l, . or up, right, down, left, none, and a count may follow it, as in r3",
      );
    }
    yield [wordByte(word), count ? Number(count) : 1];
  }
}

/** Also true of an array from another realm, such as a test runner's sandbox. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value) || isBytes(value)) return true;
  return ArrayBuffer.isView(value) && /int/i.test((value as Uint8Array)[Symbol.toStringTag]);
}

/** It checks all of a text, but no item of a list. */
export function countMoves(name: string, moves: unknown): number {
  if (isList(moves)) return moves.length;
  if (typeof moves === "string") {
    let total = 0;
    for (const [, count] of movesInText(name, moves)) total += count;
    if (total > LIMITS.snake.run) throw new OuroError(`${name} must come to at most ${LIMITS.snake.run} moves`);
    return total;
  }
  if (typeof moves === "number" && plainByte(moves) >= 0) return 1;
  throw mustBe(name, `a word, ${A_MOVE_BYTE}, a list or integer array of them, or text such as "r3 u"`, moves);
}

/** Fills `bytes` with the moves, of which there must be one for `each` of its places. */
export function readMoves(name: string, moves: unknown, bytes: Uint8Array, each: string): Uint8Array {
  const count = Array.isArray(moves) ? moves.length : countMoves(name, moves);
  if (count !== bytes.length) throw mustBe(`the number of ${name}`, `${bytes.length}, one for each ${each}`, count);
  if (typeof moves === "number") return bytes.fill(moves);
  if (typeof moves === "string") {
    let at = 0;
    for (const [move, times] of movesInText(name, moves)) {
      bytes.fill(move, at, at + times);
      at += times;
    }
    return bytes;
  }
  for (let i = 0; i < count; i++) {
    const move = (moves as ArrayLike<unknown>)[i];
    const byte = moveByte(move);
    if (byte < 0) throw mustBe(`${name}[${i}]`, A_MOVE, move);
    bytes[i] = byte;
  }
  return bytes;
}
