import type { Point } from "../../../engine/index.ts";
import { clamp, lerp, TURN } from "../../motion.ts";
import type { Context } from "../../surface.ts";
import { breadthOf, type Skin, traceMark } from "../skins.ts";
import { narrowing, type SnakeShape, type Spine, type Strand } from "./spine.ts";

const BODY_RADIUS = 0.35;
const TIP_RADIUS = 0.13;
const LEAST_WIDTH = 0.001;
const LONGEST_TAPER = 5;
const BULGE = { height: 0.15, reach: 0.85 };
/** The spine is followed in steps of this many cells wherever it bends or its width changes. */
const STEP = { fine: 1 / 8, coarse: 1 / 4 };
const MARK_SPACING = 0.75;
/** On a very long snake the marks shrink away over this many cells. */
const MARKS_FADE = 30;
/** Sliding marks flash each point that they pass. WCAG allows that in a quarter of any third by third of the view. */
const MOST_SWEPT = { share: 0.18, ofView: 1 / 9 };

/** A swelling `behind` cells behind the head. */
export interface Bulge {
  readonly behind: number;
  readonly size: number;
}

export interface BodyStyle {
  readonly bulges: readonly Bulge[];
  /** 1 for a whole snake, and less for one that shrivels. */
  readonly girth: number;
  /** Half the strokes, for one of a crowd. */
  readonly coarse?: boolean;
  /** Its colour, which is opaque so that strokes may overlap. */
  readonly shadow?: string;
  /** Without it the marks keep their full size at any length. */
  readonly cellsInView?: number;
  readonly opacity: number;
}

/** A cross-section of the body. */
interface Rib extends Point {
  readonly radius: number;
}

function taperOf(spine: Spine): number {
  return spine.tapers ? Math.min(LONGEST_TAPER, spine.length * 0.8) : 0;
}

function radiusAt(spine: Spine, strand: Strand, distance: number, { bulges, girth }: BodyStyle): number {
  const fromTip = spine.tapers ? clamp((spine.tail - distance) / (taperOf(spine) || 1)) : 1;
  let swelling = 0;
  for (const { behind, size } of bulges) {
    const away = Math.abs(distance - spine.head - behind) / BULGE.reach;
    if (away < 1) swelling = Math.max(swelling, size * BULGE.height * Math.cos((away * TURN) / 4) ** 2);
  }
  return (lerp(TIP_RADIUS, BODY_RADIUS, 1 - (1 - fromTip) ** 2) + swelling) * girth * narrowing(strand, distance);
}

function ribsOf(spine: Spine, strand: Strand, style: BodyStyle): Rib[] {
  const { from, to, shift } = strand;
  const step = style.coarse || style.opacity < 1 ? STEP.coarse : STEP.fine;
  const ribs: Rib[] = [];
  const add = (distance: number): void => {
    const { x, y } = spine.at(distance);
    ribs.push({ x: x + shift.x, y: y + shift.y, radius: radiusAt(spine, strand, distance, style) });
  };
  add(from);
  for (let cell = Math.round(from); cell - 0.5 < to; cell++) {
    const plain =
      spine.isStraightAt(cell) &&
      cell + 0.5 < spine.tail - taperOf(spine) &&
      narrowing(strand, cell - 0.5) * narrowing(strand, cell + 0.5) === 1 &&
      style.bulges.every(({ behind }) => Math.abs(cell - spine.head - behind) > BULGE.reach + 0.5);
    for (let distance = cell - 0.5; distance < cell + 0.5; distance += plain ? 1 : step) {
      if (distance > from && distance < to) add(distance);
    }
  }
  add(to);
  return ribs;
}

/** Strokes each run of equally thick ribs as one round line, so that the whole reads as one body. */
function strokeRibs(context: Context, ribs: readonly Rib[], colour: string, lift: number, girth: number): void {
  context.strokeStyle = colour;
  for (let i = 1; i < ribs.length; ) {
    const { radius } = ribs[i];
    // A canvas ignores a width of 0, and would keep the last.
    context.lineWidth = Math.max(LEAST_WIDTH, 2 * Math.min(radius, ribs[i - 1].radius) * girth);
    context.beginPath();
    context.moveTo(ribs[i - 1].x, ribs[i - 1].y - lift);
    do context.lineTo(ribs[i].x, ribs[i].y - lift);
    while (++i < ribs.length && ribs[i].radius === radius && ribs[i - 2].radius === radius);
    context.stroke();
  }
}

