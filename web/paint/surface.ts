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

/** Tracks a canvas's CSS size and font, so that a frame forces neither layout nor style. */
export function observeCanvas(canvas: HTMLCanvasElement, onResize: () => void): ObservedCanvas {
  let box: { readonly width: number; readonly height: number } | undefined;
  let font: { readonly lang: string | undefined; readonly family: string } | undefined;
  const observer = new ResizeObserver(([entry]) => {
    box = entry.contentRect;
    onResize();
  });
  observer.observe(canvas);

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

  return { fit, dispose: () => observer.disconnect() };
}

/** A canvas off the page, for what is drawn once and copied often. */
export function offscreen(width: number, height: number): Context {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas.getContext("2d") as Context;
}

/** What the cache holds under `key`, made first if it is not there yet. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
