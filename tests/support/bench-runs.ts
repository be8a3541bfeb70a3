// Runs of the benchmark with chosen times, so that no test of what is said about them depends on a clock.

import { figuresOf } from "../../web/bench/measure.ts";

/** Nine rounds whose median is `ns`, and whose outermost are `noise` away from it. */
const roundsOf = (ns, noise) => [-4, 3, -2, 1, 0, -1, 2, -3, 4].map((step) => ns * (1 + (noise * step) / 4));

/** `times` has each contender's nanoseconds, the core's first. The core's rounds are steady. */
export function measured(scenario, size, times, noise = 0.04) {
  const results = Object.entries(times).map(([contender, ns]) => {
    const rounds = roundsOf(ns, contender === "core" ? 0 : noise);
    return { contender, partial: false, units: 1000, rounds, ...figuresOf(rounds, roundsOf(times.core, 0)) };
  });
  return { scenario, size, unit: "tick", outOfMemory: false, tooShort: results.length === 0, results };
}

export function savedRun(measurements, more = {}) {
  const machine = { processor: "Abacus 3000", runtime: "Node 24" };
  const date = "2026-03-04T12:00:00.000Z";
  return { format: 1, version: "0.1.0", date, machine, timeMs: 400, rounds: 9, measurements, ...more };
}

/** A win, a loss, a draw, a larger win, one without a rival, and one without results. */
export const MIXED = [
  measured("rows", 512, { core: 10, javascript: 14, tutorial: 900 }),
  measured("step", 512, { core: 30, javascript: 20 }),
  measured("columns", 4096, { core: 20, javascript: 22 }, 0.5),
  measured("batch", 1024, { core: 10, javascript: 30 }),
  measured("arena", 10_000, { core: 2e6 }),
  measured("food", 64, {}),
];

/** What local storage holds after a stopped run that followed a whole one. */
export const STORED_RUNS = {
  "ouro.bench": JSON.stringify({
    version: 1,
    data: {
      last: savedRun(MIXED, { planned: 8, partial: true }),
      previous: savedRun([measured("rows", 512, { core: 20, javascript: 14 }), MIXED[1]]),
    },
  }),
};
