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

/** Five pictures a second make at most two and a half flashes, whatever is in them. */
const PICTURE_MS = 200;

function copy({ canvas }: Context, to: Context): void {
  to.globalCompositeOperation = "copy";
  to.drawImage(canvas, 0, 0);
}

/** Shows what moves fast enough to strobe as a few pictures a second, each fading into the next. */
export class Dissolve {
  #pictures: [older: Context, newer: Context] | undefined;
  #sinceMs = 0;

  /** Unless it is `tooFast`, `paint` gets every frame. */
  paint(surface: Surface, ms: number, tooFast: boolean, paint: (surface: Surface, ms: number) => void): void {
    const { context, width, height } = surface;
    if (!tooFast) {
      this.#pictures = undefined;
      paint(surface, ms);
      return;
    }
    this.#sinceMs += ms;
    const kept = this.#pictures;
    const fits = kept?.[0].canvas.width === width && kept[0].canvas.height === height;
    this.#pictures = fits ? kept : [offscreen(width, height), offscreen(width, height)];
    const [older, newer] = this.#pictures;
    if (!fits || this.#sinceMs >= PICTURE_MS) {
      // Painters cache sprites by context, so they always get the same one.
      if (fits) copy(newer, older);
      paint({ ...surface, context: newer }, this.#sinceMs);
      if (!fits) copy(newer, older);
      this.#sinceMs = 0;
    }
    const share = this.#sinceMs / PICTURE_MS;
    context.save();
    context.clearRect(0, 0, width, height);
    context.globalCompositeOperation = "lighter";
    context.globalAlpha = 1 - share;
    context.drawImage(older.canvas, 0, 0);
    context.globalAlpha = share;
    context.drawImage(newer.canvas, 0, 0);
    context.restore();
  }
}
