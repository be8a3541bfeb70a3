import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitSurface, type Surface } from "../../paint/surface.ts";
import { everyFrame } from "../../player/frames.ts";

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
    const element = canvas.current as HTMLCanvasElement;
    let box = { width: 0, height: 0 };
    const repaint = (ms: number): void => {
      const surface = fitSurface(element, box.width, box.height);
      if (surface) latestPaint.current(surface, ms);
    };
    const observer = new ResizeObserver(([entry]) => {
      box = entry.contentRect;
      repaint(0);
    });
    observer.observe(element);
    const stopFrames = animated ? everyFrame(repaint) : undefined;
    return () => {
      observer.disconnect();
      stopFrames?.();
    };
  }, [animated]);

  return <canvas ref={canvas} role={label ? "img" : "presentation"} aria-label={label} />;
}
