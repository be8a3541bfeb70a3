import { fontOf } from "../type.ts";
import { COLOURS } from "./art/tones.ts";

interface Style {
  readonly size: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  /** Capitals, spaced out. */
  readonly caption?: boolean;
  /** Longer words are squeezed to this. */
  readonly maxWidth?: number;
}

/** Hangul, kana and Han characters have more strokes than capitals, and blur below this size. */
const DENSE = { letters: /[\u3040-\ud7af]/, leastSize: 11.5 };

/** Writes in the page's own type, centred on `y`, with a dark edge that keeps it legible over anything. */
export function write(context: CanvasRenderingContext2D, words: string, x: number, y: number, style: Style): void {
  const { colour = COLOURS.cream, align = "center", caption, maxWidth = 600 } = style;
  const size = DENSE.letters.test(words) ? Math.max(style.size, DENSE.leastSize) : style.size;
  const shown = caption ? words.toLocaleUpperCase() : words;
  context.font = fontOf(800, size);
  context.letterSpacing = `${caption ? size * 0.14 : 0}px`;
  context.textAlign = align;
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = 2 + size * 0.09;
  context.strokeStyle = `${COLOURS.ink}cc`;
  context.strokeText(shown, x, y + size * 0.04, maxWidth);
  context.fillStyle = colour;
  context.fillText(shown, x, y, maxWidth);
}

/** A bar with round ends. */
export function pill(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (width <= 0) return;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(12, height / 2));
  context.fill();
}
