// Runs a property under the watchdog. `npm test` has one seed and few cases; `npm run fuzz` sets both.

import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "vitest";
import { OuroError } from "../../../web/engine/index.ts";
import { watch } from "../../support/watchdog.js";
import { SEED } from "./seed.ts";

const QUICK_RUNS = 500;
const RUNS = Number(process.env.OURO_FUZZ_RUNS ?? QUICK_RUNS);
const CAPS = { seconds: 60, megabytes: 2048 };

interface Plan {
  /** Its number of cases, as a multiple of the usual. */
  readonly weight?: number;
  /** The least share of the cases that must reach each place, so that a run which only meets refusals fails. */
  readonly reaches: Record<string, number>;
}

export type Reach = (place: string) => void;

export function fuzz<Case>(
  name: string,
  { weight = 1, reaches }: Plan,
  cases: fc.Arbitrary<Case>,
  check: (input: Case, reach: Reach) => void | Promise<void>,
): void {
  const numRuns = Math.ceil(RUNS * weight);
  const repeat = `Repeat it with: npm run fuzz -- --seed ${SEED} --runs ${RUNS} --minutes 0 --only "${name}"`;
  test(name, { timeout: 0 }, async () => {
    const reached = new Map<string, number>();
    const property = fc.asyncProperty(cases, async (input) => {
      watch({ ...CAPS, what: `${name}. ${repeat}` });
      const places = new Set<string>();
      await check(input, (place) => places.add(place));
      for (const place of places) reached.set(place, (reached.get(place) ?? 0) + 1);
    });
    try {
      await fc.assert(property, { numRuns });
    } catch (error) {
      throw new Error(repeat, { cause: error });
    } finally {
      watch();
    }
    if (process.env.OURO_FUZZ_SHARES) console.log(name, numRuns, reached);
    for (const [place, least] of Object.entries(reaches)) {
      const count = reached.get(place) ?? 0;
      assert(count >= least * numRuns, `Only ${count} of ${numRuns} cases reached "${place}". ${repeat}`);
    }
  });
}

/** Throws on any error but an `OuroError` whose message is one short line with no hole in it. */
export function refusal(error: unknown): OuroError {
  if (!(error instanceof OuroError)) throw error;
  assert.match(error.message, /^[^\p{Cc}\p{Zl}\p{Zp}]{1,400}$/u);
  assert.doesNotMatch(error.message, /\[object /);
  return error;
}

/** The result, or the refusal in its place. */
export function attempt<Result>(work: () => Result): Result | OuroError {
  try {
    return work();
  } catch (error) {
    return refusal(error);
  }
}

export const isRefusal = (outcome: unknown): outcome is OuroError => outcome instanceof OuroError;
