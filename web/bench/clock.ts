const STEPS_A_ROUND = 25;
const STEPS_WATCHED = 5;
/** The first readings of a fine clock are slow, and would pass for its steps. */
const LEAST_WATCHED_MS = 2;
/** However fine a clock is, reading it blurs a time by about this much. */
const FINEST_STEP_MS = 0.0002;

/** The shortest round that this clock can measure. A browser's moves in steps of 0.1 to 1 ms. */
export function leastRoundMs(now: () => number = () => performance.now()): number {
  let step = Number.POSITIVE_INFINITY;
  const start = now();
  for (let seen = 0, last = start; seen < STEPS_WATCHED || last - start < LEAST_WATCHED_MS; ) {
    const time = now();
    if (time === last) continue;
    step = Math.min(step, time - last);
    last = time;
    seen++;
  }
  return STEPS_A_ROUND * Math.max(step, FINEST_STEP_MS);
}
