// What the project asks of its core.

import { BOARDS } from "../../web/bench/contender.ts";
import type { ContenderName, Memory } from "../../web/bench/measure.ts";
import type { ScenarioName } from "../../web/bench/scenarios/all.ts";
import { twists } from "../../web/bench/scenarios/twists.ts";

export type Quantity = { readonly name: string } & (
  | /** The core's time over that contender's, and divided by the size if `per` says so. */
  { readonly kind: "time"; readonly over: ContenderName; readonly per?: "size" }
  /** That contender's time over the core's. */
  | { readonly kind: "speed"; readonly over: ContenderName }
  | { readonly kind: "ms" }
  /** The core's time over its own at a size so many times smaller. */
  | { readonly kind: "growth"; readonly shrink: number }
  | { readonly kind: "memory"; readonly field: keyof Memory }
);

export interface Target {
  readonly scenario: ScenarioName;
  readonly sizes: readonly number[];
  readonly quantity: Quantity;
  readonly bound: "at most" | "at least" | "under";
  readonly limit: number;
}

const OVER_NATIVE: Quantity = { name: "time over native's", kind: "time", over: "native" };
const OVER_SCRIPT: Quantity = { name: "time over JavaScript's", kind: "time", over: "javascript" };
const OVER_PLAIN: Quantity = { name: "time over the plain game's", kind: "time", over: "plain" };
const OVER_SMALL: Quantity = { name: "time over 64²'s", kind: "time", over: "small" };
const OVER_RESTORE: Quantity = { name: "time over step and restore's", kind: "time", over: "restore" };
const OVER_ONE_THREAD: Quantity = { name: "speed over one thread's", kind: "time", over: "threads" };
const PLAIN_TICKS_A_SNAKE: Quantity = { name: "plain ticks for each snake", kind: "time", over: "plain", per: "size" };
const SPEED_UP: Quantity = { name: "speed over JavaScript's", kind: "speed", over: "javascript" };
const MILLISECONDS: Quantity = { name: "milliseconds", kind: "ms" };
const GROWTH: Quantity = { name: "time over a tenth's", kind: "growth", shrink: 10 };
const GROWTH_FROM_SMALL: Quantity = { name: "time over 64²'s", kind: "growth", shrink: 4096 / 64 };
const BYTES: Quantity = { name: "bytes a cell", kind: "memory", field: "bytesPerCell" };
const LENGTH: Quantity = { name: "mean length", kind: "memory", field: "meanLength" };
const LOST: Quantity = { name: "bytes lost", kind: "memory", field: "lostBytes" };

/** The two largest take gigabytes, and are measured only when they are asked for. */
const EVERY_BOARD = [...BOARDS.sizes, 16_384, 32_768];

