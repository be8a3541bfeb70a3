/** A gap longer than this is a stall, and counts as `AFTER_STALL_MS`: the game never races to catch up. */
const STALL_MS = 200;
const AFTER_STALL_MS = 16;

/** Calls back once a frame with the time since the last one, until the returned function is called. */
export function everyFrame(callback: (ms: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now: number): void {
    request = requestAnimationFrame(frame);
    const ms = Math.max(0, now - (last ?? now));
    last = now;
    callback(ms > STALL_MS ? AFTER_STALL_MS : ms);
  });
  return () => cancelAnimationFrame(request);
}
