// The page's clock, which moves only when a test steps it. So a slow machine sees what a fast one does.

/**
 * Runs in the page, before its own scripts. It takes over frames, timers, `performance.now()` and `Date.now()`, turns
 * CSS animations off, and adds `stepFrames(count, ms)` and `skipTime(ms)`.
 */
export function installClock({ realTimers = false } = {}) {
  /** The daily games differ from day to day. */
  const FIRST_DATE = Date.parse("2026-12-25T12:00:00Z");
  /** A shorter timeout only yields to the browser, as before Preact's effects, so it runs at once. */
  const SHORTEST_WAIT_MS = 50;
  /** Each reading takes this long, so that a loop with a time budget ends. */
  const READING_MS = 0.2;

  const real = {
    requestAnimationFrame: requestAnimationFrame.bind(window),
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
  };
  const frames = new Map();
  const timers = new Map();
  const yields = new Set();
  // Clear of the browser's own ids.
  let lastId = 1e9;
  let now = 0;
  let lastReading = 0;

  performance.now = () => {
    lastReading = Math.max(now, lastReading + READING_MS);
    return lastReading;
  };

  // A cookie keeps the date rising through reloads and across tabs.
  let dateReadAt = 0;
  Date.now = () => {
    const last = Number(document.cookie.match(/date=(\d+)/)?.[1] ?? FIRST_DATE);
    const date = last + Math.max(1, Math.round(now - dateReadAt));
    dateReadAt = now;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is asynchronous
    document.cookie = `date=${date}; path=/; samesite=strict`;
    return date;
  };

  window.requestAnimationFrame = (callback) => {
    frames.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void frames.delete(id);

  function addTimer(callback, ms, repeats) {
    timers.set(++lastId, { callback, due: now + ms, every: repeats && Math.max(1, ms) });
    return lastId;
  }

  if (!realTimers) {
    window.setInterval = (callback, ms = 0, ...args) => addTimer(() => callback(...args), ms, true);
    window.setTimeout = (callback, ms = 0, ...args) => {
      if (ms >= SHORTEST_WAIT_MS) return addTimer(() => callback(...args), ms, false);
      const id = real.setTimeout(() => yields.delete(id) && callback(...args));
      yields.add(id);
      return id;
    };
    window.clearTimeout = (id) => void (timers.delete(id) || yields.delete(id));
    window.clearInterval = window.clearTimeout;
    AbortSignal.timeout = (ms) => {
      const controller = new AbortController();
      addTimer(() => controller.abort(new DOMException("The signal timed out.", "TimeoutError")), ms, false);
      return controller.signal;
    };
  }

  const still = new CSSStyleSheet();
  still.replaceSync("*, ::before, ::after, ::backdrop { animation: none !important; transition: none !important }");
  document.adoptedStyleSheets = [still];

  window.skipTime = (ms) => {
    const end = now + ms;
    for (;;) {
      const [first] = [...timers].filter(([, { due }]) => due <= end).sort(([, a], [, b]) => a.due - b.due);
      if (!first) break;
      const [id, timer] = first;
      now = timer.due;
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      timer.callback();
    }
    now = end;
  };

  function runFrame(ms) {
    skipTime(ms);
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
  }

  let measured = "";
  let measuredCanvas: Element | null = null;
  /** A canvas learns its size in a real frame, and starts its own clock in the first one of ours. */
  async function measureCanvas() {
    const canvas = document.querySelector("canvas");
    const size = [canvas?.clientWidth, canvas?.clientHeight, devicePixelRatio].join();
    if (canvas === measuredCanvas && size === measured) return;
    await new Promise((done) => real.requestAnimationFrame(() => real.setTimeout(done)));
    if (canvas !== measuredCanvas) runFrame(0);
    [measuredCanvas, measured] = [canvas, size];
  }

  window.stepFrames = async (count, ms) => {
    // An effect takes two yields. Work that yields for ever is left to go on.
    for (let turn = 0; turn < 4 && yields.size > 0; turn++) await new Promise((done) => real.setTimeout(done));
    await measureCanvas();
    for (let frame = 0; frame < count; frame++) {
      runFrame(ms);
      // Lets the screens render.
      await Promise.resolve();
    }
  };
}