const TARGETS: readonly Target[] = [
  { scenario: "rows", sizes: EVERY_BOARD, quantity: OVER_NATIVE, bound: "at most", limit: 1.25 },
  { scenario: "columns", sizes: EVERY_BOARD, quantity: OVER_NATIVE, bound: "at most", limit: 1.25 },
  { scenario: "rows", sizes: BOARDS.sizes, quantity: SPEED_UP, bound: "at least", limit: 1.25 },
  { scenario: "step", sizes: BOARDS.sizes, quantity: OVER_SCRIPT, bound: "at most", limit: 3 },
  { scenario: "food", sizes: [4096], quantity: MILLISECONDS, bound: "under", limit: 2 },
  { scenario: "count", sizes: [4096], quantity: MILLISECONDS, bound: "under", limit: 2 },
  { scenario: "specials", sizes: [4096], quantity: OVER_PLAIN, bound: "at most", limit: 100 },
  { scenario: "sprint", sizes: [512], quantity: OVER_PLAIN, bound: "at most", limit: 1.5 },
  { scenario: "solo", sizes: [512], quantity: OVER_PLAIN, bound: "at most", limit: 1.5 },
  { scenario: "record", sizes: [512], quantity: OVER_PLAIN, bound: "at most", limit: 2 },
  // These two stand for 1.5 times the speed of release 0.1, which cannot be loaded beside this one.
  { scenario: "step-record", sizes: [512], quantity: OVER_PLAIN, bound: "at most", limit: 6.2 },
  { scenario: "step-two", sizes: [512], quantity: OVER_PLAIN, bound: "at most", limit: 8.2 },
  ...twists.map(
    ({ name, sizes }): Target => ({ scenario: name, sizes, quantity: OVER_SMALL, bound: "at most", limit: 3 }),
  ),
  { scenario: "hash", sizes: [4096], quantity: OVER_SMALL, bound: "at most", limit: 20 },
  { scenario: "reset", sizes: [4096], quantity: OVER_SMALL, bound: "at most", limit: 20 },
  { scenario: "save", sizes: [4096], quantity: OVER_SMALL, bound: "at most", limit: 50 },
  { scenario: "reachable", sizes: [4096], quantity: SPEED_UP, bound: "at least", limit: 3 },
  { scenario: "reachable-maze", sizes: [512], quantity: SPEED_UP, bound: "at least", limit: 3 },
  { scenario: "distances", sizes: [4096], quantity: SPEED_UP, bound: "at least", limit: 3 },
  { scenario: "distances-maze", sizes: [512], quantity: SPEED_UP, bound: "at least", limit: 3 },
  { scenario: "ahead", sizes: [4096], quantity: GROWTH_FROM_SMALL, bound: "at most", limit: 2 },
  // Half of the time of `step` and a `restore` that does not validate, which is about two thirds of ours.
  { scenario: "turn", sizes: [11], quantity: OVER_RESTORE, bound: "at most", limit: 0.33 },
  { scenario: "expert", sizes: [11], quantity: MILLISECONDS, bound: "under", limit: 2 },
  { scenario: "memory", sizes: [16_384], quantity: BYTES, bound: "at most", limit: 5.25 },
  { scenario: "leak", sizes: [16], quantity: LOST, bound: "at most", limit: 0 },
  { scenario: "batch", sizes: [1024], quantity: SPEED_UP, bound: "at least", limit: 3 },
  { scenario: "batch-wrap", sizes: [1024], quantity: OVER_PLAIN, bound: "at most", limit: 3 },
  { scenario: "batch-sprint", sizes: [1024], quantity: OVER_PLAIN, bound: "at most", limit: 3 },
  { scenario: "batch-walls", sizes: [1024], quantity: OVER_PLAIN, bound: "at most", limit: 3 },
  { scenario: "batch-peaceful", sizes: [1024], quantity: OVER_PLAIN, bound: "at most", limit: 3 },
  { scenario: "batch-portals", sizes: [1024], quantity: OVER_PLAIN, bound: "at most", limit: 4 },
  { scenario: "batch-specials", sizes: [1024], quantity: OVER_PLAIN, bound: "at most", limit: 6 },
  { scenario: "arena", sizes: [1000, 10_000], quantity: LENGTH, bound: "at least", limit: 50 },
  { scenario: "arena", sizes: [10_000], quantity: MILLISECONDS, bound: "under", limit: 4 },
  // This stands for twice the speed of release 0.1.
  { scenario: "arena", sizes: [10_000], quantity: PLAIN_TICKS_A_SNAKE, bound: "at most", limit: 79 },
  { scenario: "arena", sizes: [10_000], quantity: GROWTH, bound: "at most", limit: 12 },
  { scenario: "storm", sizes: [10_000, 100_000], quantity: GROWTH, bound: "at most", limit: 12 },
  { scenario: "storm", sizes: [1000, 10_000, 100_000], quantity: SPEED_UP, bound: "at least", limit: 1.5 },
  { scenario: "storm", sizes: [100_000], quantity: MILLISECONDS, bound: "under", limit: 4 },
];

/** Each thread is to add 85% of what one does alone: 1.7 times with two. */
export function targetsFor(threads = 2): Target[] {
  const limit = (85 * threads) / 100;
  return [...TARGETS, { scenario: "batch", sizes: [1024], quantity: OVER_ONE_THREAD, bound: "at least", limit }];
}
