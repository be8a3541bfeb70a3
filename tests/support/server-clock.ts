// The room server's clock. vitest.config.ts makes the files of cli/online import their timers from here, so that a
// test can fake them while sockets, Playwright and Vitest keep the real ones.
import { type Clock, createClock } from "@sinonjs/fake-timers";
import { onTestFinished } from "vitest";

/** One turn of the event loop counts as this long at most, however long the machine took over it. */
const TURN_MS = 2;

let fake: Clock | undefined;
const current = () => fake ?? globalThis;

export const performance = { now: () => current().performance.now() };
export const setTimeout = (...args) => current().setTimeout(...args);
export const setInterval = (...args) => current().setInterval(...args);
// A timer may be cleared after its test has ended.
const clear = (timer) => (timer?.clock ?? globalThis).clearTimeout(timer);

export { clear as clearInterval, clear as clearTimeout };

/**
 * Fakes the clock until the test ends. It runs by turns of the event loop, so a message and its answer take the same
 * few milliseconds on any machine. Call `hold` to move it by `tick` alone.
 */
export function useServerClock() {
  if (!fake) {
    const clock = createClock();
    for (const name of ["setTimeout", "setInterval"]) {
      const set = clock[name];
      clock[name] = (...args) => Object.assign(set(...args), { clock });
    }
    fake = clock;
    serverClock.release();
    onTestFinished(() => {
      serverClock.hold();
      fake = undefined;
    });
  }
  return serverClock;
}

let running: NodeJS.Timeout | undefined;
const serverClock = {
  tick: (ms: number) => void fake.tick(ms),
  sleep: (ms: number) => new Promise((done) => fake.setTimeout(done, ms)),
  hold: () => globalThis.clearInterval(running),
  release() {
    serverClock.hold();
    running = globalThis.setInterval(() => fake.tick(TURN_MS), TURN_MS);
  },
};
