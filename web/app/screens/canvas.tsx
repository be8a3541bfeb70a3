import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { observeCanvas, type Surface } from "../../paint/surface.ts";
import { everyFrame } from "../../player/loop.ts";

interface CanvasProps {
  /** Without a label the canvas is decoration. */
  readonly label?: string;
  /** Paints every frame, and not only when the size changes. */
  readonly animated?: boolean;
  paint(surface: Surface, ms: number): void;
}

/** A canvas that fills its box and stays sharp through any resize, rotation or change of screen. */
export function Canvas({ label, animated, paint }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestPaint = useRef(paint);
  latestPaint.current = paint;

  useLayoutEffect(() => {
    const repaint = (ms: number): void => {
      const surface = observed.fit();
      if (surface) latestPaint.current(surface, ms);
    };
    const observed = observeCanvas(canvas.current as HTMLCanvasElement, () => repaint(0));
    const frames = new AbortController();
    if (animated) everyFrame(repaint, frames.signal);
    return () => {
      observed.dispose();
      frames.abort();
    };
  }, [animated]);

  return <canvas ref={canvas} role={label ? "img" : "presentation"} aria-label={label} />;
}
