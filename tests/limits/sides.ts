import { test } from "vitest";
import { expectRefusal } from "../support/refusals.ts";

/** `use` must work at the limit, and be refused with `words` one past it and at ten times it. */
export function testLimit(name: string, most: number, words: string, use: (size: number) => unknown): void {
  test(`${name}: ${most}`, () => {
    use(most);
    for (const size of [most + 1, most * 10]) expectRefusal(() => use(size), words);
  });
}
