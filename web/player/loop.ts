// The host loop. A key press reaches a pixel in one direction:
// input → driver.command → driver.advance → the engine → the watchers → painter.paint.
// A player (mount.ts) builds its frame with `createLoop`, and has `everyFrame` call it.

import type { Game } from "../engine/index.ts";
import type { Painter, TickWatcher } from "../paint/painter.ts";
import type { Driver, EventOf } from "./driver.ts";

/** A longer gap is a stall, and counts as `AFTER_STALL_MS`, so that a game never races to catch up. */
const STALL_MS = 200;
const AFTER_STALL_MS = 16;

/** Calls back once a frame with the time since the last one, until `signal` aborts. */
export function everyFrame(callback: (ms: number) => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const ms = Math.max(0, now - (last ?? now));
    last = now;
    callback(ms > STALL_MS ? AFTER_STALL_MS : ms);
  });
  signal.addEventListener("abort", () => cancelAnimationFrame(request));
}

/** Gives the work of one frame. While the game is not running, the picture stays between the same two ticks. */
export function createLoop<G extends Game>(
  driver: Driver<G>,
  painter: Painter<EventOf<G>>,
  others: readonly Partial<TickWatcher<EventOf<G>>>[],
): (ms: number, isRunning: boolean) => void {
  const watchers = [painter, ...others];
  const tellAll: TickWatcher<EventOf<G>> = {
    beforeTick() {
      for (const watcher of watchers) watcher.beforeTick?.();
    },
    afterTick(events) {
      for (const watcher of watchers) watcher.afterTick?.(events);
    },
    jump() {
      for (const watcher of watchers) watcher.jump?.();
    },
  };
  let fraction = 1;

  return function frame(ms, isRunning) {
    if (isRunning && painter.isReady) fraction = driver.advance(ms, tellAll);
    painter.paint(fraction, ms);
  };
}
