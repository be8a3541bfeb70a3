/** Keeps the screen on, until the returned function is called. */
export function keepAwake(): () => void {
  const wanted = new AbortController();
  const { signal } = wanted;
  const request = async (): Promise<void> => {
    if (document.hidden) return;
    // Plain HTTP has no wake lock, and a frame or a low battery may be refused one. The game plays on without.
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  void request();
  return () => wanted.abort();
}
