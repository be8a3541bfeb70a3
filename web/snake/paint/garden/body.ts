import { clamp, lerp, TURN } from "../../../shell/paint/motion.ts";
import { type Pattern, traceMark } from "../patterns.ts";
import type { Figure } from "./figure.ts";
import { GARDEN, type Skin } from "./palette.ts";
import type { Spine, Strand } from "./spine.ts";

const BODY_RADIUS = 0.35;
const TIP_RADIUS = 0.13;
const LONGEST_TAPER = 5;
const BULGE = { height: 0.15, reach: 0.85 };
/** The spine is followed in steps of this many cells wherever it bends or its width changes. */
const FINE_STEP = 1 / 8;
const MARK_SPACING = 0.75;
/** On a very long snake the marks shrink away over this many cells. */
const MARKS_FADE = 30;

/** A swelling `behind` cells behind the head. */
export interface Bulge {
  readonly behind: number;
  readonly size: number;
}

interface Rib {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

function taperOf(spine: Spine): number {
  return spine.tapers ? Math.min(LONGEST_TAPER, spine.length * 0.8) : 0;
}

function radiusAt(spine: Spine, distance: number, bulges: readonly Bulge[]): number {
  const fromTip = spine.tapers ? clamp((spine.tail - distance) / (taperOf(spine) || 1)) : 1;
  let swelling = 0;
  for (const { behind, size } of bulges) {
    const away = Math.abs(distance - spine.head - behind) / BULGE.reach;
    if (away < 1) swelling = Math.max(swelling, size * BULGE.height * Math.cos((away * TURN) / 4) ** 2);
  }
  return lerp(TIP_RADIUS, BODY_RADIUS, 1 - (1 - fromTip) ** 2) + swelling;
}

function ribsOf(spine: Spine, { from, to, shift }: Strand, bulges: readonly Bulge[]): Rib[] {
  const ribs: Rib[] = [];
  const add = (distance: number): void => {
    const { x, y } = spine.at(distance);
    ribs.push({ x: x + shift.x, y: y + shift.y, radius: radiusAt(spine, distance, bulges) });
  };
  add(from);
  for (let cell = Math.round(from); cell - 0.5 < to; cell++) {
    const plain =
      spine.isStraightAt(cell) &&
      cell + 0.5 < spine.tail - taperOf(spine) &&
      bulges.every(({ behind }) => Math.abs(cell - spine.head - behind) > BULGE.reach + 0.5);
    for (let distance = cell - 0.5; distance < cell + 0.5; distance += plain ? 1 : FINE_STEP) {
      if (distance > from && distance < to) add(distance);
    }
  }
  add(to);
  return ribs;
}

/** Strokes each run of equally thick ribs as one round line, so that the whole reads as one body. */
function strokeRibs(
  context: CanvasRenderingContext2D,
  ribs: readonly Rib[],
  colour: string,
  lift: number,
  girth: number,
): void {
  context.strokeStyle = colour;
  for (let i = 1; i < ribs.length; ) {
    const { radius } = ribs[i];
    context.lineWidth = 2 * Math.min(radius, ribs[i - 1].radius) * girth;
    context.beginPath();
    context.moveTo(ribs[i - 1].x, ribs[i - 1].y - lift);
    do context.lineTo(ribs[i].x, ribs[i].y - lift);
    while (++i < ribs.length && ribs[i].radius === radius && ribs[i - 2].radius === radius);
    context.stroke();
  }
}

function paintMarks(
  context: CanvasRenderingContext2D,
  spine: Spine,
  strand: Strand,
  bulges: readonly Bulge[],
  pattern: Pattern,
): void {
  const first = Math.max(1, Math.ceil((strand.from - spine.head) / MARK_SPACING));
  context.beginPath();
  for (let mark = first; spine.head + mark * MARK_SPACING < strand.to - 0.15; mark++) {
    const distance = spine.head + mark * MARK_SPACING;
    const fading = spine.tapers ? 1 : clamp((spine.tail - distance) / MARKS_FADE);
    const radius = radiusAt(spine, distance, bulges) * fading;
    const [ahead, behind] = [spine.at(distance - radius / 2), spine.at(distance + radius / 2)];
    const [x, y] = [(ahead.x + behind.x) / 2 + strand.shift.x, (ahead.y + behind.y) / 2 + strand.shift.y - 0.05];
    traceMark(context, pattern, mark, x, y, ahead.x - behind.x, ahead.y - behind.y);
  }
  context.fill();
}

function strokeCoils(
  context: CanvasRenderingContext2D,
  coils: Path2D,
  colour: string,
  lift: number,
  girth: number,
): void {
  context.strokeStyle = colour;
  context.lineWidth = 2 * BODY_RADIUS * girth;
  context.translate(0, -lift);
  context.stroke(coils);
  context.translate(0, lift);
}

export function paintBody(
  context: CanvasRenderingContext2D,
  { front, coils, rear }: Figure,
  bulges: readonly Bulge[],
  skin: Skin,
  onLawn = true,
): void {
  const strands = front.strands.map((strand) => ribsOf(front, strand, bulges));
  if (rear) strands.push(...rear.strands.map((strand) => ribsOf(rear, strand, [])));
  const layer = (colour: string, lift: number, girth: number): void => {
    if (coils) strokeCoils(context, coils, colour, lift, girth);
    for (const ribs of strands) strokeRibs(context, ribs, colour, lift, girth);
  };
  context.lineCap = context.lineJoin = "round";
  // Coils may fill the window, where a shadow would cost much and hardly show.
  if (onLawn && !coils) layer(GARDEN.cast, -0.13, 1.04);
  layer(skin.belly, -0.04, 1);
  layer(skin.back, 0.04, 0.96);
  layer(skin.sheen, 0.07, 0.58);
  context.fillStyle = skin.marks;
  for (const strand of front.strands) paintMarks(context, front, strand, bulges, skin.pattern);
}
