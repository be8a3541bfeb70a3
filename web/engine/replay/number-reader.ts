import { altered } from "./damage.ts";
import { CAPITAL_A, LAST_BASE, LEADING_BASE } from "./numbers.ts";

const ZERO = 48;
const SMALL_A = 97;
/** Far above any number in a replay, and small enough for sums to stay exact. */
const LARGEST = 2 ** 32;

/** Reads what `writeNumber` wrote. */
export class NumberReader {
  readonly #text: string;
  at: number;

  constructor(text: string, at = 0) {
    this.#text = text;
    this.at = at;
  }

  get isDone(): boolean {
    return this.at >= this.#text.length;
  }

  next(): number {
    for (let number = 0; number < LARGEST; ) {
      const code = this.#text.charCodeAt(this.at++);
      if (code >= SMALL_A && code < SMALL_A + 26) return number * LAST_BASE + 10 + code - SMALL_A;
      if (code >= ZERO && code < ZERO + 10) return number * LAST_BASE + code - ZERO;
      if (!(code >= CAPITAL_A && code < CAPITAL_A + LEADING_BASE)) break;
      number = number * LEADING_BASE + code - CAPITAL_A;
    }
    throw altered("a list of numbers in it cannot be read");
  }
}
