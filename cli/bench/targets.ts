// What the project asks of its core, held against whatever a run has measured.

import { BOARDS } from "../../web/bench/contender.ts";
import type { ContenderName, Result } from "../../web/bench/measure.ts";
import type { Measurement, ScenarioName } from "../../web/bench/runner.ts";

interface Quantity {
  readonly name: string;
  readonly contender: ContenderName;
  /** How many times smaller the size is that it is compared with. */
  readonly shrink?: number;
  /** `smaller` is the same contender at that size, if it was measured. */
  read(result: Result, smaller?: Result): number | undefined;
}

interface Target {
  readonly scenario: ScenarioName;
  readonly sizes: readonly number[];
  readonly quantity: Quantity;
  readonly bound: "at most" | "at least" | "under";
  readonly limit: number;
}

export interface Verdict extends Pick<Target, "scenario" | "bound" | "limit"> {
  readonly size: number;
  readonly quantity: string;
  readonly value: number | null;
  readonly status: "met" | "missed" | "not measured";
}

const inverseRatio = ({ ratio }: Result): number => 1 / ratio;

const OVER_NATIVE: Quantity = { name: "time over native's", contender: "native", read: inverseRatio };
const OVER_SCRIPT: Quantity = { name: "time over JavaScript's", contender: "javascript", read: inverseRatio };
const OVER_ONE_THREAD: Quantity = { name: "speed over one thread's", contender: "threads", read: inverseRatio };
const SPEED_UP: Quantity = { name: "speed over JavaScript's", contender: "javascript", read: ({ ratio }) => ratio };
const MILLISECONDS: Quantity = { name: "milliseconds", contender: "core", read: ({ ns }) => ns / 1e6 };
const GROWTH: Quantity = {
  name: "time over a tenth's",
  contender: "core",
  shrink: 10,
  read: ({ ns }, smaller) => smaller && ns / smaller.ns,
};
const OVER_SMALL_BOARD: Quantity = { ...GROWTH, name: "time over 64²'s", shrink: 4096 / 64 };
const OVER_RESTORE: Quantity = { name: "time over step and restore's", contender: "restore", read: inverseRatio };
const BYTES: Quantity = { name: "bytes a cell", contender: "core", read: ({ bytesPerCell }) => bytesPerCell };
const LENGTH: Quantity = { name: "mean length", contender: "core", read: ({ meanLength }) => meanLength };
const LOST: Quantity = { name: "bytes lost", contender: "core", read: ({ lostBytes }) => lostBytes };

const TARGETS: readonly Target[] = [
  { scenario: "rows", sizes: BOARDS.sizes, quantity: OVER_NATIVE, bound: "at most", limit: 1.5 },
  { scenario: "columns", sizes: BOARDS.sizes, quantity: OVER_NATIVE, bound: "at most", limit: 1.5 },
  { scenario: "rows", sizes: BOARDS.sizes, quantity: SPEED_UP, bound: "at least", limit: 1.25 },
  { scenario: "step", sizes: BOARDS.sizes, quantity: OVER_SCRIPT, bound: "at most", limit: 3 },
  { scenario: "food", sizes: [4096], quantity: MILLISECONDS, bound: "under", limit: 2 },
  { scenario: "food", sizes: [4096], quantity: SPEED_UP, bound: "at least", limit: 5 },
  { scenario: "count", sizes: [4096], quantity: MILLISECONDS, bound: "under", limit: 2 },
  { scenario: "count", sizes: [4096], quantity: SPEED_UP, bound: "at least", limit: 5 },
  { scenario: "ahead", sizes: [4096], quantity: OVER_SMALL_BOARD, bound: "at most", limit: 2 },
  // Half of the time of `step` and a `restore` that does not validate, which is about two thirds of ours.
  { scenario: "turn", sizes: [11], quantity: OVER_RESTORE, bound: "at most", limit: 0.33 },
  { scenario: "memory", sizes: [16_384], quantity: BYTES, bound: "at most", limit: 5.25 },
  { scenario: "leak", sizes: [16], quantity: LOST, bound: "at most", limit: 0 },
  { scenario: "batch", sizes: [1024], quantity: SPEED_UP, bound: "at least", limit: 3 },
  { scenario: "arena", sizes: [1000, 10_000], quantity: LENGTH, bound: "at least", limit: 50 },
  { scenario: "arena", sizes: [10_000], quantity: MILLISECONDS, bound: "under", limit: 4 },
  { scenario: "arena", sizes: [10_000], quantity: GROWTH, bound: "at most", limit: 12 },
  { scenario: "storm", sizes: [10_000, 100_000], quantity: GROWTH, bound: "at most", limit: 12 },
  { scenario: "storm", sizes: [1000, 10_000, 100_000], quantity: SPEED_UP, bound: "at least", limit: 1.5 },
  { scenario: "storm", sizes: [100_000], quantity: MILLISECONDS, bound: "under", limit: 4 },
];

/** Each thread is to add 85% of what one does alone: 1.7 times with two. */
function threadsTarget(threads: number): Target {
  return {
    scenario: "batch",
    sizes: [1024],
    quantity: OVER_ONE_THREAD,
    bound: "at least",
    limit: (85 * threads) / 100,
  };
}

export function statusOf(value: number | null, { bound, limit }: Pick<Target, "bound" | "limit">): Verdict["status"] {
  if (value === null) return "not measured";
  return { "at most": value <= limit, "at least": value >= limit, under: value < limit }[bound] ? "met" : "missed";
}

export function judge(measurements: readonly Measurement[], threads = 2): Verdict[] {
  return [...TARGETS, threadsTarget(threads)].flatMap((target) =>
    target.sizes.map((size) => {
      const { scenario, quantity, bound, limit } = target;
      const resultAt = (wanted: number): Result | undefined =>
        measurements
          .find((measurement) => measurement.scenario === scenario && measurement.size === wanted)
          ?.results.find(({ contender }) => contender === quantity.contender);
      const result = resultAt(size);
      const value = (result && quantity.read(result, resultAt(size / (quantity.shrink ?? 1)))) ?? null;
      return { scenario, size, quantity: quantity.name, bound, limit, value, status: statusOf(value, target) };
    }),
  );
}