/** The same shape as one fill, which is slower but can be translucent, since no part is painted twice. */
function fillRibs(context: Context, ribs: readonly Rib[], colour: string, lift: number, girth: number): void {
  context.fillStyle = colour;
  context.beginPath();
  for (let i = 1; i < ribs.length; i++) {
    const [from, to] = [ribs[i - 1], ribs[i]];
    const across = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4;
    const radius = from.radius * girth;
    context.moveTo(from.x + Math.cos(across) * radius, from.y - lift + Math.sin(across) * radius);
    context.arc(from.x, from.y - lift, radius, across, across + TURN / 2);
    context.arc(to.x, to.y - lift, to.radius * girth, across + TURN / 2, across + TURN);
  }
  context.fill();
}

/** The marks shrink once the snake is long enough to fill a part of the view with them. */
function markSize(spine: Spine, skin: Skin, cellsInView = Number.POSITIVE_INFINITY): number {
  const widest = MOST_SWEPT.share * Math.max(1, (cellsInView * MOST_SWEPT.ofView) / spine.length);
  return Math.min(1, widest / (breadthOf(skin.pattern) * BODY_RADIUS));
}

function paintMarks(context: Context, spine: Spine, strand: Strand, style: BodyStyle, skin: Skin): void {
  const first = Math.max(1, Math.ceil((strand.from - spine.head) / MARK_SPACING));
  const size = markSize(spine, skin, style.cellsInView);
  context.fillStyle = skin.marks;
  context.beginPath();
  for (let mark = first; spine.head + mark * MARK_SPACING < strand.to - 0.15; mark++) {
    const distance = spine.head + mark * MARK_SPACING;
    const fading = spine.tapers ? 1 : clamp((spine.tail - distance) / MARKS_FADE);
    const radius = radiusAt(spine, strand, distance, style) * fading * size;
    const [ahead, behind] = [spine.at(distance - radius / 2), spine.at(distance + radius / 2)];
    const [x, y] = [(ahead.x + behind.x) / 2 + strand.shift.x, (ahead.y + behind.y) / 2 + strand.shift.y - 0.05];
    traceMark(context, skin.pattern, mark, x, y, ahead.x - behind.x, ahead.y - behind.y);
  }
  context.fill();
}

function strokeCoils(context: Context, coils: Path2D, colour: string, lift: number, girth: number): void {
  context.strokeStyle = colour;
  context.lineWidth = 2 * BODY_RADIUS * girth;
  context.translate(0, -lift);
  context.stroke(coils);
  context.translate(0, lift);
}

export function paintBody(context: Context, { front, coils, rear }: SnakeShape, skin: Skin, style: BodyStyle): void {
  const strands = front.strands.map((strand) => ribsOf(front, strand, style));
  if (rear) strands.push(...rear.strands.map((strand) => ribsOf(rear, strand, { ...style, bulges: [] })));
  const solid = style.opacity === 1;
  const layer = (colour: string, lift: number, girth: number): void => {
    if (coils) strokeCoils(context, coils, colour, lift, girth * style.girth);
    for (const ribs of strands) (solid ? strokeRibs : fillRibs)(context, ribs, colour, lift, girth);
  };
  context.lineCap = context.lineJoin = "round";
  // Coils may fill the window, where a shadow would cost much and hardly show.
  if (solid && style.shadow && !coils) layer(style.shadow, -0.13, 1.04);
  context.globalAlpha = style.opacity;
  if (solid) layer(skin.belly, -0.04, 1);
  layer(skin.back, 0.04, 0.96);
  layer(skin.sheen, 0.07, 0.58);
  for (const strand of front.strands) paintMarks(context, front, strand, style, skin);
  context.globalAlpha = 1;
}
