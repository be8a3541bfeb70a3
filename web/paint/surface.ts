/** A canvas to paint on, measured in the screen's own pixels so that it is sharp at any density. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** The screen's pixels in one CSS pixel. */
  readonly density: number;
}

/** Gives the canvas as many pixels as it covers, which clears it if that is a change. */
export function fitSurface(canvas: HTMLCanvasElement, cssWidth: number, cssHeight: number): Surface | undefined {
  const density = devicePixelRatio;
  const width = Math.round(cssWidth * density);
  const height = Math.round(cssHeight * density);
  const context = canvas.getContext("2d");
  if (!context || width === 0 || height === 0) return undefined;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return { context, width, height, density };
}

/** A canvas off the page, for what is drawn once and copied often. */
export function offscreen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
