// Made-up rounds and runs, so that no test depends on the machine's timing.
import { figuresOf, ROUNDS } from "../../web/bench/measure.ts";
import { createReport } from "../../web/bench/report.ts";

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state + 0.5) / 2 ** 32;
  };
}

/** Rounds within this share of `ns`, whose median is `ns`. */
export function around(ns, share = 0) {
  return Array.from({ length: ROUNDS }, (_, round) => ns * (1 + share * ((round % 3) - 1)));
}

/** `times` gives each contender's rounds, or its one time. The core is first. */
export function measured(scenario, size, times, more = {}) {
  const all = Object.entries(times).map(([name, time]) => [name, Array.isArray(time) ? time : around(time)]);
  const results = all.map(([contender, rounds]) => ({
    contender,
    ...figuresOf(rounds, all[0][1]),
    partial: false,
    units: 1000,
    rounds,
  }));
  return { scenario, size, unit: "tick", outOfMemory: false, tooShort: false, results, ...more };
}

export const MACHINE = { processor: "Z80", cores: 2, memoryBytes: 2 ** 30, system: "linux x64", runtime: "Node 22" };

export function runOf(measurements, more = {}) {
  const native = { compiler: "cc -O3" };
  return createReport({ machine: MACHINE, native, timeMs: 1000, planned: measurements.length, measurements, ...more });
}
