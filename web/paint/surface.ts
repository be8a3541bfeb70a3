export type Context = CanvasRenderingContext2D;

/** A canvas to paint on, measured in the screen's own pixels so that it is sharp at any density. */
export interface Surface {
  readonly context: Context;
  readonly width: number;
  readonly height: number;
  /** The screen's pixels in one CSS pixel. */
  readonly density: number;
  /** The CSS font family that the canvas inherits. */
  readonly fontFamily: string;
}

interface ObservedCanvas {
  /** Gives the canvas as many pixels as it covers, which clears it if that is a change. A hidden one has no surface. */
  fit(): Surface | undefined;
  dispose(): void;
}

/** Counts the restarts of the browser's graphics process. Each one leaves every canvas blank, on the page or off it. */
let restarts = 0;
const repaints = new Set<() => void>();

/**
 * Tracks a canvas's CSS size and font, so that a frame forces neither layout nor style. `repaint` is called when the
 * picture no longer holds: for a new size, a new density, or a restart of the graphics process.
 */
export function observeCanvas(canvas: HTMLCanvasElement, repaint: () => void): ObservedCanvas {
  let box: { readonly width: number; readonly height: number } | undefined;
  let font: { readonly lang: string | undefined; readonly family: string } | undefined;
  const observer = new ResizeObserver(([entry]) => {
    box = entry.contentRect;
    repaint();
  });
  const listening = new AbortController();
  const { signal } = listening;
  observer.observe(canvas);
  watchDensity(repaint, signal);
  canvas.addEventListener("contextrestored", repaint, { signal });
  repaints.add(repaint);

  function dispose(): void {
    observer.disconnect();
    listening.abort();
    repaints.delete(repaint);
  }

  function fit(): Surface | undefined {
    // Measured by hand only for a frame that comes before the observer's first report.
    box ??= { width: canvas.clientWidth, height: canvas.clientHeight };
    const density = devicePixelRatio;
    const width = Math.round(box.width * density);
    const height = Math.round(box.height * density);
    const context = canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return undefined;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    // A page's font families follow its language.
    const lang = canvas.closest<HTMLElement>("[lang]")?.lang;
    if (!font || font.lang !== lang) font = { lang, family: getComputedStyle(canvas).fontFamily };
    return { context, width, height, density, fontFamily: font.family };
  }

  return { fit, dispose };
}

/** Zooming, or moving to another screen, may change the density and leave the CSS size as it is. */
function watchDensity(onChange: () => void, signal: AbortSignal): void {
  const changed = (): void => {
    watchDensity(onChange, signal);
    onChange();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true, signal });
}

/** A canvas off the page. If it is drawn once and copied often, keep it with `cached`. */
export function offscreen(width: number, height: number): Context {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const madeAfter = restarts;
  canvas.addEventListener("contextrestored", () => {
    // The first canvas to tell of a restart speaks for all of its age.
    if (madeAfter !== restarts) return;
    restarts++;
    for (const repaint of repaints) repaint();
  });
  return canvas.getContext("2d") as Context;
}

const filledAfter = new WeakMap<object, number>();

/** What the cache holds under `key`, made first if it is not there yet or the graphics process has restarted since. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (filledAfter.get(cache) !== restarts) {
    cache.clear();
    filledAfter.set(cache, restarts);
  }
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
