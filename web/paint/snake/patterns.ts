import { TURN } from "../motion.ts";

/** A polygon as a flat list of pairs: towards the head, then across, both in the body's radius. */
type Outline = readonly number[];

/** The marks that take turns down a snake's back, each of one or more outlines. */
export type Pattern = readonly (readonly Outline[])[];

const SPOT_CORNERS = 10;

const diamond = (size: number): Outline => [size * 1.35, 0, 0, size, -size * 1.35, 0, 0, -size];
const bar = (along: number, across: number): Outline => [
  along,
  across,
  -along,
  across,
  -along,
  -across,
  along,
  -across,
];
const spot = (across: number, radius: number): Outline =>
  Array.from({ length: SPOT_CORNERS }, (_, i) => (i / SPOT_CORNERS) * TURN).flatMap((angle) => [
    Math.cos(angle) * radius,
    across + Math.sin(angle) * radius,
  ]);
const tooth = (side: number): Outline => [0.75, side * 0.76, 0, side * -0.3, -0.75, side * 0.76];

export const PATTERNS = {
  diamonds: [[diamond(0.46)], [diamond(0.3)]],
  bands: [[bar(0.3, 0.8)]],
  spots: [[spot(0, 0.5)], [spot(0, 0.3)]],
  chevrons: [[[0.55, 0, -0.1, 0.68, -0.6, 0.68, 0.02, 0, -0.6, -0.68, -0.1, -0.68]]],
  dashes: [[bar(0.74, 0.19)]],
  teeth: [[tooth(1)], [tooth(-1)]],
  crosses: [[bar(0.56, 0.16), bar(0.16, 0.56)]],
  pairs: [[spot(0.42, 0.25), spot(-0.42, 0.25)]],
} as const satisfies Record<string, Pattern>;

/** Adds a mark to the current path. (dx, dy) points towards the head, and is as long as the body's radius. */
export function traceMark(
  context: CanvasRenderingContext2D,
  pattern: Pattern,
  mark: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  for (const outline of pattern[mark % pattern.length]) {
    for (let i = 0; i < outline.length; i += 2) {
      const cornerX = x + outline[i] * dx - outline[i + 1] * dy;
      const cornerY = y + outline[i] * dy + outline[i + 1] * dx;
      if (i === 0) context.moveTo(cornerX, cornerY);
      else context.lineTo(cornerX, cornerY);
    }
  }
}
