import { expect } from "vitest";
import { OuroError } from "../../web/engine/index.ts";

/** The call must throw an `OuroError` whose one line holds `words`. */
export function expectRefusal(call: () => unknown, words: string): void {
  let error: unknown;
  try {
    call();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(OuroError);
  expect(error).toMatchObject({ name: "OuroError", message: expect.stringContaining(words) });
  expect((error as Error).message).toMatch(/^.{1,400}$/);
}
